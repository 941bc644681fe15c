import { z } from "zod";
import { FIRST_EDITION, ownBoxSchema } from "../../engine/box.ts";
import { optionsSchema } from "../../engine/options.ts";
import { seedHash } from "../../engine/random.ts";
import { required } from "../../engine/result.ts";
import { seatSchema } from "../../engine/seat.ts";
import { type Entry, entriesThatCount, stampOf } from "../model/log.ts";
import { type LoadedTable, viewOf } from "../model/seats.ts";

// People keep these files for ever. A field may be added if it has a default; any other change to
// their shape needs a new `plutocratRecord`.

// Format 2 is format 1 with a box, which a release that knows only format 1 would take for tampering.
export const EXPORT_FORMATS = [1, 2] as const;

const events = z.array(z.unknown());
const version = z.int().positive();

/** `verify` prints it, so it can hold nothing that a terminal would obey. */
export const releaseSchema = z.string().regex(/^[\w.+-]{1,64}$/);

export const exportSchema = z.object({
  plutocratRecord: z.literal(EXPORT_FORMATS),
  /** The release that hosted the last move, which may be older than the one that gave out the file. */
  release: releaseSchema,
  game: z.string(),
  /** Left out for the first. */
  edition: version.optional(),
  /** An owner's box. `seedHash` covers it. */
  box: ownBoxSchema.optional(),
  /** More than one if the rules changed during the game. */
  rulesRevisions: z.array(version).min(1).max(20),
  /** The shape of `setupEvents`, and of each move that names none of its own. */
  rulesFormat: version,
  seed: z.string().regex(/^[\da-f]{64}$/),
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
      rulesFormat: version.optional(),
    }),
  ),
});
export type GameExport = z.infer<typeof exportSchema>;

/**
 * All that a replay needs, and nothing of who played. `null` until the game is over: it holds the
 * seed. Nothing in it is upgraded, so that the release which it names can still read it.
 */
export function gameExport(
  loaded: LoadedTable,
  log: readonly Entry[],
): GameExport | null {
  const { table, game } = loaded;
  if (table.status !== "over" || !table.play) return null;
  const played = entriesThatCount(log).filter((entry) => "events" in entry);
  const stamps = played.map((entry) => stampOf(game, entry));
  const rulesFormat = required(stamps[0], "start of the game").format;
  const moves = played.flatMap((entry) => {
    if (entry.kind !== "move") return [];
    const { seat, move, events } = entry;
    const { format } = stampOf(game, entry);
    const reshaped = format !== rulesFormat && { rulesFormat: format };
    return { seat, move, events, ...reshaped };
  });
  const view = viewOf(loaded, null);
  const { edition, own, hash } = game.box;
  return {
    plutocratRecord: own ? 2 : 1,
    release: required(stamps.at(-1), "last move").release,
    game: game.id,
    ...(edition !== FIRST_EDITION && { edition }),
    ...(own && { box: own }),
    rulesRevisions: [...new Set(stamps.map(({ revision }) => revision))],
    rulesFormat,
    seed: table.seed,
    seedHash: seedHash(table.seed, hash),
    options: table.options,
    characters: table.players.map(({ character }) => character),
    finished: game.rules.outcome(view) !== null,
    moveCount: moves.length,
    setupEvents: log.flatMap((entry) =>
      entry.kind === "start" ? entry.events : [],
    ),
    moves,
  };
}
