import type { Decision } from "./decision.ts";
import type { Promised } from "./promises.ts";
import type { Random } from "./random.ts";
import type { Seat } from "./seat.ts";
import type { Text } from "./text.ts";

export const STRENGTHS = ["easy", "normal", "hard"] as const;
export type Strength = (typeof STRENGTHS)[number];

export interface Thinking {
  readonly strength: Strength;
  /** The computer's own, never the table's. */
  readonly random: Random;
  /** What this seat has promised. It keeps its word wherever a legal move can. */
  readonly promises: readonly Promised[];
  /** Replaces the game's own budget for a `hard` search. */
  readonly playouts?: number;
}

export interface Computer<View, Move, Event = unknown> {
  /**
   * An awaited or offered decision always gets a move. An optional one may get `null`, and soon
   * must: it is asked again after every move.
   */
  choose(view: View, decision: Decision, thinking: Thinking): Move | null;
  /** For a suggested move: a line on why `choose` likes it. */
  explain?(view: View, move: Move): Text | null;
  /** Now and then, a line of table talk from `seat` about a public event. */
  remark?(event: Event, seat: Seat, random: Random): Text | null;
}

/** As much of a game as it takes to play against it. */
export interface Opponent<View, Move> {
  readonly id: string;
  readonly computer: Pick<Computer<View, Move>, "choose">;
}

export interface Mindset extends Pick<Thinking, "strength" | "promises"> {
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
