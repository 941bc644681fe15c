import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { createSqliteDatabase } from "../../demo/temporary-database.ts";
import { SetupError } from "../../src/app/config.ts";
import { openStorage } from "../../src/app/storage.ts";
import { BackupFolder } from "../../src/store/backups/folder.ts";
import { backUpByHand } from "../../src/store/backups/moving.ts";
import { restoreBackup } from "../../src/store/backups/restore.ts";
import {
  migrate,
  migrationNames,
} from "../../src/store/connection/migrations.ts";
import { sqlitePath } from "../../src/store/connection/sqlite-path.ts";
import {
  inspectDatabase,
  loadDriver,
  providerOf,
} from "../../src/store/database.ts";
import { unusedFile } from "../store/backups/samples.ts";
import { emptyDatabase, userIds } from "../store/connection/opened.ts";

/** A database as version 0.1.0 left it, and how to start on it. */
async function earlier(create?) {
  const url = await emptyDatabase(create);
  const driver = await loadDriver(providerOf(url));
  await driver.inSession(url, async (session) => {
    await migrate(session, migrationNames(providerOf(url)).slice(0, 5));
    await session.executeScript(`INSERT INTO "Profile" VALUES ('ann', '{}')`);
  });
  const folder = join(dirname(await unusedFile()), "backups");
  const logger = { info: vi.fn(), warn: vi.fn(), error: vi.fn() };
  const start = async (databaseUrl = url) => {
    const backups = { folder, beforeUpgrade: true };
    const database = await openStorage({ databaseUrl, backups }, logger);
    const found = await userIds(database);
    await database.close();
    return found;
  };
  return { url, folder, logger, start };
}

const BEFORE_UPGRADE = "plutocrat-before-upgrade-0006.db";

test("a private backup is made before a migration, and restoring it undoes the migration", async () => {
  const { url, folder, start } = await earlier();
  await start();
  await start();
  expect(readdirSync(folder)).toEqual([BEFORE_UPGRADE]);
  if (process.platform !== "win32")
    expect(statSync(folder).mode & 0o777).toBe(0o700);
  await restoreBackup(url, join(folder, BEFORE_UPGRADE), folder);
  expect((await inspectDatabase(url)).pending[0]).toMatch(/^0006/);
  expect(await start()).toEqual(["ann"]);
});

test("a backup leaves a nearly full disk to the games, which start without it", async () => {
  const { folder, logger, start } = await earlier();
  const fullDisk = `${await unusedFile()}.mjs`;
  writeFileSync(
    fullDisk,
    `import fs from "node:fs";
    fs.statfsSync = () => ({ bavail: 40, bsize: 2 ** 20 });
    (await import("node:module")).syncBuiltinESMExports();`,
  );
  vi.stubEnv("NODE_OPTIONS", `--import ${pathToFileURL(fullDisk)}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await start()).toEqual(["ann"]);
  expect(logger.error.mock.calls[0][0].err.message).toMatch(/disk is .*full/);
  expect(readdirSync(folder)).toEqual([]);
});

test("a damaged database is refused with the newest backup that is still good", async () => {
  const { url, folder, start } = await earlier(createSqliteDatabase);
  const backups = new BackupFolder(folder);
  await backups.add(url, "2028-01-01");
  const good = await backups.add(url, "2027-01-02");
  for (const file of [await backups.add(url, "2027-01-03"), sqlitePath(url)])
    writeFileSync(file, readFileSync(file).fill(7, 20_000, 60_000));
  await expect(start()).rejects.toThrow(
    new SetupError(
      `The database is damaged. To go back to the newest good backup, run \`plutocrat restore "${good}"\`.`,
    ),
  );
});

test("a backup that was made by hand counts as the newest, and is never pruned", async () => {
  const { url, folder } = await earlier(createSqliteDatabase);
  const backups = new BackupFolder(folder);
  await backups.add(url, "2027-01-01");
  await backUpByHand(url, `${folder}/move.db`, folder);
  expect(await backups.newestGood()).toBe(`${folder}/move.db`);
  for (let day = 2; day <= 9; day++) await backups.add(url, `2027-01-0${day}`);
  await backups.prune();
  expect(await backups.newestGood()).toContain("2027-01-09");
  expect(readdirSync(folder)).toContain("move.db");
});

test("a start on an empty database points out that there is a backup, and keeps it for good", async () => {
  const { url, folder, logger, start } = await earlier();
  await start();
  expect(await start(await emptyDatabase())).toEqual([]);
  const kept = BEFORE_UPGRADE.replace("plutocrat-", "plutocrat-kept-");
  expect(logger.warn.mock.calls[0][0]).toContain(kept);
  const backups = new BackupFolder(folder);
  for (let day = 1; day <= 8; day++) await backups.add(url, `2027-01-0${day}`);
  await backups.prune();
  expect(readdirSync(folder)).toContain(kept);
});

test("a database is not migrated when its backup fails for any other reason", async () => {
  const { url, folder, start } = await earlier();
  writeFileSync(folder, "A file is in the folder's way");
  const refusal = await start().catch((error) => error);
  expect(refusal).toBeInstanceOf(SetupError);
  expect(refusal.message).toMatch(
    /^No backup was made: .*not upgraded.*BACKUP_DIR/,
  );
  expect((await inspectDatabase(url)).pending[0]).toMatch(/^0006/);
});
