// The program that writes and checks one backup. It has a process of its own, so that neither a
// large database nor a damaged file can hold up the bot or take its memory.
import { existsSync, statfsSync } from "node:fs";
import { dirname } from "node:path";
import { json } from "node:stream/consumers";
import Libsql from "libsql";
import { z } from "zod";
import { reasonFor } from "../connection/driver.ts";
import { sqlitePath } from "../connection/sqlite-path.ts";
import { checkBackup } from "./check.ts";
import { copyDatabase } from "./copy-rows.ts";
import { valuesOf } from "./shape.ts";

const jobSchema = z.object({
  url: z.string(),
  file: z.string(),
  copyId: z.int(),
  serial: z.int(),
  toRestore: z.boolean(),
});
export type Job = z.infer<typeof jobSchema>;

/** A backup always leaves this much of the disk for the games. */
const SPARE_BYTES = 50 * 2 ** 20;
const PAGE_BYTES = 4096;

function roomFor(file: string): number {
  const { bavail, bsize } = statfsSync(dirname(file));
  return bavail * bsize - SPARE_BYTES;
}

function copySqlite(path: string, file: string): void {
  if (!existsSync(path)) throw new Error(`there is no database at ${path}`);
  const database = new Libsql(path, { timeout: 10_000 });
  const [bytes] = valuesOf(
    database,
    "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
  );
  if (Number(bytes) > roomFor(file)) throw new Error("the disk is too full");
  database.exec(`VACUUM INTO '${file.replaceAll("'", "''")}'`);
}

/** It reads through the bot's own driver, so any address that the bot can use will do. */
async function copyPostgresql(url: string, file: string): Promise<void> {
  const { inSnapshot } = await import("../connection/postgresql.ts");
  const { driver: sqlite } = await import("../connection/sqlite.ts");
  const draft = `${file}.draft`;
  const mostPages = Math.max(1, Math.floor(roomFor(file) / 2 / PAGE_BYTES));
  await inSnapshot(url, (from) =>
    sqlite.inSession(`file:${draft}`, async (to) => {
      await to.executeScript(`PRAGMA max_page_count = ${mostPages}`);
      await copyDatabase(from, to);
    }),
  );
  copySqlite(draft, file);
}

try {
  const { url, file, copyId, serial, toRestore } = jobSchema.parse(
    await json(process.stdin),
  );
  if (url.startsWith("file:")) copySqlite(sqlitePath(url), file);
  else await copyPostgresql(url, file);
  new Libsql(file).exec(
    `PRAGMA user_version = ${copyId}; PRAGMA application_id = ${serial}`,
  );
  const { isLater } = checkBackup(file);
  if (isLater && toRestore)
    throw new Error("a later release of Plutocrat made it");
} catch (error) {
  console.log(reasonFor(error));
  process.exitCode = 1;
}
