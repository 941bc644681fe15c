import { awaitedAmong } from "../../../engine/decision.ts";
import type { Premoves } from "../../../engine/premove.ts";
import { required } from "../../../engine/result.ts";
import {
  type Choice,
  choice,
  finished,
  oneOf,
  type Step,
} from "../../../engine/steps.ts";
import type { Text } from "../../../engine/text.ts";
import { bidsIn } from "../choosing.ts";
import { type Asset, categoryOf } from "../content/assets.ts";
import { assetName } from "../content/box.ts";
import { type Card, isCrisis } from "../content/cards.ts";
import { decisionsOf, kindOfDecision } from "../decisions.ts";
import type { Move } from "../moves.ts";
import { cardsAsSeenBy, oddsAt } from "../odds.ts";
import { MOST_CARDS_IN_A_BID } from "../rules/buy.ts";
import { mayIntend } from "../rules/envelope.ts";
import { handLimit, selections, totalOf, without } from "../rules/hand.ts";
import { assetsOnSale, marketAt } from "../rules/markets.ts";
import { needs } from "../rules/standing.ts";
import { BUY, priceText } from "../steps/buy.ts";
import { assetChoice, cardsChoice } from "../steps/choices.ts";
import { askIntent } from "../steps/envelope.ts";
import { preparationChoices } from "../steps/turn.ts";
import type { View } from "../view.ts";
import { ownOf, selfOf } from "../view.ts";
import { cardNames, percent } from "../wording/names.ts";
import { codeOf, type Premove, readPlan, showsCrisis } from "./plan.ts";

type Action = Omit<Premove, "envelope">;

/** The cards that the viewer is sure to hold once the action is over. */
function cardsLeft(view: View, action: Move): Card[] {
  const { hand } = ownOf(view);
  const less = (spent: readonly Card[]): Card[] =>
    required(without(hand, spent), "cards in hand");
  if (action.type === "buy") return less(action.cards);
  if (action.type === "invest") return less([action.card]);
  if (action.type !== "exchange") return [...hand];
  const taken = required(marketAt(view, action.market).faceUp, "face-up card");
  return [...less([action.card]), taken];
}

function envelopeStep(view: View, planned: Action, label: Text): Step<string> {
  const end = (envelope: Move, words: Text): Step<string> =>
    finished(codeOf({ ...planned, envelope }), words);
  const unchanged = end({ type: "envelope", put: [], take: [] }, label);
  const fit = cardsLeft(view, planned.action).filter((card) => !isCrisis(card));
  if (view.level < 4 || fit.length === 0) return unchanged;
  const putting = (put: Card[]): Step<string> => {
    const move = { type: "envelope", put, take: [] } as const;
    const words = `${label}; seal ${cardNames(view.box, put)}`;
    if (!mayIntend(view, put.length)) return end(move, words);
    return askIntent(view, (intent, answer) =>
      intent === null
        ? end(move, words)
        : end({ ...move, intent }, `${words}; ${answer}`),
    );
  };
  return oneOf("And then, anything for your envelope?", [
    choice("end", "Nothing", () => unchanged, { tone: "primary" }),
    ...selections(fit, 1, fit.length).map((put) =>
      cardsChoice(view.box, put, () => putting(put)),
    ),
  ]);
}

/** Carries the steps of an action on to the envelope. Each picks one of several, or is the end. */
function thenEnvelope(
  view: View,
  { next, ...look }: Choice<Move>,
): Choice<string> {
  const carriedOn = (): Step<string> => {
    const step = next();
    if (step.kind === "finished")
      return envelopeStep(
        view,
        { action: step.result, bidsDrawn: false },
        step.label,
      );
    if (step.kind !== "one") throw new Error(`Unexpected step: ${step.kind}`);
    return oneOf(
      step.prompt,
      step.choices.map((each) => thenEnvelope(view, each)),
    );
  };
  return { ...look, next: carriedOn };
}

/** With a card that is still to be drawn, the mean over all that it could be. */
function chanceOf(
  view: View,
  asset: Asset,
  cards: readonly Card[],
  bidsDrawn: boolean,
): Text {
  const { chance } = oddsAt(view, categoryOf(asset));
  if (!bidsDrawn) return percent(chance(totalOf(view, cards)));
  const chances = cardsAsSeenBy(view).ordinary.map((card) =>
    chance(totalOf(view, [...cards, card])),
  );
  return `about ${Math.round((100 * chances.reduce((sum, each) => sum + each, 0)) / Math.max(1, chances.length))}%`;
}

function bidChoices(view: View, asset: Asset): Choice<string>[] {
  const bid = (cards: readonly Card[], bidsDrawn: boolean): Choice<string> => {
    const words = [cardNames(view.box, cards), bidsDrawn && "the card I draw"]
      .filter(Boolean)
      .join(" + ");
    const action: Move = { type: "buy", asset, cards };
    return choice(
      `${bidsDrawn ? "d" : "c"}${cards.join("-")}`,
      `Bid ${words} (${chanceOf(view, asset, cards, bidsDrawn)})`,
      () =>
        envelopeStep(
          view,
          { action, bidsDrawn },
          `Buy ${assetName(view.box, asset)} with ${words}`,
        ),
    );
  };
  const held = bidsIn(view);
  const willDraw = ownOf(view).hand.length < handLimit(selfOf(view));
  const withRoom = willDraw
    ? [...held, []].filter(({ length }) => length < MOST_CARDS_IN_A_BID)
    : [];
  return [
    ...withRoom.map((cards) => bid(cards, true)),
    ...held.map((cards) => bid(cards, false)),
  ];
}

function buyChoices(view: View): Choice<string>[] {
  const needed = (asset: Asset): number =>
    Number(needs(view.box, selfOf(view), asset));
  return assetsOnSale(view)
    .filter((asset) => !showsCrisis(view, categoryOf(asset)))
    .sort((a, b) => needed(b) - needed(a))
    .flatMap((asset) => {
      const bids = bidChoices(view, asset);
      const step = oneOf(
        `**${assetName(view.box, asset)}**: beat **${priceText(oddsAt(view, categoryOf(asset)))}**.\nA Crisis that you draw stays out of the bid. If that leaves no bid, you invest it there.`,
        bids,
      );
      return bids.length > 0
        ? assetChoice(view, asset, () => step, { group: BUY })
        : [];
    });
}

/** A Buy, an Invest or an Exchange. Special Actions and Roles depend on too much that may change. */
function premoveStep(waiting: View): Step<string> | null {
  const view: View = { ...waiting, phase: { kind: "action" } };
  const choices = [
    ...buyChoices(view),
    ...preparationChoices(view).map((each) => thenEnvelope(view, each)),
  ];
  return choices.length === 0
    ? null
    : oneOf("You will draw first, if you have room.", choices);
}

/** A cheating table has no premoves: a turn played at once would leave no time to accuse. */
function mayPremove(view: View): boolean {
  return (
    view.own !== null &&
    !view.cheating &&
    view.phase.kind !== "over" &&
    awaitedAmong(decisionsOf(view)) === undefined
  );
}

export const premoves: Premoves<View, Move> = {
  steps: (view) => (mayPremove(view) ? premoveStep(view) : null),
  read: readPlan,
  opensTurn: (view, decision) =>
    kindOfDecision(decision) === "action" && !view.turn.drawn,
};
