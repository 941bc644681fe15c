import type { Game } from "../../src/engine/game.ts";
import { defaultOptions, type Options } from "../../src/engine/options.ts";
import { tableRandom } from "../../src/engine/random.ts";
import { GAMES } from "../../src/games/index.ts";
import { type Cue, scriptFrom } from "./script.ts";

export const SEATS = 3;

const SETUPS: Record<string, Options[]> = {
  guillotines: [
    { level: 4, cheating: true },
    { level: 3 },
    { level: 2 },
    { level: 1 },
    { level: 1, cheating: true, quick: true },
  ],
  football: [{ quick: true }],
};

/** How to bring a new table to some kind of decision. */
export interface Route {
  readonly game: Game;
  readonly options: Options;
  readonly seed: string;
  readonly cues: readonly Cue[];
}

/** Every kind of decision met in the first moves of some random games of each set-up, with the shortest way to it. */
export function survey(games: number, moves: number): Map<string, Route> {
  const routes = new Map<string, Route>();
  for (const game of GAMES) {
    for (const chosen of SETUPS[game.id] ?? [{}]) {
      const options = { ...defaultOptions(game.lobby.options), ...chosen };
      for (let number = 0; number < games; number++) {
        const seed = number.toString(16).padStart(64, "0");
        const dice = tableRandom(seed, 0);
        const { state } = game.rules.setup(
          options,
          Array(SEATS).fill(null),
          dice,
        );
        const cues = scriptFrom(
          { game, seats: SEATS, state, dice },
          number,
          moves,
        );
        for (const [made, { open }] of cues.entries()) {
          for (const kind of open) {
            if (made < (routes.get(kind)?.cues.length ?? Infinity))
              routes.set(kind, {
                game,
                options,
                seed,
                cues: cues.slice(0, made),
              });
          }
        }
      }
    }
  }
  return routes;
}
