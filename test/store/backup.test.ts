import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { createSqliteDatabase } from "../../demo/temporary-database.ts";
import { backUp } from "../../src/store/backup.ts";
import { sqlitePath } from "../../src/store/connection/sqlite-path.ts";
import {
  emptyDatabase,
  opened,
  profile,
  userIds,
} from "./connection/opened.ts";

const unusedFile = async () =>
  sqlitePath(await emptyDatabase(createSqliteDatabase));

/** The steps that docs/hosting.md gives. */
function restore(file: string, url: string) {
  if (url.startsWith("file:")) copyFileSync(file, sqlitePath(url));
  else
    execFileSync("pg_restore", [
      "--no-owner",
      "--single-transaction",
      `--dbname=${url}`,
      file,
    ]);
}

test("a backup made during a transaction restores what was committed, and only that", async () => {
  const [url, restoredUrl, file] = [
    await emptyDatabase(),
    await emptyDatabase(),
    await unusedFile(),
  ];
  const { prisma } = await opened(url);
  await prisma.profile.create(profile("committed"));
  await prisma.$transaction(async (inside) => {
    await inside.profile.create(profile("in hand"));
    await backUp(url, file);
  });
  expect(await prisma.profile.count()).toBe(2);
  if (process.platform !== "win32")
    expect(statSync(file).mode & 0o777).toBe(0o600);

  restore(file, restoredUrl);
  const restored = await opened(restoredUrl);
  await restored.prisma.profile.create(profile("later"));
  expect(await userIds(restored)).toEqual(["committed", "later"]);
});

test("a backup never replaces a file", async () => {
  const file = await unusedFile();
  writeFileSync(file, "precious");
  await expect(backUp(await emptyDatabase(), file)).rejects.toThrow(
    "already exists",
  );
  expect(readFileSync(file, "utf8")).toBe("precious");
});

test("a missing database gives no backup, not an empty one", async () => {
  const file = await unusedFile();
  await expect(
    backUp(`${await emptyDatabase()}_missing`, file),
  ).rejects.toThrow(/^No backup was made: .*_missing/);
  expect(readdirSync(dirname(file))).toEqual([]);
});
