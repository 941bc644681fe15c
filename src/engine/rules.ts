import type { z } from "zod";
import type { AwaitedDecision, Decision } from "./decision.ts";
import type { Options } from "./options.ts";
import type { Random } from "./random.ts";
import type { Result } from "./result.ts";
import type { Seat, Viewer } from "./seat.ts";
import type { Step } from "./steps.ts";

/** Something that happened. Without `only` it is public. */
export interface GameEvent {
  readonly only?: readonly Seat[] | undefined;
}

export function maySee(viewer: Viewer, event: GameEvent): boolean {
  return (
    event.only === undefined || (viewer !== null && event.only.includes(viewer))
  );
}

export interface Position<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

/**
 * A move with no public event is a secret move, and must leave every other seat's view and
 * decisions as they were.
 */
export interface Applied<State, Event> extends Position<State, Event> {
  /** It showed nobody, its maker included, anything new, and used no randomness. */
  readonly undoable: boolean;
}

export interface Outcome {
  /** Empty when everybody loses. */
  readonly winners: readonly Seat[];
  /** Each seat's place, from 1. Equals share one. */
  readonly places: readonly number[];
  /** What to add to each seat's lifetime record, by an id that is stored. `Wording.tallies` labels it. */
  readonly tallies: Readonly<Record<string, readonly number[]>>;
}

/** Each score's place, from 1 for the highest. Equals share one. */
export function placesBy(scores: readonly number[]): number[] {
  return scores.map(
    (score) => 1 + scores.filter((other) => other > score).length,
  );
}

export type StoredKind = "state" | "move" | "event";

/** A game's rules: pure, and all that a simulation or a replay needs. */
export interface Rules<State, View, Move, Event extends GameEvent> {
  /** The shape of stored states, moves and events. Raise it when one changes, and see to `upgrade`. */
  readonly format: number;
  /**
   * How the rules behave. Raise it when a box, a seed and moves no longer give the events that
   * they did. Earlier records then stop verifying, so a new edition is nearly always better.
   */
  readonly revision: number;
  /** A stored state names its `edition`, and leaves out its box, which this puts back. */
  readonly stateSchema: z.ZodType<State>;
  readonly moveSchema: z.ZodType<Move>;
  readonly eventSchema: z.ZodType<Event>;
  /** Brings what was stored in the earlier format `from` to today's shape, for its schema to check. */
  upgrade?(kind: StoredKind, stored: unknown, from: number): unknown;

  /**
   * `characters` has an entry for each seat: what it picked in the lobby, or `null`. A record
   * may lack the options that came after its edition.
   */
  setup(
    options: Options,
    characters: readonly (string | null)[],
    random: Random,
  ): Position<State, Event>;
  /** What the viewer sees and remembers, as plain data built from allowed fields. */
  view(state: State, viewer: Viewer): View;
  /** The viewer's open questions, the awaited one first. A spectator has none. */
  decisions(view: View): readonly Decision[];
  steps(view: View, decision: Decision): Step<Move>;
  /** The only judge of legality. It never changes `state`. */
  apply(
    state: State,
    seat: Seat,
    move: Move,
    random: Random,
  ): Result<Applied<State, Event>>;
  /** The time-out move: always legal, harmless, and revealing no more than it must. */
  fallback(view: View, decision: AwaitedDecision): Move;
  /**
   * The answer that the viewer gave to this decision in an earlier move, if they did. It is played
   * as a standing order is, and before any.
   */
  chosenInAdvance?(view: View, decision: AwaitedDecision): Move | null;
  /** How many turns have begun. */
  turns(view: View): number;
  /** Each seat's place if the game were stopped here, from 1. Equals share one. */
  standings(view: View): readonly number[];
  /** `null` until the game is over. */
  outcome(view: View): Outcome | null;
}

/** What was stored in format `from`, in today's shape. It throws at a format later than today's. */
export function upgraded(
  rules: Rules<unknown, unknown, unknown, GameEvent>,
  kind: StoredKind,
  stored: unknown,
  from: number,
): unknown {
  if (from > rules.format) throw new Error(`Format ${from} is unknown`);
  return from < rules.format && rules.upgrade
    ? rules.upgrade(kind, stored, from)
    : stored;
}

/** The state after a move that a computer has chosen, and which must therefore be legal. */
export function stateAfter<State>(
  applied: Result<{ readonly state: State }>,
): State {
  if (!applied.ok)
    throw new Error(`A computer's move was refused: ${applied.reason}`);
  return applied.value.state;
}
