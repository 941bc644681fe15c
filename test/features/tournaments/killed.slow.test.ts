import { expect, test } from "vitest";
import { chunks } from "../../../src/discord/render/screen.ts";
import { MINUTE } from "../../../src/tables/model/time.ts";
import { buildBot } from "../../harness/bot-process.ts";
import { openWorld } from "../../harness/world.ts";
import { Club } from "./club.ts";

test("killed halfway through opening 60 tables, it opens each exactly once", {
  timeout: 300_000,
}, async () => {
  // The second bot runs on the real clock, and would wait for it to catch up with the first one's.
  const [world, build] = await Promise.all([
    openWorld({ startsAt: new Date(Date.now() - MINUTE).toISOString() }),
    buildBot(),
  ]);
  const club = new Club(world);
  club.channel.denyBot("AttachFiles");
  const people = club.members(300);
  await club.open({ "table-size": 5 });
  for (const batch of chunks(people, 30)) await club.signUp(batch);
  const [refused] = await club.signUp(club.members(1));
  expect(refused.text).toContain("full, with 300");
  await club.say("event start");
  await club.tick(14);
  await world.stop();

  const bot = build.launch({
    ...world.discord.env,
    DATABASE_URL: world.database.url,
  });
  // Discord makes the thread, and the bot never hears of it.
  const forget = world.discord.faults.add(async ({ route }) => {
    if (route === "createThread" && club.channel.threads.length === 30)
      await bot.kill();
    return undefined;
  });
  expect(await bot.ended).toBe("SIGKILL");
  await world.discord.until(() => club.channel.threads.length === 31);
  forget();
  await build.remove();

  world.clock.time = Math.max(world.clock.time, Date.now()) + MINUTE;
  await world.start();
  await club.tick(20);
  const { threads } = club.channel;
  expect(new Set(threads.map(({ name }) => name)).size).toBe(60);
  expect(threads).toHaveLength(60);
  expect(await (await world.prisma()).table.count()).toBe(60);
  const seated = await Promise.all(
    threads.map((thread) => club.playersAt(thread)),
  );
  expect(new Set(seated.flat())).toEqual(new Set(people));
  for (const thread of threads) {
    expect(club.sheet.text).toContain(`<#${thread.id}>`);
    expect(thread.memberIds.size).toBeGreaterThanOrEqual(5);
  }
});
