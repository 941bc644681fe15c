import type { Result } from "./result.ts";
import type { Seat } from "./seat.ts";
import type { Text } from "./text.ts";

/** One seat's word to another, or to the whole table. `code` is the game's, and is stored. */
export interface Promised {
  readonly by: Seat;
  readonly to: Seat | null;
  readonly code: string;
  /** How much of a debt has been paid, if any has. */
  readonly paid?: number;
}

/** `moot`: the occasion went by without putting the promise to the test. */
export type Verdict = "kept" | "broken" | "moot";

/** What a promise may know besides the event. All of it is public. */
export interface Evidence<View, Event> {
  /** The spectator's view before the move that the event is part of. */
  readonly before: View;
  /** All that the move made public, the event included. */
  readonly events: readonly Event[];
  /** Whether `isTested` has held before any move since the promise was agreed, this one included. */
  readonly tested: boolean;
}

export interface Voices {
  /** As the promiser says it: "I won't raise at the next Bribe". */
  readonly mine: Text;
  /** As it is asked of the promiser, to follow "if": "you stay out of Toys this Round". */
  readonly yours: Text;
}

/** Promises with the same `key` differ only in their subject, and are said as one: "stay out of Legacy and Toys". */
export interface Series {
  readonly key: string;
  readonly subject: Text;
  say(subjects: readonly Text[]): Voices;
}

export interface PromiseType<View, Move, Event> extends Voices {
  readonly series?: Series | undefined;
  /** The heading under which it is found when there are too many terms to show at once. */
  readonly topic?: Text;
  /** It is only to leave something undone, so it cannot contradict another that is. */
  readonly abstains?: boolean;
  /** It takes a card that only the promiser knows whether they hold. */
  readonly needsHiddenCard?: boolean | undefined;
  /** What it is about, such as one Market. Promises about one matter overlap or conflict. Without one it is about its whole occasion. */
  readonly matter?: string | undefined;
  /** Matches `AwaitedDecision.occasion`. An unanswered open offer suspends orders for that occasion. */
  readonly occasion: string;
  /** Whether, as far as a spectator can tell, the promiser now has the choice of keeping it or not. */
  isTested(view: View): boolean;
  /** Shown each public event in turn until it gives a verdict. */
  judge(event: Event, evidence: Evidence<View, Event>): Verdict | null;
  /** Whether this move by the promiser goes against their word. */
  brokenBy(view: View, move: Move): boolean;
  /** For a deed that may be done at any time: whether this move by the promiser does it. */
  keptBy?(view: View, move: Move): boolean;
  /** For a debt: how much of it this trade pays. `used` of its money has gone to older debts. */
  paidBy?(event: Event, used: number): number;
  /** What its being kept is worth to the viewer, from -1 to 1. Computers answer offers by this. */
  worth(view: View): number;
}

/** One length of time for which a promise can be made. */
export interface PromiseSpan {
  /** The same for every promise that is made for that long. */
  readonly id: string;
  readonly label: Text;
  /** The promise, for that long. */
  readonly code: string;
}

/** The promises that a game can judge. Every view here is the spectator's, unless it says otherwise. */
export interface PromiseTypes<View, Move, Event> {
  /** The codes of all that `by` could promise now, each for its usual time. What matters most comes first. */
  list(view: View, by: Seat, to: Seat | null): readonly string[];
  /** The same for what `by` could threaten to do. */
  threats?(view: View, by: Seat, to: Seat): readonly string[];
  /** Every time for which this could be promised now, shortest first. None if it has no choice of times. */
  spans?(view: View, promised: Promised): readonly PromiseSpan[];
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
  /** The id of the trade that it answers, if it is a counter. */
  readonly counters: number | null;
}

/** What somebody typed as the terms of a loan. Either may be empty. */
export interface TypedLoan {
  readonly sum: string;
  readonly deadline: string;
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
  /** The move by which its maker takes it back. */
  withdrawal(id: number): Move;
  /** The promise to pay for the trade that this move would offer, by whoever gains from it. */
  loan(view: View, move: Move, typed: TypedLoan): Result<Promised>;
}
