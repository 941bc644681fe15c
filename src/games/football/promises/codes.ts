import { z } from "zod";
import type {
  Promised,
  PromiseType,
  Verdict,
} from "../../../engine/promises.ts";
import type { Seat } from "../../../engine/seat.ts";
import { nameOf } from "../../../engine/text.ts";
import type { Event } from "../events.ts";
import type { Move } from "../moves.ts";
import type { View } from "../view.ts";

export type FootballPromise = PromiseType<View, Move, Event>;

/** A code is these parts joined by ":", such as "noBid:lap". Codes are stored: add to them, and change none. */
const codeSchema = z.tuple([
  z.enum(["noBid", "noTake"]),
  z.enum(["once", "lap", "game"]),
]);

export interface PromiseCode {
  readonly deed: z.infer<typeof codeSchema>[0];
  /** For the next auction, until the promiser next passes the Whistle, or until they are done. */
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
  if (event.type === "lapped") return span === "lap" && event.seat === by;
  return (
    event.type === "fullTime" ||
    (event.type === "finished" && event.seat === by)
  );
}

/** A promise that was never tested earns no credit. */
export function verdictAtEnd(tested: boolean): Verdict {
  return tested ? "kept" : "moot";
}

/** A phrase as a third person, the promiser and the asker would each say it. */
type Phrase = Pick<FootballPromise, "words" | "mine" | "yours">;

const SPANS: Readonly<Record<PromiseCode["span"], Phrase>> = {
  once: {
    words: "at their next auction",
    mine: "at our next auction",
    yours: "at our next auction",
  },
  lap: {
    words: "for the rest of their lap",
    mine: "for the rest of my lap",
    yours: "for the rest of your lap",
  },
  game: {
    words: "for the rest of the game",
    mine: "for the rest of the game",
    yours: "for the rest of the game",
  },
};

export function spanInWords({ span }: PromiseCode): Phrase {
  return SPANS[span];
}

export function whoIsOwed({ to }: PromiseCode): Phrase {
  return to === null
    ? { words: "anybody", mine: "anybody", yours: "anybody" }
    : { words: nameOf(to), mine: "you", yours: "me" };
}

export function whoseIsOwed({ to }: PromiseCode): Phrase {
  return to === null
    ? { words: "anybody's", mine: "anybody's", yours: "anybody's" }
    : { words: `${nameOf(to)}'s`, mine: "your", yours: "my" };
}
