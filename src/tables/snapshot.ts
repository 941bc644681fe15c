import { ZodError } from "zod";
import type { Game } from "../engine/game.ts";
import { defaultOptions } from "../engine/options.ts";
import { required } from "../engine/result.ts";
import { type StoredKind, upgraded } from "../engine/rules.ts";
import type { TableRow, TableWrite } from "../store/tables.ts";
import type { Change } from "./change.ts";
import { writeEntry } from "./log.ts";
import { endingOf } from "./records/results.ts";
import { everybodyNamed, seatingOf } from "./records/tenures.ts";
import type { Hosted } from "./seating.ts";
import { type Play, tableSchema } from "./table.ts";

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

function readPlay(play: Play, { rules }: Game): Play {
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

export function readSnapshot(row: TableRow, games: readonly Game[]): Hosted {
  try {
    const table = tableSchema.parse(JSON.parse(row.data));
    const game = required(
      games.find(({ id }) => id === table.game),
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
    if (!row.live) table.status = "over";
    return { table, game };
  } catch (error) {
    throw new UnreadableTable(row.id, error);
  }
}

/** What the other rows of a table said before a change, so that only differences are written. */
export interface Before {
  readonly version: number | null;
  readonly seats: string;
  readonly dueAt: number | null;
}

export function seatsKey({ table }: Hosted): string {
  return [
    table.status,
    ...table.players.map(({ userId }) => userId),
    ...everybodyNamed(table),
  ].join();
}

export function writeSnapshot(change: Change, before: Before): TableWrite {
  const { table, game, now } = change;
  const firstEntry = table.entries - change.entries.length + 1;
  return {
    row: {
      id: table.id,
      guildId: table.guildId,
      channelId: table.channelId,
      live: table.status !== "over",
      data: JSON.stringify(table),
    },
    loadedVersion: before.version,
    now,
    seating: seatsKey(change) === before.seats ? undefined : seatingOf(change),
    ending: endingOf(change),
    dueAt: table.dueAt === before.dueAt ? undefined : table.dueAt,
    entries: change.entries.map((entry, index) => ({
      number: firstEntry + index,
      data: writeEntry(game, entry, now),
    })),
    posts: change.posts.map(({ number, post }) => ({
      number,
      data: JSON.stringify(post),
    })),
    finishedPosts: change.finishedPosts,
  };
}
