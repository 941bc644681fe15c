import type { Opponent, Strength } from "../../engine/computer.ts";
import type { Decision } from "../../engine/decision.ts";
import type { Promised } from "../../engine/promises.ts";
import { quickRandom } from "../../engine/random.ts";

/** A question for a computer player, as plain data that can cross to a worker. */
export interface Task {
  readonly gameId: string;
  readonly view: unknown;
  readonly decision: Decision;
  readonly strength: Strength;
  readonly promises: readonly Promised[];
  readonly seed: number;
}

export function think<View, Move>(
  game: Opponent<View, Move>,
  { view, decision, strength, promises, seed }: Task,
): Move | null {
  return game.computer.choose(view as View, decision, {
    strength,
    promises,
    random: quickRandom(seed),
  });
}
