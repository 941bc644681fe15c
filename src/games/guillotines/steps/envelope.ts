import { required } from "../../../engine/result.ts";
import {
  type Choice,
  choice,
  finished,
  type Group,
  oneOf,
  type Step,
} from "../../../engine/steps.ts";
import type { Text } from "../../../engine/text.ts";
import { stakesOf } from "../choosing.ts";
import type { Box } from "../content/box.ts";
import { type Card, isCrisis } from "../content/cards.ts";
import { ROLES } from "../content/roles.ts";
import type { Move } from "../moves.ts";
import { mayIntend } from "../rules/envelope.ts";
import { distinct, handLimit, selections, without } from "../rules/hand.ts";
import type { Stake } from "../state.ts";
import { ownOf, selfOf, type View } from "../view.ts";
import { cardEmoji, cardName, cardNames } from "../wording/names.ts";
import { bankerChoices } from "./specials.ts";

const PUT: Group = { id: "envelope", label: "Put cards in your envelope" };
const TAKE: Group = { id: "unseal", label: "Take a card out" };

/** The button, and the end of a move's label, for each answer about the next Bribe. */
function intentWords(view: View, intent: Stake | null): [Text, Text] {
  if (intent === null) return ["Ask me then", "be asked"];
  if (intent === "keep") return ["Keep it", "keep it"];
  if (intent === "raise") return ["Raise it", "raise it"];
  const { name } = ROLES[required(ownOf(view).role, "Role")];
  return [`Raise as the ${name}`, `raise as ${name}`];
}

/** Asks about the next Bribe. `end` is given the answer, and the words for it. */
export function askIntent<T>(
  view: View,
  end: (intent: Stake | null, words: Text) => Step<T>,
  intents: readonly (Stake | null)[] = [...stakesOf(view), null],
): Step<T> {
  return oneOf(
    "Raise your envelope at the next Bribe?",
    intents.map((intent) => {
      const [label, words] = intentWords(view, intent);
      return choice(intent ?? "ask", label, () => end(intent, words));
    }),
  );
}

export function intentStep(view: View): Step<Move> {
  return askIntent<Move>(
    view,
    (intent, words) =>
      finished({ type: "intend", intent }, `At the next Bribe, ${words}`),
    [...stakesOf(view), null].filter((intent) => intent !== ownOf(view).intent),
  );
}

function changeWords(
  box: Box,
  put: readonly Card[],
  take: readonly Card[],
): Text {
  if (take.length === 0) return `Put ${cardNames(box, put)} in your envelope`;
  if (put.length === 0)
    return `Take ${cardNames(box, take)} out of your envelope`;
  return `Put in ${cardNames(box, put)}, take out ${cardNames(box, take)}`;
}

function envelopeMove(
  view: View,
  put: readonly Card[],
  take: readonly Card[],
): Step<Move> {
  const move = { type: "envelope", put, take } as const;
  if (put.length + take.length === 0)
    return finished(move, "Leave your envelope as it is");
  const label = changeWords(view.box, put, take);
  const sealed = ownOf(view).envelope.length + put.length - take.length;
  if (!mayIntend(view, sealed)) return finished(move, label);
  return askIntent<Move>(view, (intent, words) =>
    intent === null
      ? finished(move, label)
      : finished({ ...move, intent }, `${label}; ${words}`),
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
        `Take out ${cardName(view.box, card)}`,
        () => takeStep(view, [...taken, card]),
        { group: TAKE, emoji: cardEmoji(card) },
      ),
    );
}

function putChoice(
  view: View,
  put: readonly Card[],
  take: readonly Card[],
): Choice<Move> {
  return choice(
    `p${put.join("-")}`,
    `Put in ${cardNames(view.box, put)}`,
    () => envelopeMove(view, put, take),
    { group: PUT },
  );
}

function takeStep(view: View, take: readonly Card[]): Step<Move> {
  const endings = deposits(view, take).map((put) =>
    put.length > 0
      ? putChoice(view, put, take)
      : choice("end", "That's all", () => envelopeMove(view, put, take), {
          tone: "primary",
        }),
  );
  const more = takeChoices(view, take);
  if (more.length === 0 && ownOf(view).hand.length === 0)
    return envelopeMove(view, [], take);
  return oneOf(`You take out **${cardNames(view.box, take)}**. What else?`, [
    ...endings,
    ...more,
  ]);
}

export function envelopeStep(view: View): Step<Move> {
  return oneOf(
    "Anything for the minister? Your envelope bids at the next Bribe.",
    [
      choice("end", "End turn", () => envelopeMove(view, [], []), {
        group: { id: "seal", label: "End turn" },
        tone: "primary",
      }),
      ...deposits(view, []).flatMap((put) =>
        put.length > 0 ? putChoice(view, put, []) : [],
      ),
      ...takeChoices(view, []),
      ...bankerChoices(view),
    ],
  );
}
