import type { Verdict } from "../../../engine/promises.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Event } from "../events.ts";
import type { Move } from "../moves.ts";
import type { View } from "../view.ts";
import { type Deed, isActing } from "./deeds.ts";
import type { GuillotinesPromise } from "./types.ts";

/**
 * How long a promise about a deed runs. `now` and `turn` both end with the promiser's next action:
 * `now` is how it is said by somebody whose turn has begun.
 */
export const SPANS = ["round", "turn", "now"] as const;
export type Span = (typeof SPANS)[number];

const SPAN_WORDS: Readonly<Record<Span, string>> = {
  round: "this Round",
  turn: "next turn",
  now: "this turn",
};

const ACTIONS: readonly Move["type"][] = [
  "buy",
  "invest",
  "exchange",
  "swap",
  "audit",
  "scam",
  "pass",
];
const ACTION_EVENTS: readonly Event["type"][] = [
  "bought",
  "invested",
  "exchanged",
  "swapped",
  "audited",
  "scammed",
  "passed",
];

/** Whether the move uses up a turn's action or a policy. After Game the Market only a Buy is left. */
export function spendsChance({ type }: Move): boolean {
  return type === "gameMarket" || type === "policy" || ACTIONS.includes(type);
}

/** Whether the Round has had its last turn, and only its Bribe is left. */
export function isRoundEnding({ agenda }: View): boolean {
  return agenda.includes("reshuffle");
}

/** A quick game's last Round ends with the game, and has no event of its own. */
function endsRound(event: Event): boolean {
  return (
    event.type === "roundEnded" ||
    (event.type === "gameOver" && event.ending.kind === "richest")
  );
}

/** A promise by `by` to do a deed within a span, or to leave it undone throughout. */
export function within(span: Span, by: Seat, deed: Deed): GuillotinesPromise {
  const time = SPAN_WORDS[span];
  const binds = (view: View): boolean => span === "round" || isActing(view, by);
  const isDeed = (view: View, move: Move): boolean =>
    binds(view) && deed.isMove(view, move);
  const isLastChance = (view: View): boolean =>
    span === "round"
      ? view.deckCount === 0 || isRoundEnding(view)
      : isActing(view, by);
  const ifDone: Verdict = deed.forbidden ? "broken" : "kept";
  const ifNotDone: Verdict = deed.forbidden ? "kept" : "broken";
  return {
    words: `${deed.words} ${time}`,
    mine: `${deed.mine} ${time}`,
    yours: `${deed.yours} ${time}`,
    occasion: "round",
    isTested: (view) => binds(view) && deed.isPossible(view),
    judge(event, { before, tested }) {
      const isTheirs = "seat" in event && event.seat === by && binds(before);
      if (isTheirs && deed.isEvent(event))
        return deed.isPossible(before) ? ifDone : "moot";
      const isOver =
        span === "round"
          ? endsRound(event) || (event.type === "gameOver" && deed.forbidden)
          : isTheirs && ACTION_EVENTS.includes(event.type);
      if (!isOver) return null;
      return tested ? ifNotDone : "moot";
    },
    brokenBy: (view, move) =>
      deed.isPossible(view) &&
      (deed.forbidden
        ? isDeed(view, move)
        : isLastChance(view) && spendsChance(move) && !isDeed(view, move)),
    ...(!deed.forbidden && { keptBy: isDeed }),
    worth(view) {
      const worth = deed.worth(view);
      // What cannot be kept is no cheaper for being short.
      const isCheaper = deed.forbidden && span !== "round" && worth > -1;
      return isCheaper ? worth / 2 : worth;
    },
  };
}
