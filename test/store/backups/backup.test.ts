import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { backUp } from "../../../src/store/backups/backup.ts";
import { backUpByHand } from "../../../src/store/backups/moving.ts";
import { restoreBackup } from "../../../src/store/backups/restore.ts";
import { postgresServer } from "../../harness/database.ts";
import {
  emptyDatabase,
  opened,
  profile,
  userIds,
} from "../connection/opened.ts";
import { unusedFile } from "./samples.ts";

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

  await restoreBackup(restoredUrl, file, dirname(file));
  const restored = await opened(restoredUrl);
  await restored.prisma.profile.create(profile("later"));
  expect(await userIds(restored)).toEqual(["committed", "later"]);
});

test("a backup never replaces a file", async () => {
  const file = await unusedFile();
  writeFileSync(file, "precious");
  await expect(
    backUpByHand(await emptyDatabase(), file, dirname(file)),
  ).rejects.toThrow("already exists");
  expect(readFileSync(file, "utf8")).toBe("precious");
});

test("a missing database gives no backup, not an empty one", async () => {
  const file = await unusedFile();
  await expect(
    backUp(`${await emptyDatabase()}_missing`, file),
  ).rejects.toThrow(
    /^No backup was made: .*no database (at .*_missing|of that name)/,
  );
  expect(readdirSync(dirname(file))).toEqual([]);
});

const tlsUser = process.env.TEST_POSTGRES_TLS_USER;

async function overTls(query: string): Promise<string> {
  const url = new URL(await emptyDatabase());
  url.username = tlsUser;
  url.search = query;
  return url.href;
}

test
  .runIf(postgresServer && tlsUser)
  .each([
    "sslmode=verify-full",
    "sslmode=no-verify",
    "sslmode=verify-full&schema=public&connection_limit=5",
    "ssl=true",
  ])("PostgreSQL at an address with ?%s is backed up", async (query) => {
  const [url, file] = [await overTls(query), await unusedFile()];
  await (await opened(url)).prisma.profile.create(profile("ann"));
  await backUp(url, file);
  expect(await userIds(await opened(`file:${file}`))).toEqual(["ann"]);
});

test.runIf(postgresServer && tlsUser)(
  "an address that the server refuses gives no backup, and its password is not shown",
  async () => {
    const url = await overTls("sslmode=disable");
    const error = await backUp(url, await unusedFile()).catch(String);
    expect(error).toContain("No backup was made");
    expect(error).not.toContain(new URL(url).password);
  },
);
