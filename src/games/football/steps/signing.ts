import {
  type Choice,
  finished,
  oneOf,
  type Step,
} from "../../../engine/steps.ts";
import { countOf, listOf, type Text } from "../../../engine/text.ts";
import type { Box } from "../content/box.ts";
import { cardOf, faceValue, isPlayer } from "../content/box.ts";
import { type CardId, POSITIONS, type Position } from "../content/cards.ts";
import { pounds } from "../money.ts";
import type { Move } from "../moves.ts";
import { scarcestPositions } from "../needs.ts";
import { biddersFor } from "../rules/bidding.ts";
import { ownerAt } from "../rules/holdings.ts";
import { without } from "../rules/squads.ts";
import type { View } from "../view.ts";
import { cardNames, GROUPS, KIND_EMOJI } from "../wording/names.ts";
import { selections } from "./choices.ts";
import { orderToBuy } from "./orders.ts";
import { sellChoice } from "./selling.ts";

/** Every mix of so many positions, in which order does not count. */
export function positionMixes(
  count: number,
  from: readonly Position[] = POSITIONS,
): Position[][] {
  if (count === 0) return [[]];
  return from.flatMap((position, index) =>
    positionMixes(count - 1, from.slice(index)).map((rest) => [
      position,
      ...rest,
    ]),
  );
}

function timesNamed(
  positions: readonly Position[],
  position: Position,
): number {
  return positions.filter((other) => other === position).length;
}

function mixInWords(positions: readonly Position[]): Text {
  return listOf(
    POSITIONS.filter((position) => positions.includes(position)).map(
      (position) => countOf(timesNamed(positions, position), position),
    ),
  );
}

/** The mix that best fills the mover's gaps comes first. */
export function scoutSteps(view: View, count: number): Step<Move> {
  const owner = ownerAt(view, view.mover);
  const advised = mixInWords(
    scarcestPositions(view.box, owner, view.pileSizes, count),
  );
  const supplied = (positions: readonly Position[]): boolean =>
    positions.every(
      (position) => timesNamed(positions, position) <= view.pileSizes[position],
    );
  const choices = positionMixes(count)
    .filter(
      (positions) => supplied(positions) || mixInWords(positions) === advised,
    )
    .map((positions): Choice<Move> => {
      const label = mixInWords(positions);
      return {
        value: positions.map((position) => position.charAt(0)).join(""),
        label,
        group: { ...GROUPS.sign, label: "Positions to draw" },
        ...(label === advised && { tone: "primary" }),
        next: () =>
          finished(
            { type: "scout", positions },
            `Draw ${label}`,
            label === advised ? { always: ["gaps"] } : {},
          ),
      };
    })
    .sort((a, b) => Number(b.label === advised) - Number(a.label === advised));
  return oneOf(`Name ${countOf(count, "position")} to draw.`, choices);
}

export function loanSteps(view: View): Step<Move> {
  const owner = ownerAt(view, view.mover);
  const [advised] = scarcestPositions(view.box, owner, view.pileSizes, 1);
  return oneOf(
    "Take the top card of one pile, free.",
    POSITIONS.filter((position) => view.pileSizes[position] > 0).map(
      (position) => ({
        value: position,
        label: `A ${position}`,
        emoji: KIND_EMOJI[position],
        group: GROUPS.sign,
        ...(position === advised && { tone: "primary" }),
        next: () =>
          finished(
            { type: "loan", position },
            `Take a ${position} free`,
            position === advised ? { always: ["gaps"] } : {},
          ),
      }),
    ),
  );
}

/** Short enough for two buttons to share a line of a phone. */
function purchaseLabel(
  box: Box,
  onOffer: readonly CardId[],
  cards: readonly CardId[],
): Text {
  if (cards.length === 0) return "Decline";
  const price = pounds(faceValue(box, cards));
  if (cards.length < onOffer.length)
    return `${cards.map((id) => cardOf(box, id).name).join(" + ")} ${price}`;
  if (cards.length === 1) return `Buy for ${price}`;
  return `${cards.length === 2 ? "Both" : "All"} ${price}`;
}

function purchasePrompt(count: number, auctioned: boolean): Text {
  if (count === 1)
    return auctioned ? "Buy, or let rivals bid?" : "Buy at face value?";
  return auctioned
    ? "Buy which? Rivals bid for the rest."
    : "Buy which, at face value?";
}

export function buySteps(view: View, onOffer: readonly CardId[]): Step<Move> {
  const owner = ownerAt(view, view.mover);
  const auctioned =
    onOffer.every((id) => isPlayer(view.box, id)) &&
    biddersFor(view, onOffer, null).length > 0;
  const fate = auctioned ? "to auction" : "back under the pile";
  const purchase = (cards: readonly CardId[]): Choice<Move> => ({
    value: ["buy", ...cards].join("-"),
    label: purchaseLabel(view.box, onOffer, cards),
    group: { id: GROUPS.sign.id, label: "Buy or decline" },
    ...(cards.length === onOffer.length && { tone: "primary" }),
    next: () => {
      const declined = without(onOffer, cards);
      const label =
        cards.length === 0
          ? `Decline ${cardNames(view.box, onOffer)}`
          : `Buy ${cardNames(view.box, cards)} for ${pounds(faceValue(view.box, cards))}`;
      return finished({ type: "buy", cards }, label, {
        always: orderToBuy(view.box, owner, onOffer, cards),
        preview: [
          `You will have ${pounds(owner.cash - faceValue(view.box, cards))} left.`,
          ...(declined.length > 0
            ? [`${cardNames(view.box, declined)} will go ${fate}.`]
            : []),
        ],
      });
    },
  });
  const affordable = selections(onOffer)
    .filter((cards) => faceValue(view.box, cards) <= owner.cash)
    .sort((a, b) => b.length - a.length);
  return oneOf(purchasePrompt(onOffer.length, auctioned), [
    ...[...affordable, []].map(purchase),
    ...sellChoice(view),
  ]);
}
