import type { Mindset, Opponent } from "../../engine/computer.ts";
import type { Decision } from "../../engine/decision.ts";
import { quickRandom } from "../../engine/random.ts";

/** A question for a computer player, as plain data that can cross to a worker. */
export interface Task extends Mindset {
  readonly gameId: string;
  readonly view: unknown;
  readonly decision: Decision;
}

export function think<View, Move>(
  game: Opponent<View, Move>,
  { gameId: _, view, decision, seed, ...thinking }: Task,
): Move | null {
  return game.computer.choose(view as View, decision, {
    ...thinking,
    random: quickRandom(seed),
  });
}
