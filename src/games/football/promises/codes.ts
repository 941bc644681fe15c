import { z } from "zod";
import type {
  Promised,
  PromiseType,
  Verdict,
  Voices,
} from "../../../engine/promises.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Event } from "../events.ts";
import { MILLION } from "../money.ts";
import type { Move } from "../moves.ts";
import type { View } from "../view.ts";

export type FootballPromise = PromiseType<View, Move, Event>;

/** The gain that counts as 1 in `PromiseType.worth`. */
export const FULL_WORTH = 20 * MILLION;

/** A code is these parts joined by ":", such as "noBid:lap". Codes are stored: add to them, and change none. */
const codeSchema = z.tuple([
  z.enum(["noBid", "noTake", "bid", "take"]),
  z.union([
    z.enum(["once", "lap", "game"]),
    z.string().regex(/^\d+$/).transform(Number),
  ]),
]);

export interface PromiseCode {
  readonly deed: z.infer<typeof codeSchema>[0];
  /** For the next chance, until the promiser next passes the Whistle, until they are done, or to the end of this lap of theirs. */
  readonly span: z.infer<typeof codeSchema>[1];
  readonly by: Seat;
  /** `null` if it protects every rival. */
  readonly to: Seat | null;
}

export function readCode({ by, to, code }: Promised): PromiseCode {
  const [deed, span] = codeSchema.parse(code.split(":"));
  return { deed, span, by, to };
}

export function protects({ by, to }: PromiseCode, seat: Seat | null): boolean {
  return to === null ? seat !== null && seat !== by : seat === to;
}

/** Whether the event ends the time that the promise was made for. */
export function isOver({ by, span }: PromiseCode, event: Event): boolean {
  if (event.type === "lapped")
    return (
      event.seat === by &&
      (span === "lap" || (typeof span === "number" && event.lap >= span))
    );
  return (
    event.type === "fullTime" ||
    (event.type === "finished" && event.seat === by)
  );
}

/** A promise that was never tested earns no credit. */
export function verdictAtEnd(tested: boolean): Verdict {
  return tested ? "kept" : "moot";
}

/** `once` is how the promise says "at the next chance". */
export function spanInWords({ span }: PromiseCode, once: Voices): Voices {
  if (span === "once") return once;
  if (span === "game")
    return {
      mine: "for the rest of the game",
      yours: "for the rest of the game",
    };
  return span === "lap"
    ? { mine: "for the rest of my lap", yours: "for the rest of your lap" }
    : {
        mine: `until I finish lap ${span}`,
        yours: `until you finish lap ${span}`,
      };
}

export function whoIsOwed({ to }: PromiseCode): Voices {
  return to === null
    ? { mine: "anybody", yours: "anybody" }
    : { mine: "you", yours: "me" };
}

export function whoseIsOwed({ to }: PromiseCode): Voices {
  return to === null
    ? { mine: "anybody's", yours: "anybody's" }
    : { mine: "your", yours: "my" };
}

const OPPOSITE = { kept: "broken", broken: "kept", moot: "moot" } as const;

/** The threat to do, at the next chance, what `abstention` would leave undone then. `answers` are the moves that use that chance. */
export function threatTo(
  abstention: FootballPromise,
  answers: readonly Move["type"][],
  words: Voices,
): FootballPromise {
  return {
    ...abstention,
    ...words,
    abstains: false,
    judge(event, evidence) {
      const verdict = abstention.judge(event, evidence);
      return verdict && OPPOSITE[verdict];
    },
    keptBy: abstention.brokenBy,
    brokenBy: (view, move) =>
      abstention.isTested(view) &&
      answers.includes(move.type) &&
      !abstention.brokenBy(view, move),
    worth: (view) => -Math.abs(abstention.worth(view)),
  };
}
