import { expect, test } from "vitest";
import {
  briefRest,
  TokenRejected,
  waitBeforeLogin,
} from "../../../src/discord/connection/login.ts";
import { DAY, MINUTE } from "../../../src/tables/model/time.ts";
import { Scene } from "../../harness/scenes.ts";
import { openWorld, type World } from "../../harness/world.ts";

const logged = (world: World, words: string | RegExp) =>
  world.log.filter((line) => line.match(words));

test("an Entry Point command is kept", async () => {
  const world = await openWorld({
    prepare: async ({ discord }) => discord.enableActivities(),
  });
  const names = world.discord.commands.map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(["launch", "game"]));
});

test.each([
  [{ refuse: "entryPointRemoved" }],
  ["server-error"],
  [{ banSeconds: 3600 }],
] as const)(
  "when registering meets %j, the bot warns and runs with the commands that exist",
  async (fault) => {
    const world = await openWorld();
    world.discord.faults.next("putCommands", fault, 9);
    await world.restart();
    expect(logged(world, "could not be registered")).toHaveLength(1);
    const help = await world.ann.command(world.channel, "help");
    expect(help.tappableCommands).not.toEqual([]);
  },
);

test("a setting that keeps commands from the bot is warned of at the start", async () => {
  const world = await openWorld({
    prepare: async ({ discord }) =>
      discord.setApplication({ interactions_endpoint_url: "https://a.test" }),
  });
  expect(logged(world, "clear Interactions Endpoint URL")).toHaveLength(1);
});

test("a bot that is restarted for ever never uses up a day's logins", async () => {
  const { discord } = await openWorld();
  const rest = briefRest(discord);
  const waitAt = async (identifies: number) => {
    discord.gateway.identifies = identifies;
    return (await waitBeforeLogin(rest, 1)).waitMs;
  };
  expect(await waitAt(99)).toBe(0);
  expect(await waitAt(100)).toBeGreaterThan(DAY / 900);
  expect([await waitAt(998), await waitAt(1000)]).toEqual([DAY, DAY]);
});

test("a start after many logins says why it waits, and logs in only afterwards", async () => {
  const world = await openWorld();
  const { gateway } = world.discord;
  Object.assign(gateway, { identifies: 500, resetAfterMs: 100_000 });
  const started = world.restart();
  await expect.poll(() => logged(world, "500 times today")).toHaveLength(1);
  expect(gateway.identifies).toBe(500);
  await started;
  expect(gateway.identifies).toBe(501);
});

test("a 429 at login is logged with its cause and its end", async () => {
  const world = await openWorld();
  world.discord.faults.next("getGateway", { banSeconds: 1 });
  await world.restart();
  expect(logged(world, /until 20\d\d-.*Z: .*machine's address/)).toHaveLength(
    1,
  );
});

test("reconnects and rate limits are logged, with no interaction's token", async () => {
  const world = await openWorld();
  world.discord.gateway.drop();
  world.discord.faults.next("respond", "rate-limit");
  await world.ann.command(world.channel, "help");
  await world.stop();
  for (const words of ["Lost the connection", "Reconnected", "sent too many"])
    expect(logged(world, words), words).toHaveLength(1);
  expect(logged(world, "token-")).toEqual([]);
});

test("one 401 on a post stops nothing, and a token that is reset stops the bot", async () => {
  const world = await openWorld();
  await world.stop();
  const bot = await world.start();
  const s = await new Scene(world).lobby({ game: "football" });
  world.discord.faults.next("createMessage", { refuse: "unauthorized" });
  await s.say(s.ann, "game start");
  await world.pass(MINUTE);
  expect(s.awaited).toHaveLength(1);
  await expect.poll(() => logged(world, "carrying on")).toHaveLength(1);

  world.discord.resetToken();
  await s.say(s.ann, "table", { share: true });
  expect(await bot.cutOff).toBeInstanceOf(TokenRejected);
  world.errors.length = 0;
  world.discord.refusals.length = 0;
});

test("a second copy on the same token is named in the log", async () => {
  const world = await openWorld();
  await world.start();
  await world.ann.command(world.channel, "help");
  await expect.poll(() => logged(world, "a second copy")).toHaveLength(1);
  world.discord.refusals.length = 0;
});
