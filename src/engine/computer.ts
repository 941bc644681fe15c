import type { Decision } from "./decision.ts";
import type { Personality } from "./personalities.ts";
import type { Promised } from "./promises.ts";
import type { Random } from "./random.ts";
import type { Seat } from "./seat.ts";
import type { Text } from "./text.ts";

export const STRENGTHS = ["easy", "normal", "hard"] as const;
export type Strength = (typeof STRENGTHS)[number];

/** Something that a computer has reason to do: a promise, a demand that it heeds, or a revenge. */
export interface Obligation extends Promised {
  /** What going against it costs, on the scale of `PromiseType.worth`. Without one it is kept wherever a legal move can. */
  readonly price?: number;
}

/** What a computer knows of its own deals. */
export interface Motives {
  readonly promises: readonly Obligation[];
  /** Only a computer with a seat of its own has one. */
  readonly temper?: Pick<Personality, "cheats" | "radical"> | undefined;
  /** It is playing for an absent person, so it offers no trade but to pay what they owe. */
  readonly onAutopilot?: boolean;
}

export interface Thinking extends Motives {
  readonly strength: Strength;
  /** The computer's own, never the table's. */
  readonly random: Random;
  /** Replaces the game's own budget for a `hard` search. */
  readonly playouts?: number;
}

/** The codes of what one seat would do, and of what it wants in return. */
export interface Terms {
  readonly gives: readonly string[];
  readonly wants: readonly string[];
}

/** What computers must know of a game to haggle, besides what each term is worth. Every view is the computer's own. */
export interface Dealing<View> {
  /** How many turns a player has between one offer from the computers and the next. */
  readonly turnsBetweenOffers: number;
  /** Offers that fit the position and that the rival might like. None, unless this is a moment to make one. */
  pitches(view: View, rival: Seat, isPerson: boolean): readonly Terms[];
  /** Why the rival is too near winning to be helped, if they are. It may use only what is public. */
  objection(view: View, rival: Seat): Text | null;
  /** Why this promise of a rival's is empty, if it is. It may use only what is public. */
  doubt(view: View, promised: Promised): Text | null;
  /** The code of a deed that would hurt the rival. */
  revenge(rival: Seat): string;
}

export interface Computer<View, Move, Event = unknown> {
  /**
   * An awaited or offered decision always gets a move. An optional one may get `null`, and soon
   * must: it is asked again after every move.
   */
  choose(view: View, decision: Decision, thinking: Thinking): Move | null;
  /** For a suggested move: a line on why `choose` likes it. */
  explain?(view: View, move: Move): Text | null;
  /** Now and then, a line of table talk from `seat` about a public event. The view is the spectator's, after it. */
  remark?(event: Event, seat: Seat, random: Random, view: View): Text | null;
  readonly dealing?: Dealing<View>;
}

/** As much of a game as it takes to play against it. */
export interface Opponent<View, Move> {
  readonly id: string;
  readonly computer: Pick<Computer<View, Move>, "choose">;
}

export interface Mindset extends Motives {
  readonly strength: Strength;
  /** For the computer's own `quickRandom`. */
  readonly seed: number;
}

/** Makes computers' moves without holding up the event loop. */
export interface Thinker {
  choose<View, Move>(
    game: Opponent<View, Move>,
    view: View,
    decision: Decision,
    mindset: Mindset,
  ): Promise<Move | null>;
}
