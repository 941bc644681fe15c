import type { Seat } from "./seat.ts";
import type { Step } from "./steps.ts";
import type { Text } from "./text.ts";

/** One seat's word to another, or to the whole table. `code` is the game's, and is stored. */
export interface Promised {
  readonly by: Seat;
  readonly to: Seat | null;
  readonly code: string;
}

/** `moot`: the occasion went by without putting the promise to the test. */
export type Verdict = "kept" | "broken" | "moot";

export interface Term<View, Move, Event> {
  /** Completes "… promises to": "raise their envelope at the next Bribe". */
  readonly words: Text;
  /** Matches `AwaitedDecision.occasion`. An unanswered offer suspends orders for that occasion. */
  readonly occasion: string;
  /** Shown each public event in turn, and nothing else, until it gives a verdict. */
  judge(event: Event): Verdict | null;
  /** Whether this move by the promiser goes against their word. */
  brokenBy(view: View, move: Move): boolean;
  /** What its being kept is worth to the viewer, from -1 to 1. Computers answer offers by this. */
  worth(view: View): number;
}

/** The promises that a game can judge. */
export interface Terms<View, Move, Event> {
  /** Builds the code of a promise that `by` could make now, from the spectator's view. */
  steps(view: View, by: Seat, to: Seat | null): Step<string> | null;
  read(promised: Promised): Term<View, Move, Event>;
}
