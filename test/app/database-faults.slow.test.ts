import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "pg";
import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/tables/model/time.ts";
import { postgresServer } from "../harness/database.ts";
import {
  bothGames,
  errors,
  firstMove,
  movesBy,
  nearDeadline,
} from "../harness/tables.ts";
import { openWorld, type World } from "../harness/world.ts";

/** PostgreSQL turns every connection away. SQLite has none to lose, so its tables vanish instead. */
async function setReachable(world: World, reachable: boolean) {
  if (!postgresServer) {
    for (const name of ["Table", "Deadline"]) {
      const [from, to] = reachable
        ? [`${name}Away`, name]
        : [name, `${name}Away`];
      await (await world.prisma()).$executeRawUnsafe(
        `ALTER TABLE "${from}" RENAME TO "${to}"`,
      );
    }
    return;
  }
  const name = new URL(world.database.url).pathname.slice(1);
  const server = new Client(postgresServer);
  await server.connect();
  await server.query(`ALTER DATABASE ${name} ALLOW_CONNECTIONS ${reachable}`);
  await server.query(
    "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = $1",
    [name],
  );
  await server.end();
}

test("can be locked for four seconds, and every click is still acknowledged within three", async () => {
  const world = await openWorld();
  const scenes = await bothGames(world);
  const moves = await Promise.all(scenes.map(firstMove));
  let answers = 0;
  const { replies } = await (await world.prisma()).$transaction(
    async (holder) => {
      await holder.table.updateMany({ data: { version: { increment: 1 } } });
      const replies = [];
      // The second click arrives while the bot is already waiting.
      for (const { click } of moves) {
        replies.push(click().finally(() => answers++));
        await sleep(500);
      }
      await sleep(3000);
      expect(answers).toBe(0);
      return { replies };
    },
  );
  for (const { notice, ackMs } of await Promise.all(replies)) {
    expect(notice).toMatch(/^✅/);
    expect(ackMs).toBeLessThan(3000);
  }
});

test("can go away for a day: nothing is changed, nobody loses time, and the bot recovers by itself", async () => {
  const world = await openWorld();
  await world.stop();
  const bot = await world.start();
  const scenes = await bothGames(world);
  await nearDeadline(world);
  const moves = await Promise.all(scenes.map(firstMove));

  await setReachable(world, false);
  for (const { person, click } of moves) {
    const { owner, text } = await click();
    expect([owner, text]).toEqual([
      person,
      expect.stringMatching(/nothing was changed.*try again/),
    ]);
  }
  await world.pass(DAY, 12 * HOUR);
  expect(await bot.health()).toEqual({
    database: false,
    gateway: true,
    backupAgeSeconds: null,
  });

  await setReachable(world, true);
  await world.pass(MINUTE / 2, MINUTE / 4);
  expect(await bot.health()).toEqual({
    database: true,
    gateway: true,
    backupAgeSeconds: null,
  });
  for (const { click } of moves) expect((await click()).notice).toMatch(/^✅/);
  for (const s of scenes)
    expect([await movesBy(s, "player"), await movesBy(s, "clock")]).toEqual([
      1, 0,
    ]);
  expect(errors(world)).toEqual([
    "Answering an interaction failed",
    "The database is not answering",
  ]);
});
