import type { Seat } from "./seat.ts";
import type { Text } from "./text.ts";

/** One seat's word to another, or to the whole table. `code` is the game's, and is stored. */
export interface Promised {
  readonly by: Seat;
  readonly to: Seat | null;
  readonly code: string;
}

/** `moot`: the occasion went by without putting the promise to the test. */
export type Verdict = "kept" | "broken" | "moot";

/** What a promise may know besides the event. All of it is public. */
export interface Evidence<View> {
  /** The spectator's view before the move that the event is part of. */
  readonly before: View;
  /** Whether `isTested` has held before any move since the promise was agreed, this one included. */
  readonly tested: boolean;
}

export interface PromiseType<View, Move, Event> {
  /** Completes "… promises to": "raise their envelope at the next Bribe". */
  readonly words: Text;
  /** As the promiser says it: "I won't raise at the next Bribe". */
  readonly mine: Text;
  /** As it is asked of the promiser, to follow "if": "you stay out of Toys this Round". */
  readonly yours: Text;
  /** The heading under which it is found when there are too many promises to show at once. */
  readonly topic?: Text;
  /** Matches `AwaitedDecision.occasion`. An unanswered open offer suspends orders for that occasion. */
  readonly occasion: string;
  /** Whether, as far as a spectator can tell, the promiser now has the choice of keeping it or not. */
  isTested(view: View): boolean;
  /** Shown each public event in turn until it gives a verdict. */
  judge(event: Event, evidence: Evidence<View>): Verdict | null;
  /** Whether this move by the promiser goes against their word. */
  brokenBy(view: View, move: Move): boolean;
  /** For a deed that may be done at any time: whether this move by the promiser does it. */
  keptBy?(view: View, move: Move): boolean;
  /** What its being kept is worth to the viewer, from -1 to 1. Computers answer offers by this. */
  worth(view: View): number;
}

/** The promises that a game can judge. */
export interface PromiseTypes<View, Move, Event> {
  /** The codes of all that `by` could promise now, from the spectator's view. What matters most comes first. */
  list(view: View, by: Seat, to: Seat | null): readonly string[];
  read(promised: Promised): PromiseType<View, Move, Event>;
  /** The Round or the lap. In each, one promise to each rival counts towards a lifetime record. */
  period(view: View): number;
  /** A secret move that changes a sealed choice of the viewer's, if it goes against their promises. */
  secondThought?(view: View, promises: readonly Promised[]): Move | null;
}

/** One of a game's own offers. */
export interface Trade {
  readonly id: number;
  readonly to: Seat;
}

/** A game's own trades, as far as is needed for one to carry a promise. */
export interface Trades<View, Move, Event> {
  /** The trade that this move would offer. */
  offeredBy(view: View, move: Move): Trade | null;
  /** The id of the trade that this move would accept. */
  acceptedBy(move: Move): number | null;
  /** The id of the trade that this public event carries out. */
  doneIn(event: Event): number | null;
  /** Whether the trade may yet be carried out. */
  isOpen(view: View, id: number): boolean;
}
