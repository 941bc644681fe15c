import { createSqliteDatabase } from "../../../demo/temporary-database.ts";
import { insertRows } from "../../../src/store/backups/copy-rows.ts";
import { modelsAfter } from "../../../src/store/backups/shape.ts";
import { plainQuery } from "../../../src/store/connection/driver.ts";
import { migrationNames } from "../../../src/store/connection/migrations.ts";
import {
  loadDriver,
  openDatabase,
  providerOf,
} from "../../../src/store/database.ts";
import { isPacked, packed, unpacked } from "../../../src/store/packing.ts";
import { TableStore } from "../../../src/store/tables.ts";
import { PLAYERS, type Position, STORED_AS, store } from "./games.ts";

const OF_A_TABLE = ["Table", "Seat", "Entry", "Deadline", "Result", "Duel"];
const MODELS = modelsAfter(migrationNames("sqlite"))
  .filter(({ name }) => OF_A_TABLE.includes(name))
  // The database numbers a duel itself.
  .map(({ name, columns }) => ({
    name,
    columns: columns.filter(({ pk }) => name !== "Duel" || pk === 0),
  }));
const ROWS_AT_ONCE = 200;

/** The rows that one game is stored in, by model. */
export type Original = Record<string, unknown[][]>;

export interface Copy {
  readonly id: string;
  readonly guildId: string;
  readonly channelId: string;
  /** By seat. */
  readonly userIds: readonly string[];
  /** Its place among the server's games, which dates it too. */
  readonly number: number;
}

export async function originalOf(
  game: Position,
  { pack = true } = {},
): Promise<Original> {
  const { url, remove } = await createSqliteDatabase();
  const { prisma, close } = await openDatabase(url);
  await store(prisma, game);
  if (pack) await new TableStore(prisma).packSome(1, 0);
  await close();
  const original: Original = {};
  await (await loadDriver("sqlite")).inSession(url, async (session) => {
    for (const { name, columns } of MODELS) {
      const names = columns.map((column) => `"${column.name}"`);
      const { rows } = await session.queryRaw(
        plainQuery(`SELECT ${names} FROM "${name}"`),
      );
      original[name] = rows;
    }
  });
  await remove();
  return original;
}

/** One value of the original's, as it is in the copy. */
function copied(
  model: string,
  column: string,
  value: unknown,
  copy: Copy,
): unknown {
  // A log names nobody.
  if (value === null || (model === "Entry" && column !== "tableId"))
    return value;
  if (["createdAt", "endedAt"].includes(column))
    return new Date(
      Date.parse("2026-01-01") + copy.number * 60_000,
    ).toISOString();
  if (column === "number") return copy.number;
  if (typeof value !== "string") return value;
  const text = [
    ...Object.entries(STORED_AS).map(([field, old]) => [old, copy[field]]),
    ...PLAYERS.map(({ userId }, seat) => [userId, copy.userIds[seat]]),
  ].reduce((sofar, [old, own]) => sofar.replaceAll(old, own), unpacked(value));
  return isPacked(value) ? packed(text) : text;
}

/** Stores a game again and again, for other people in other channels. */
export async function storeCopies(
  url: string,
  original: Original,
  copies: readonly Copy[],
): Promise<void> {
  const driver = await loadDriver(providerOf(url));
  await driver.inSession(url, async (session) => {
    for (const model of MODELS) {
      const { name, columns } = model;
      const rows = copies.flatMap((copy) =>
        original[name].map((row) =>
          row.map((value, at) => copied(name, columns[at].name, value, copy)),
        ),
      );
      for (let from = 0; from < rows.length; from += ROWS_AT_ONCE)
        await insertRows(session, model, rows.slice(from, from + ROWS_AT_ONCE));
    }
  });
}
