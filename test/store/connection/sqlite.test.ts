import { copyFileSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import Libsql from "libsql";
import { expect, test, vi } from "vitest";
import { createSqliteDatabase } from "../../../demo/temporary-database.ts";
import { sqlitePath } from "../../../src/store/connection/sqlite-path.ts";
import { openDatabase } from "../../../src/store/database.ts";
import { emptyDatabase, opened, profile, userIds } from "./opened.ts";

const emptyFile = () => emptyDatabase(createSqliteDatabase);

test("a missing folder is made, whichever way the URL spells it", async () => {
  const path = `${sqlitePath(await emptyFile())} 100%/deeper/bot.db`;
  await (await opened(`file:${path}`)).prisma.profile.create(profile("a"));
  expect(await userIds(await opened(pathToFileURL(path).href))).toEqual(["a"]);
});

test("a file that is no database is refused in a sentence", async () => {
  const url = await emptyFile();
  writeFileSync(sqlitePath(url), "Dear diary. ".repeat(100));
  await expect(openDatabase(url)).rejects.toThrow("The database is damaged.");
});

test("transactions keep the write-ahead log and full sync", async () => {
  const { prisma } = await opened(await emptyFile());
  await prisma.$transaction([prisma.profile.count()]);
  const [[{ journal_mode }], [{ synchronous }]] = await prisma.$transaction([
    prisma.$queryRaw`PRAGMA journal_mode`,
    prisma.$queryRaw`PRAGMA synchronous`,
  ]);
  expect([journal_mode, Number(synchronous)]).toEqual(["wal", 2]);
});

test.runIf(existsSync("/proc/self/fd"))("descriptors stay level", async () => {
  const { prisma } = await opened(await emptyFile());
  const before = readdirSync("/proc/self/fd").length;
  for (let n = 0; n < 50; n++) {
    await prisma.$transaction((inside) =>
      inside.profile.create(profile(String(n))),
    );
  }
  expect(readdirSync("/proc/self/fd").length).toBeLessThanOrEqual(before);
});

test("a failed COMMIT saves nothing and leaves the database usable", async () => {
  const database = await opened(await emptyFile());
  const failing = database.prisma.$transaction(async (inside) => {
    await inside.$executeRaw`PRAGMA defer_foreign_keys = ON`;
    await inside.entry.create({
      data: { tableId: "none", number: 1, data: "" },
    });
    await inside.profile.create(profile("lost"));
  });
  await expect(failing).rejects.toThrow(/foreign key/i);
  await database.prisma.$transaction((inside) =>
    inside.profile.create(profile("kept")),
  );
  expect(await userIds(database)).toEqual(["kept"]);
});

test("a write waits for another program's lock without stopping the event loop", async () => {
  const url = await emptyFile();
  const database = await opened(url);
  const other = new Libsql(sqlitePath(url));
  other.exec("BEGIN IMMEDIATE");
  const writes = Promise.all([
    database.prisma.profile.create(profile("alone")),
    database.prisma.$transaction((inside) =>
      inside.profile.create(profile("inside")),
    ),
  ]);
  await sleep(100);
  other.exec("ROLLBACK");
  other.close();
  await writes;
  expect(await userIds(database)).toEqual(["alone", "inside"]);
});

test("a lock that outlasts the wait fails the write, and the next one works", async () => {
  const url = await emptyFile();
  const database = await opened(url);
  const other = new Libsql(sqlitePath(url));
  other.exec("BEGIN IMMEDIATE");
  let now = performance.now();
  const clock = vi
    .spyOn(performance, "now")
    .mockImplementation(() => (now += 4000));
  await expect(
    database.prisma.profile.create(profile("lost")),
  ).rejects.toThrow();
  clock.mockRestore();
  other.close();
  await database.prisma.$transaction((inside) =>
    inside.profile.create(profile("kept")),
  );
  expect(await userIds(database)).toEqual(["kept"]);
});

test("a full database saves no part of a transaction, and works once there is room", async () => {
  const database = await opened(await emptyFile());
  const { prisma } = database;
  await prisma.$queryRaw`PRAGMA max_page_count = 1`;
  const tooBig = profile("big", "x".repeat(100_000));
  await expect(prisma.profile.create(tooBig)).rejects.toThrow(/full/);
  await expect(
    prisma.$transaction(async (inside) => {
      await inside.profile.create(profile("small"));
      await inside.profile.create(tooBig);
    }),
  ).rejects.toThrow(/full/);
  await prisma.$queryRaw`PRAGMA max_page_count = 100000`;
  await prisma.profile.create(tooBig);
  expect(await userIds(database)).toEqual(["big"]);
});

test("after closing, the main file alone holds everything and a query is an ordinary error", async () => {
  const [url, copy] = [await emptyFile(), await emptyFile()];
  const database = await opened(url);
  await database.prisma.profile.create(profile("a"));
  await database.close();
  copyFileSync(sqlitePath(url), sqlitePath(copy));
  expect(await userIds(await opened(copy))).toEqual(["a"]);
  await expect(userIds(database)).rejects.toThrow("closed");
});
