import type { Random } from "../../../engine/random.ts";
import { required } from "../../../engine/result.ts";
import type { Move } from "../moves.ts";

/** A legal move, and how good it looks by rule of thumb. A merit of 1 is about one needed Asset. */
export interface Idea {
  readonly move: Move;
  readonly merit: number;
}

/** The first of equals. */
export function bestBy<T>(
  items: readonly T[],
  merit: (item: T) => number,
): T | undefined {
  let best: T | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const value = merit(item);
    if (value > highest) [best, highest] = [item, value];
  }
  return best;
}

export function bestMove(ideas: readonly Idea[]): Move {
  return required(
    bestBy(ideas, ({ merit }) => merit),
    "idea",
  ).move;
}

/** How far `easy` can misjudge a move's merit. */
const MISJUDGEMENT = 0.5;

export function misjudged(ideas: readonly Idea[], random: Random): Idea[] {
  return ideas.map(({ move, merit }) => ({
    move,
    merit: merit + (MISJUDGEMENT * random.below(100)) / 100,
  }));
}
