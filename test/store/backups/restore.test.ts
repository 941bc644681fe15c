import {
  existsSync,
  readdirSync,
  readFileSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import Libsql from "libsql";
import { expect, test } from "vitest";
import { createSqliteDatabase } from "../../../demo/temporary-database.ts";
import { backUp } from "../../../src/store/backups/backup.ts";
import { restoreBackup } from "../../../src/store/backups/restore.ts";
import {
  holdDatabase,
  inspectDatabase,
  openDatabase,
} from "../../../src/store/database.ts";
import {
  emptyDatabase,
  opened,
  profile,
  userIds,
} from "../connection/opened.ts";
import { everyRow, fillEveryModel, unusedFile } from "./samples.ts";

async function databaseWith(userId: string, create?) {
  const url = await emptyDatabase(create);
  const database = await openDatabase(url);
  await database.prisma.profile.create(profile(userId));
  await database.close();
  return url;
}

async function backupWith(userId: string) {
  const file = await unusedFile();
  await backUp(await databaseWith(userId, createSqliteDatabase), file);
  return file;
}

const restore = (url: string, file: string) =>
  restoreBackup(url, file, dirname(file));

// With TEST_POSTGRES_URL this goes from SQLite to PostgreSQL and back.
test("every row of every model comes through a move, and a move back", async () => {
  const source = await emptyDatabase(createSqliteDatabase);
  const original = await opened(source);
  const keys = Array.from({ length: 450 }, (_, n) => `${"aBé_"[n % 4]}'🪓${n}`);
  await fillEveryModel(original, keys);
  await original.prisma.table.updateMany({ data: { endedAt: null } });
  const [there, back] = [await unusedFile(), await unusedFile()];
  await backUp(source, there);

  const url = await emptyDatabase();
  expect((await restore(url, there)).setAside).toBeNull();
  const moved = await opened(url);
  expect(await everyRow(moved)).toEqual(await everyRow(original));
  await backUp(url, back);
  expect(await everyRow(await opened(`file:${back}`))).toEqual(
    await everyRow(original),
  );
  const data = { guildId: "new", from: new Date() };
  expect((await moved.prisma.serverOutage.create({ data })).id).toBe(451);
});

test("the database that is replaced is set aside, and can itself be restored", async () => {
  const url = await databaseWith("replaced");
  const { setAside } = await restore(url, await backupWith("restored"));
  const database = await openDatabase(url);
  expect(await userIds(database)).toEqual(["restored"]);
  await database.close();
  await restore(url, setAside);
  expect(await userIds(await opened(url))).toEqual(["replaced"]);
});

test("a restore is refused while a bot runs", async () => {
  const [url, file] = [await databaseWith("playing"), await backupWith("old")];
  const release = await holdDatabase(url);
  const running = await opened(url);
  await userIds(running);
  await expect(restore(url, file)).rejects.toThrow("the bot is running");
  release();
  expect(await userIds(running)).toEqual(["playing"]);
});

const run = (sql: string) => (file: string) => {
  const database = new Libsql(file);
  database.exec(sql);
  database.close();
};

const SPOILT: [string, (file: string) => void, RegExp][] = [
  ["empty", (file) => writeFileSync(file, ""), /is not a backup/],
  [
    "some other file",
    (file) => writeFileSync(file, "[".repeat(5e6)),
    /is not a backup/,
  ],
  [
    "pg_dump's",
    (file) => writeFileSync(file, "PGDMP"),
    /pg_restore --no-owner/,
  ],
  ["cut short", (file) => truncateSync(file, 30_000), /damaged/],
  [
    "overwritten in the middle",
    (file) => writeFileSync(file, readFileSync(file).fill(7, 8192, 40_000)),
    /damaged/,
  ],
  [
    "another program's",
    run("DROP TABLE _prisma_migrations"),
    /not a database of Plutocrat's/,
  ],
  [
    "endless in place of a table",
    run(`DROP TABLE Profile; CREATE VIEW Profile AS WITH RECURSIVE n(userId, data) AS
      (SELECT 1, 1 UNION ALL SELECT userId + 1, 1 FROM n) SELECT * FROM n`),
    /Profile is missing/,
  ],
  [
    "holding a huge value",
    run("UPDATE Profile SET data = hex(zeroblob(9000000))"),
    /over 16 MB/,
  ],
  [
    "a later release's",
    run(`INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at)
      VALUES ('later', '', '9999_later', CURRENT_TIMESTAMP)`),
    /a later release/,
  ],
];

test("a file that will not do is refused in a line, and nothing is changed", async () => {
  const url = await databaseWith("kept");
  const sound = readFileSync(await backupWith("old"));
  for (const [what, spoil, reason] of SPOILT) {
    const file = await unusedFile();
    writeFileSync(file, sound);
    spoil(file);
    const refusal = await restore(url, file).catch(({ message }) => message);
    expect(refusal, what).toMatch(reason);
    expect(refusal, what).toMatch(/^Nothing was restored: .{1,250}\.$/);
    expect(readdirSync(dirname(file)), what).toEqual(["test.db"]);
  }
  await expect(restore(url, await unusedFile())).rejects.toThrow("no file at");
  expect(await userIds(await opened(url))).toEqual(["kept"]);
});

// Elsewhere the file might really take that much of the disk.
test.runIf(process.platform === "linux")(
  "a file past the limit is refused unread",
  async () => {
    const file = await unusedFile();
    writeFileSync(file, "");
    truncateSync(file, 65 * 2 ** 30);
    await expect(restore(await emptyDatabase(), file)).rejects.toThrow(
      "over 64 GB",
    );
  },
);

test("a damaged database is called damaged, and a restore keeps it byte for byte", async () => {
  const [path, file] = [await backupWith("lost"), await backupWith("saved")];
  const damaged = readFileSync(path).fill(7, 8192, 40_000);
  writeFileSync(path, damaged);
  const { setAside } = await restore(`file:${path}`, file);
  expect(readFileSync(setAside).equals(damaged)).toBe(true);
  expect(existsSync(`${path}-wal`)).toBe(false);
  expect(await userIds(await opened(`file:${path}`))).toEqual(["saved"]);
  await expect(inspectDatabase(`file:${setAside}`)).rejects.toThrow(
    "The database is damaged.",
  );
});
