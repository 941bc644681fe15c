import { execFileSync } from "node:child_process";
import { GatewayCloseCodes } from "discord.js";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { type Build, buildBot } from "../harness/bot-process.ts";
import { postgresServer } from "../harness/database.ts";
import {
  bothGames,
  firstMove,
  movesBy,
  nearDeadline,
  offerTo,
  timesTold,
} from "../harness/tables.ts";
import { openWorld } from "../harness/world.ts";

let build: Build;
beforeAll(async () => {
  build = await buildBot();
});
afterAll(() => build.remove());

/** A table of each game, and the built bot serving them from a process of its own. */
async function inOwnProcess() {
  const world = await openWorld({ startsAt: new Date().toISOString() });
  const scenes = await bothGames(world);
  await world.stop();
  for (const { channel } of scenes) channel.denyBot("AttachFiles");
  const bot = build.launch({
    ...world.discord.env,
    DATABASE_URL: world.database.url,
  });
  onTestFinished(async () => void (await bot.kill()));
  return { world, scenes, bot: await bot.whenReady() };
}

test("after a kill with a decision and an offer open, hands, old buttons and deadlines all work", async () => {
  const { world, scenes, bot } = await inOwnProcess();
  const open = [];
  for (const s of scenes) {
    await offerTo(s, s.ann, s.bob);
    const offer = await world.discord.until(() =>
      s.channel.messages.find(({ buttons }) => buttons[0]?.label === "Accept"),
    );
    const hand = (await s.say(s.bob, "hand")).embeds.at(-2);
    open.push({ s, offer, hand, ...(await firstMove(s)) });
  }
  expect(await bot.kill("SIGKILL")).toBe("SIGKILL");

  world.clock.time = Date.now();
  await world.start();
  for (const { s, offer, hand, click } of open) {
    expect((await s.say(s.bob, "hand")).embeds.at(-2)).toEqual(hand);
    expect((await s.press(s.bob, offer, "Accept")).text).toContain(
      "It's a deal",
    );
    expect((await click()).notice).toMatch(/^✅/);
  }
  await nearDeadline(world);
  await world.pass(2 * 60_000);
  for (const s of scenes)
    expect(timesTold(s, "ran out of time")).toBeGreaterThan(0);
});

test("after a kill with a football trade on offer, it can be accepted, once", async () => {
  const { world, scenes, bot } = await inOwnProcess();
  const [, s] = scenes;
  await s.play(s.ann, "offer bob £2m");
  const notice = await world.discord.until(() =>
    s.channel.messages.find(({ buttons }) => buttons[0]?.label === "Accept"),
  );
  const stale = notice.snapshot();
  const panel = await s.tap(s.bob, notice, "Accept");
  expect(await bot.kill("SIGKILL")).toBe("SIGKILL");

  world.clock.time = Date.now();
  await world.start();
  expect((await s.press(s.bob, panel, "Confirm")).notice).toMatch(
    /^✅ 🤝 Done deal/,
  );
  expect((await s.press(s.bob, stale, "Accept")).notice).toContain(
    "answered already",
  );
  expect((await world.saved(s.channel)).play?.state).toMatchObject({
    offers: [],
    owners: [{ cash: 148e6 }, { cash: 152e6 }],
  });
});

test("a token that is reset stops the bot, with the status that tells a service manager not to restart it", async () => {
  const { world, bot } = await inOwnProcess();
  world.discord.gateway.drop({ code: GatewayCloseCodes.AuthenticationFailed });
  expect(await bot.ended).toBe(78);
  expect(bot.errors).toEqual([
    expect.stringContaining("Discord rejected DISCORD_TOKEN"),
  ]);
});

// One process for both, since starting one is most of the cost. Windows has no SIGTERM.
test.skipIf(process.platform === "win32")(
  "a full disk changes nothing and is recovered from, and SIGTERM finishes the moves in hand",
  async () => {
    const { world, scenes, bot } = await inOwnProcess();
    const moves = await Promise.all(scenes.map(firstMove));

    if (process.platform === "linux" && !postgresServer) {
      const limitFiles = (bytes: string) =>
        execFileSync("prlimit", [
          `--pid=${bot.child.pid}`,
          `--fsize=${bytes}:`,
        ]);
      limitFiles("0");
      for (const { click } of moves)
        expect((await click()).text).toMatch(/nothing was changed.*try again/);
      limitFiles("unlimited");
      expect(bot.errors.splice(0)).not.toEqual([]);
    }

    // The signal comes while Discord holds both acknowledgements, so all the work is yet to do.
    let held = 0;
    const stopHolding = world.discord.faults.add(async ({ route }) => {
      if (route !== "respond") return undefined;
      if (++held === moves.length) bot.child.kill("SIGTERM");
      await bot.logged("Stopping");
      return undefined;
    });
    const replies = await Promise.all(moves.map(({ click }) => click()));
    stopHolding();
    expect(await bot.ended).toBe(0);
    expect(replies.map(({ notice }) => [...notice][0])).toEqual(["✅", "✅"]);
    for (const s of scenes) expect(await movesBy(s, "player")).toBe(1);
    expect(await (await world.prisma()).post.count()).toBe(0);
  },
);
