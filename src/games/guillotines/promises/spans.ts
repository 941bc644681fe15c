import { z } from "zod";
import type { Verdict, Voices } from "../../../engine/promises.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Text } from "../../../engine/text.ts";
import type { Event } from "../events.ts";
import type { Move } from "../moves.ts";
import type { View } from "../view.ts";
import { type Deed, isActing } from "./deeds.ts";
import type { GuillotinesPromise } from "./types.ts";

/**
 * How long a promise about a deed runs. `now` and `turn` both end with the promiser's next action:
 * `now` is how it is said by somebody whose turn has begun. A number is the last Round that it covers.
 */
export const spanSchema = z.union([
  z.enum(["round", "turn", "now", "game"]),
  z.string().regex(/^\d+$/).transform(Number),
]);
export type DeedSpan = z.infer<typeof spanSchema>;

const SPAN_WORDS = {
  round: "this Round",
  turn: "next turn",
  now: "this turn",
  game: "all game",
} as const;

function timeInWords(span: DeedSpan, { forbidden }: Deed): Text {
  if (typeof span !== "number") return SPAN_WORDS[span];
  return `${forbidden ? "until" : "before"} Round ${span} ends`;
}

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

/** What a promise not to act is worth, against the same for one Round. */
function weightOf(span: DeedSpan): number {
  if (typeof span === "number") return 1.5;
  return { now: 0.5, turn: 0.5, round: 1, game: 2.5 }[span];
}

/** A promise by `by` to do a deed within a span, or to leave it undone throughout. */
export function within(
  span: DeedSpan,
  by: Seat,
  deed: Deed,
): GuillotinesPromise {
  const isOneTurn = span === "turn" || span === "now";
  const binds = (view: View): boolean => !isOneTurn || isActing(view, by);
  const isDeed = (view: View, move: Move): boolean =>
    binds(view) && deed.isMove(view, move);
  const isLastRound = ({ round }: View): boolean =>
    span === "round" || (typeof span === "number" && round >= span);
  const isLastChance = (view: View): boolean =>
    isOneTurn
      ? isActing(view, by)
      : isLastRound(view) && (view.deckCount === 0 || isRoundEnding(view));
  const ifDone: Verdict = deed.forbidden ? "broken" : "kept";
  const ifNotDone: Verdict = deed.forbidden ? "kept" : "broken";
  const say = (subjects: readonly Text[]): Voices => {
    const { mine, yours } = deed.say(subjects);
    const time = timeInWords(span, deed);
    return { mine: `${mine} ${time}`, yours: `${yours} ${time}` };
  };
  const { subject } = deed;
  return {
    ...say([subject ?? ""]),
    series:
      subject === undefined
        ? undefined
        : { key: say(["…"]).mine, subject, say },
    abstains: deed.forbidden,
    needsHiddenCard: deed.needsHiddenCard,
    occasion: "round",
    isTested: (view) => binds(view) && deed.isPossible(view),
    judge(event, { before, tested }) {
      // A threat may come into force after the Round that it named.
      if (typeof span === "number" && before.round > span) return "moot";
      const isTheirs =
        deed.offTurn || ("seat" in event && event.seat === by && binds(before));
      if (isTheirs && deed.isEvent(event, before))
        return deed.isPossible(before) ? ifDone : "moot";
      const isOver = isOneTurn
        ? isTheirs && ACTION_EVENTS.includes(event.type)
        : (endsRound(event) && isLastRound(before)) ||
          (event.type === "gameOver" && deed.forbidden);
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
      if (!deed.forbidden || worth <= -1) return worth;
      return Math.max(-1, Math.min(1, worth * weightOf(span)));
    },
  };
}
