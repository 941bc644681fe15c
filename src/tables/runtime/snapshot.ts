import { ZodError, z } from "zod";
import { storedStateSchema } from "../../engine/box.ts";
import type { Game } from "../../engine/game.ts";
import { inEdition } from "../../engine/game.ts";
import { defaultOptions } from "../../engine/options.ts";
import { required } from "../../engine/result.ts";
import { type StoredKind, upgraded } from "../../engine/rules.ts";
import { unpacked } from "../../store/packing.ts";
import type { Seating } from "../../store/seats.ts";
import type {
  LoadedRow,
  TableRow,
  TableStore,
  TableWrite,
} from "../../store/tables.ts";
import type { Change } from "../model/change.ts";
import type { TableEvent } from "../model/events.ts";
import type { FormatOneRows } from "../model/format-1.ts";
import { postFromFormatOne, tableFromFormatOne } from "../model/format-1.ts";
import { tableFromFormatTwo } from "../model/format-2.ts";
import { readEntry, writeEntry } from "../model/log.ts";
import { type Post, postSchema } from "../model/posts.ts";
import { everybodyNamed, type LoadedTable, membersOf } from "../model/seats.ts";
import { stageOf } from "../model/stage.ts";
import { type GameInPlay, type Table, tableSchema } from "../model/table.ts";
import { amendmentsOf, endingOf } from "../records/results.ts";

import type { ServerBoxes } from "./boxes.ts";

const NEWS_FOR_TOURNAMENT: readonly TableEvent["type"][] = [
  "autopilotStarted",
  "seatTaken",
  "cameBack",
  "resumed",
  "channelLost",
  "invitationAnswered",
  "tableClosed",
];

const formatSchema = z.looseObject({
  format: z.number(),
  game: z.string(),
  box: z.string().nullish(),
});
const compiledTableSchema = z.compile(tableSchema);

/** One save that will not load. It stops that table and no other. */
export class UnreadableTable extends Error {
  constructor(
    readonly tableId: string,
    cause: unknown,
  ) {
    // Only where the fault lies is told: a parser's complaint can quote somebody's hand.
    const paths =
      cause instanceof ZodError
        ? cause.issues.map(({ path }) => path.join("."))
        : ["its game, its format or its JSON"];
    super(`Table ${tableId} cannot be read: see ${paths.join(", ")}`);
  }
}

function readPlay(play: GameInPlay, { rules }: Game): GameInPlay {
  const { format, state, recent } = play;
  const today = (kind: StoredKind, stored: unknown): unknown =>
    upgraded(rules, kind, stored, format);
  return {
    ...play,
    format: rules.format,
    state: rules.stateSchema.parse(today("state", state)),
    // These are parsed by the undo that needs them, which most loads never see.
    recent: recent && {
      ...recent,
      state: today("state", recent.state),
      moves: recent.moves.map((made) => ({
        ...made,
        move: today("move", made.move),
      })),
    },
  };
}

function parseOrThrow<T>(row: TableRow, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    throw new UnreadableTable(row.id, error);
  }
}

/** `readOldRows` is called only for a table in format 1. */
export async function readSnapshot(
  row: TableRow,
  games: readonly Game[],
  readOldRows: () => Promise<FormatOneRows>,
  boxes?: Pick<ServerBoxes, "pinned">,
): Promise<LoadedTable> {
  const stored = parseOrThrow(row, () =>
    formatSchema.parse(JSON.parse(unpacked(row.data))),
  );
  const oldRows = stored.format === 1 ? await readOldRows() : null;
  const latest = games.find(({ id }) => id === stored.game);
  const own =
    latest &&
    stored.box &&
    (await boxes?.pinned(row.guildId, latest, stored.box));
  return parseOrThrow(row, () => {
    const later = oldRows ? tableFromFormatOne(stored, oldRows) : stored;
    const table = compiledTableSchema.parse(
      stored.format <= 2 ? tableFromFormatTwo(later) : later,
    );
    const edition =
      table.play && storedStateSchema.parse(table.play.state).edition;
    const game = required(
      table.box
        ? own || null
        : latest && inEdition(latest, edition ?? latest.box.edition),
      "game",
    );
    if (table.play) table.play = readPlay(table.play, game);
    // A lobby may have been saved before its game had some option.
    else
      table.options = {
        ...defaultOptions(game.lobby.options),
        ...table.options,
      };
    // The row has the last word, since a moderator can close a table without reading it.
    if (!row.open) table.status = "over";
    return { table, game };
  });
}

export function readPost(data: string): Post {
  return postSchema.parse(postFromFormatOne(JSON.parse(data)));
}

/** What the rows of a table said before a change, so that only differences are written. */
export interface Before {
  readonly row: LoadedRow | null;
  readonly seats: string;
  readonly dueAt: number | null;
}

export function seatsKey({ table }: LoadedTable): string {
  return [
    table.status,
    table.hostId,
    ...table.players.map(({ userId }) => userId),
    ...everybodyNamed(table),
  ].join();
}

function seatingOf(table: Table): Seating {
  return {
    named: everybodyNamed(table),
    seated: table.status === "over" ? [] : membersOf(table),
  };
}

export function writeSnapshot(change: Change, before: Before): TableWrite {
  const { table, game, now } = change;
  return {
    row: {
      id: table.id,
      guildId: table.guildId,
      channelId: table.channelId,
      open: table.status !== "over",
      stage: table.status === "over" ? null : stageOf(table),
      data: JSON.stringify(table),
    },
    loaded: before.row,
    now,
    concerns: change.events.some(({ type }) =>
      NEWS_FOR_TOURNAMENT.includes(type),
    )
      ? table.tournamentId
      : null,
    seating: seatsKey(change) === before.seats ? undefined : seatingOf(table),
    ending: endingOf(change),
    amendments: amendmentsOf(change),
    endsGame:
      table.play !== null &&
      change.events.some(({ type }) => type === "tableClosed"),
    dueAt: table.dueAt === before.dueAt ? undefined : table.dueAt,
    entries: change.entries.map((entry) => writeEntry(game, entry, now)),
    posts: change.posts.map(({ number, post }) => ({
      number,
      data: JSON.stringify(post),
    })),
    pings: change.pings,
    finishedPosts: change.finishedPosts,
  };
}

/** The log is read only to date deals, so a table that has none is spared it. */
export async function formatOneRows(
  store: TableStore,
  { id, data }: TableRow,
): Promise<FormatOneRows> {
  const hasDeals = unpacked(data).includes('"agreed":true');
  const entries = hasDeals ? await store.log.entries(id, 0, 2 ** 31 - 1) : [];
  return { tenures: await store.tenures(id), log: entries.map(readEntry) };
}
