import { z } from "zod";
import { optionsSchema } from "../../engine/options.ts";
import { seedHash } from "../../engine/random.ts";
import { seatSchema } from "../../engine/seat.ts";
import type { Entry } from "../log.ts";
import { type Hosted, playOf, viewOf } from "../seating.ts";
import { entriesThatCount } from "./history.ts";

// People keep these files for ever. A change to their shape needs a new `plutocratRecord`.

export const RECORD_FORMAT = 1;

const events = z.array(z.unknown());

export const recordSchema = z.object({
  plutocratRecord: z.literal(RECORD_FORMAT),
  game: z.string(),
  rulesFormat: z.number(),
  seed: z.string(),
  seedHash: z.string(),
  options: optionsSchema,
  characters: z.array(z.string().nullable()),
  /** False if the game was ended early. */
  finished: z.boolean(),
  /** Without it, a game that was ended early could lose its last moves unnoticed. */
  moveCount: z.number(),
  setupEvents: events,
  moves: z.array(
    z.object({
      seat: seatSchema,
      move: z.unknown(),
      events,
    }),
  ),
});
export type GameRecord = z.infer<typeof recordSchema>;

/** All that a replay needs, and nothing of who played. `null` until the game is over: it holds the seed. */
export function gameRecord(
  hosted: Hosted,
  log: readonly Entry[],
): GameRecord | null {
  const { table, game } = hosted;
  if (table.status !== "over" || !table.play) return null;
  const moves = entriesThatCount(log).flatMap((entry) =>
    entry.kind === "move"
      ? {
          seat: entry.seat,
          move: entry.move,
          events: entry.events,
        }
      : [],
  );
  return {
    plutocratRecord: RECORD_FORMAT,
    game: game.id,
    rulesFormat: playOf(table).format,
    seed: table.seed,
    seedHash: seedHash(table.seed),
    options: table.options,
    characters: table.players.map(({ character }) => character),
    finished: game.rules.outcome(viewOf(hosted, null)) !== null,
    moveCount: moves.length,
    setupEvents: log.flatMap((entry) =>
      entry.kind === "start" ? entry.events : [],
    ),
    moves,
  };
}
