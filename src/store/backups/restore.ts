import { existsSync, realpathSync, statSync } from "node:fs";
import { copyFile, rename, rm } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import Libsql from "libsql";
import { DateTime } from "luxon";
import { type Driver, reasonFor } from "../connection/driver.ts";
import { appliedMigrations } from "../connection/migrations.ts";
import { driver as sqlite } from "../connection/sqlite.ts";
import { lockOutBots } from "../connection/sqlite-lock.ts";
import { sqlitePath } from "../connection/sqlite-path.ts";
import { loadDriver, providerOf } from "../database.ts";
import { withScratch, writeCopy } from "./backup.ts";
import { copyDatabase } from "./copy-rows.ts";
import { BackupFolder } from "./folder.ts";
import { ForgottenList } from "./forgotten.ts";
import { readHeader } from "./header.ts";
import { lacksNothing } from "./moving.ts";
import { modelsAfter } from "./shape.ts";

const MOST_GB = 64;
const IN_USE =
  "the bot is running, or another program is using its database. Stop it, and try again";

export interface Restored {
  /** Where the database that was replaced is now, if there was one. */
  readonly setAside: string | null;
  /** Nothing has been played since the backup, so no table will speak of it. */
  readonly isMove: boolean;
}

interface Restoring {
  readonly url: string;
  /** A checked copy of the backup. */
  readonly copy: string;
  readonly folder: BackupFolder;
  readonly isMove: boolean;
}

/** Puts a backup in place of the database, whole or not at all. */
export async function restoreBackup(
  url: string,
  file: string,
  folderPath: string,
): Promise<Restored> {
  const folder = new BackupFolder(folderPath);
  const isSqlite = providerOf(url) === "sqlite";
  try {
    await requireBackupFile(file);
    if (await (await loadDriver(providerOf(url))).isInUse(url))
      throw new Error(IN_USE);
    const isMove = await lacksNothing(file, folder.path);
    const beside = isSqlite ? realPath(url) : join(folder.path, "restore");
    return await withScratch(beside, async (copy) => {
      const source = `file:${resolve(file)}`;
      await writeCopy(source, copy, { toRestore: true }).catch(
        (error: unknown) => {
          throw new Error(
            `${file} cannot be used, because ${reasonFor(error)}`,
          );
        },
      );
      await new ForgottenList(folder.path).merge(
        new ForgottenList(dirname(file)),
      );
      const replace = isSqlite ? replaceSqlite : replacePostgresql;
      return { isMove, setAside: await replace({ url, copy, folder, isMove }) };
    });
  } catch (error) {
    throw new Error(`Nothing was restored: ${reasonFor(error)}.`);
  }
}

async function requireBackupFile(file: string): Promise<void> {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found?.isFile()) throw new Error(`there is no file at ${resolve(file)}`);
  if (found.size > MOST_GB * 2 ** 30)
    throw new Error(`${file} is over ${MOST_GB} GB, the limit`);
  const { format } = await readHeader(file);
  if (format === "pg_dump")
    throw new Error(
      `${file} was made by pg_dump. Load it into an empty database with \`pg_restore --no-owner --single-transaction --dbname=URL FILE\``,
    );
  if (format === "unknown") throw new Error(`${file} is not a backup`);
}

function realPath(url: string): string {
  const path = sqlitePath(url);
  return existsSync(path) ? realpathSync(path) : path;
}

function timeLabel(): string {
  return DateTime.now().toFormat("yyyy-MM-dd-HHmmss-SSS", { locale: "en" });
}

/** The bot notices a restore by a change of copy id, so a move hides the change. */
function hideRestore({ copyIdQuery }: Driver): string {
  return `UPDATE "Timeline" SET "copyId" = (${copyIdQuery})`;
}

function runOn(path: string, sql: string): void {
  const database = new Libsql(path);
  try {
    database.exec(sql);
  } finally {
    database.close();
  }
}

async function replaceSqlite(restoring: Restoring): Promise<string | null> {
  const { url, copy, folder, isMove } = restoring;
  const path = realPath(url);
  if (isMove) runOn(copy, hideRestore(sqlite));
  const unlock = lockOutBots(url);
  if (!unlock) throw new Error(IN_USE);
  try {
    const setAside = existsSync(path)
      ? await setSqliteAside(path, folder)
      : null;
    // A write-ahead log that outlived its database would ruin the next one.
    for (const end of ["-wal", "-shm"]) await rm(path + end, { force: true });
    await rename(copy, path);
    return setAside;
  } finally {
    unlock();
  }
}

async function setSqliteAside(
  path: string,
  folder: BackupFolder,
): Promise<string> {
  try {
    // From here on the file is whole without its log, wherever this process is killed.
    runOn(path, "PRAGMA wal_checkpoint(TRUNCATE)");
    return await folder.add(`file:${path}`, `replaced-${timeLabel()}`);
  } catch {
    // It cannot be read, so it is kept byte for byte.
    const aside = `${path}.replaced-${timeLabel()}`;
    for (const end of ["", "-wal"])
      if (existsSync(path + end)) await copyFile(path + end, aside + end);
    return aside;
  }
}

async function replacePostgresql(restoring: Restoring): Promise<string | null> {
  const { url, copy, folder, isMove } = restoring;
  const driver = await loadDriver("postgresql");
  return driver.inSession(url, async (to) => {
    if (await driver.isInUse(url)) throw new Error(IN_USE);
    const old = modelsAfter(await appliedMigrations(to));
    const setAside =
      old.length > 0 ? await folder.add(url, `replaced-${timeLabel()}`) : null;
    const tables = ["_prisma_migrations", ...old.map(({ name }) => name)];
    await to.executeScript(`DROP TABLE IF EXISTS "${tables.join('", "')}"`);
    await sqlite.inSession(`file:${copy}`, (from) => copyDatabase(from, to));
    if (isMove) await to.executeScript(hideRestore(driver));
    return setAside;
  });
}
