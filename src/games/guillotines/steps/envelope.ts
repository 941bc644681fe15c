import { required } from "../../../engine/result.ts";
import {
  type Choice,
  type Finished,
  finished,
  type Group,
  type Step,
} from "../../../engine/steps.ts";
import { type Card, isCrisis } from "../content/cards.ts";
import type { Move } from "../moves.ts";
import { distinct, handLimit, selections, without } from "../rules/hand.ts";
import { ownOf, selfOf, type View } from "../view.ts";
import { cardEmoji, cardName, cardNames } from "../wording/names.ts";
import { choice, oneOf } from "./choices.ts";
import { bankerChoices } from "./specials.ts";

const PUT: Group = { id: "envelope", label: "Put cards in your envelope" };
const TAKE: Group = { id: "unseal", label: "Take a card out" };

function envelopeMove(
  put: readonly Card[],
  take: readonly Card[],
): Finished<Move> {
  const move: Move = { type: "envelope", put, take };
  if (take.length === 0)
    return finished(
      move,
      put.length === 0
        ? "Leave your envelope as it is"
        : `Put ${cardNames(put)} in your envelope`,
    );
  if (put.length === 0)
    return finished(move, `Take ${cardNames(take)} out of your envelope`);
  return finished(
    move,
    `Put in ${cardNames(put)}, take out ${cardNames(take)}`,
  );
}

/** What could go in while `take` comes out, leaving a hand within the limit. */
function deposits(view: View, take: readonly Card[]): Card[][] {
  const { hand } = ownOf(view);
  const fit = hand.filter((card) => !isCrisis(card) && !take.includes(card));
  return selections(
    fit,
    Math.max(0, hand.length + take.length - handLimit(selfOf(view))),
    fit.length,
  );
}

/** Cards come out in one fixed order, so that no two walks end in the same move. */
function takeChoices(view: View, taken: readonly Card[]): Choice<Move>[] {
  const left = required(without(ownOf(view).envelope, taken), "envelope");
  return distinct(left)
    .filter(
      (card) =>
        card >= (taken.at(-1) ?? 0) &&
        deposits(view, [...taken, card]).length > 0,
    )
    .map((card) =>
      choice(
        `t${card}`,
        `Take out ${cardName(card)}`,
        () => takeStep(view, [...taken, card]),
        { group: TAKE, emoji: cardEmoji(card) },
      ),
    );
}

function putChoice(put: readonly Card[], take: readonly Card[]): Choice<Move> {
  return choice(
    `p${put.join("-")}`,
    `Put in ${cardNames(put)}`,
    () => envelopeMove(put, take),
    { group: PUT },
  );
}

function takeStep(view: View, take: readonly Card[]): Step<Move> {
  const endings = deposits(view, take).map((put) =>
    put.length > 0
      ? putChoice(put, take)
      : choice("end", "That's all", () => envelopeMove(put, take), {
          tone: "primary",
        }),
  );
  const more = takeChoices(view, take);
  if (more.length === 0 && ownOf(view).hand.length === 0)
    return envelopeMove([], take);
  return oneOf(`You take out **${cardNames(take)}**. What else?`, [
    ...endings,
    ...more,
  ]);
}

export function envelopeStep(view: View): Step<Move> {
  return oneOf(
    "Anything for the minister? Your envelope bids at the next Bribe.",
    [
      choice("end", "End turn", () => envelopeMove([], []), {
        group: { id: "seal", label: "End turn" },
        tone: "primary",
      }),
      ...deposits(view, []).flatMap((put) =>
        put.length > 0 ? putChoice(put, []) : [],
      ),
      ...takeChoices(view, []),
      ...bankerChoices(view),
    ],
  );
}
