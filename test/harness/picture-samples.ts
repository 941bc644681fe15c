import { play } from "../../src/app/simulation/play.ts";
import { playerOf } from "../../src/app/simulation/players.ts";
import type { Game } from "../../src/engine/game.ts";
import type { Options } from "../../src/engine/options.ts";
import { quickRandom } from "../../src/engine/random.ts";
import type { GameEvent } from "../../src/engine/rules.ts";

/** Every state of one game between random players, to its end unless it is cut short. */
export function statesOf<State, View, Move, Event extends GameEvent>(
  game: Game<State, View, Move, Event>,
  options: Options,
  seats: number,
  seed: number,
  mostMoves = Number.POSITIVE_INFINITY,
): State[] {
  const random = quickRandom(seed);
  const { state } = game.rules.setup(options, Array(seats).fill(null), random);
  const players = Array(seats).fill(playerOf(game, "random", random));
  const states = [state];
  for (const move of play(game.rules, state, players, random))
    if (states.push(move.state) > mostMoves) break;
  return states;
}

/** So many of the items, evenly spaced, with the first and the last. */
export function spread<T>(items: readonly T[], count: number): T[] {
  return Array.from(
    { length: count },
    (_, index) =>
      items[Math.round((index * (items.length - 1)) / (count - 1))] as T,
  );
}
