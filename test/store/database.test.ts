import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import {
  emptyDatabase,
  opened,
  profile,
  userIds,
} from "./connection/opened.ts";

test("what was saved is there at the next start", async () => {
  const url = await emptyDatabase();
  const first = await opened(url);
  const draft = {
    key: "k",
    data: "£ 🪓 '; --",
    usedAt: new Date("2031-02-03T04:05:06.789Z"),
  };
  await first.prisma.draft.create({ data: draft });
  await first.close();
  expect(await (await opened(url)).prisma.draft.findMany()).toEqual([draft]);
});

test("a query from outside neither sees an open transaction nor is undone with it", async () => {
  const database = await opened(await emptyDatabase());
  let outside: Promise<unknown[]> | undefined;
  const doomed = database.prisma.$transaction(async (inside) => {
    await inside.profile.create(profile("inside"));
    outside = Promise.all([
      database.prisma.profile.count({ where: { userId: "inside" } }),
      database.prisma.profile.create(profile("outside")),
    ]);
    await sleep(30);
    throw new Error("undo");
  });
  await expect(doomed).rejects.toThrow("undo");
  expect((await outside)?.[0]).toBe(0);
  expect(await userIds(database)).toEqual(["outside"]);
});

test("transactions made at once, through two connections, queue and all succeed", async () => {
  const url = await emptyDatabase();
  const both = [await opened(url), await opened(url)];
  await Promise.all(
    Array.from({ length: 40 }, (_, n) =>
      both[n % 2].prisma.$transaction(async (inside) => {
        await inside.profile.count();
        await sleep(1);
        await inside.profile.create(profile(String(n)));
      }),
    ),
  );
  expect(await both[0].prisma.profile.count()).toBe(40);
});

test("a broken constraint has the same code on both databases, and leaves it usable", async () => {
  const database = await opened(await emptyDatabase());
  const { prisma } = database;
  await prisma.profile.create(profile("a"));
  await expect(prisma.profile.create(profile("a"))).rejects.toMatchObject({
    code: "P2002",
  });
  await expect(
    prisma.entry.create({ data: { tableId: "none", number: 1, data: "" } }),
  ).rejects.toMatchObject({ code: "P2003" });
  await prisma.profile.create(profile("b"));
  expect(await userIds(database)).toEqual(["a", "b"]);
});
