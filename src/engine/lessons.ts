import type { Promised } from "./promises.ts";
import type { Seat } from "./seat.ts";
import type { Step } from "./steps.ts";
import type { Text } from "./text.ts";
import { everyWalk } from "./walk.ts";

export const LEARNER: Seat = 0;

/** What is said of a choice, once the rules have told what came of it. */
export interface Debrief {
  readonly text: Text;
  /** It was a poor choice, and `text` says what it cost. */
  readonly poor?: boolean;
}

interface Setting<State> {
  /** One idea, in a sentence or two. */
  readonly idea: Text;
  /** Replaces it once the choice is begun. */
  readonly next?: Text;
  /** Every exercise has a position of its own, so no choice in the last one can spoil it. */
  position(): State;
}

/** The learner makes one move. Computers then answer, until the turn ends or is the learner's again. */
export interface MoveExercise<State, Move, Event> extends Setting<State> {
  /** Which moves are on offer. They must be among the first few of any branch that has them. */
  offers(move: Move): boolean;
  /** What the dice will show, in order. */
  readonly dice?: readonly number[];
  /** What has been agreed already. */
  readonly promises?: readonly Promised[];
  /** Without one, the next exercise follows at once. */
  debrief?(move: Move, events: readonly Event[]): Debrief;
}

/** The learner answers an offer of the rival's or, without one, makes their own on the deal form. */
export interface DealExercise<State> extends Setting<State> {
  readonly rival: Seat;
  readonly offer?: {
    readonly gives: readonly string[];
    readonly wants: readonly string[];
  };
  debriefDeal(agreed: boolean): Debrief;
}

export type Exercise<State, Move, Event> =
  MoveExercise<State, Move, Event> | DealExercise<State>;

export interface Lesson<State, Move, Event> {
  /** It is stored, and travels in buttons: a few letters, digits and "-". */
  readonly id: string;
  readonly title: string;
  /** The built-in box that its positions are in, so that no other can change it. */
  readonly edition: number;
  readonly seats: number;
  /** The last must have a debrief. In a game's first lesson, every move that the last offers must win. */
  readonly exercises: readonly Exercise<State, Move, Event>[];
}

export function good(text: Text): Debrief {
  return { text };
}

export function poor(text: Text): Debrief {
  return { text, poor: true };
}

const MOST_WALKS_TRIED = 50;

function leadsTo<T>(step: Step<T>, wanted: (result: T) => boolean): boolean {
  let tried = 0;
  for (const { end } of everyWalk(step)) {
    if (wanted(end.result)) return true;
    if (++tried === MOST_WALKS_TRIED) break;
  }
  return false;
}

/** The steps, without the choices that lead to nothing wanted. Amounts and sets are left as they are. */
export function narrowed<T>(
  step: Step<T>,
  wanted: (result: T) => boolean,
): Step<T> {
  if (step.kind !== "one") return step;
  const choices = step.choices
    .filter((choice) => leadsTo(choice.next(), wanted))
    .map((choice) => ({
      ...choice,
      next: () => narrowed(choice.next(), wanted),
    }));
  return { ...step, choices };
}
