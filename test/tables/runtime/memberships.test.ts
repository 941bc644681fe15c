import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../src/tables/model/time.ts";
import { shardOf } from "../../../src/tables/runtime/uptime.ts";
import { Scene } from "../../harness/scenes.ts";
import { openWorld, type World } from "../../harness/world.ts";

async function withTable(settings = {}) {
  const world = await openWorld(settings);
  const s = await new Scene(world).game({
    game: "football",
    "turn-time": "24h",
  });
  await heard(world);
  return { s, world, guild: world.guild };
}

/** Waits until the bot has all that the gateway has sent it, and has looked. */
async function heard(world: World) {
  await world.after(world.cat.command(world.cat.dmChannel, "help"));
  await world.after(world.clock.tick());
}

const tablesIn = async (world: World) =>
  (await world.prisma()).table.count({ where: { guildId: world.guild.id } });

const counting = async (world: World) =>
  (await world.prisma()).membership.count({
    where: { goneFor: { not: null } },
  });

const removals = {
  "as it runs": async (world: World) => {
    world.guild.removeBot();
    await heard(world);
  },
  "while it is down": async (world: World) => {
    await world.stop();
    world.guild.removeBot();
    await world.start();
  },
  "before it kept a list of servers": async (world: World) => {
    await new Scene(world, world.discord.addGuild()).lobby({
      game: "football",
    });
    await world.stop();
    await (await world.prisma()).membership.deleteMany();
    world.guild.removeBot();
    await world.start();
  },
};

test.each(Object.keys(removals))(
  "a server that removes the bot %s is erased after 30 days",
  async (when) => {
    const { world } = await withTable();
    await removals[when](world);
    await world.pass(15 * DAY, 5 * DAY);
    await world.restart();
    await world.pass(15 * DAY - HOUR, 5 * DAY);
    expect(await tablesIn(world)).toBe(1);
    await world.pass(HOUR);
    expect(await tablesIn(world)).toBe(0);
    expect(await counting(world)).toBe(0);
  },
);

test("a server that has the bot back in time finds its game as it was, and the count begins anew", async () => {
  const { s, world, guild } = await withTable();
  const { awaited } = s;
  const { play } = await world.saved(s.channel);
  await removals["as it runs"](world);
  await world.pass(29 * DAY, 5 * DAY);
  guild.restore();
  await heard(world);
  expect(await world.saved(s.channel)).toMatchObject({ play, pause: null });
  expect(s.awaited).toEqual(awaited);
  await removals["as it runs"](world);
  await world.pass(29 * DAY, 5 * DAY);
  expect(await tablesIn(world)).toBe(1);
});

test("a clock that is a year ahead brings no erasure forward", async () => {
  const { world } = await withTable();
  await removals["as it runs"](world);
  world.clock.time += 365 * DAY;
  await world.after(world.clock.tick(true));
  await world.pass(2 * HOUR);
  await world.restart(365 * DAY);
  await world.pass(MINUTE);
  expect(await tablesIn(world)).toBe(1);
});

test("an outage never starts the count", async () => {
  const { world, guild } = await withTable();
  guild.startOutage();
  await heard(world);
  await world.pass(31 * DAY, 5 * DAY);
  expect([await counting(world), await tablesIn(world)]).toEqual([0, 1]);
});

test("another shard's server never starts the count", async () => {
  const { world, guild } = await withTable();
  await world.stop();
  const other = String(1 - shardOf(guild.id, 2));
  await world.start({ SHARD_COUNT: "2", SHARD_IDS: other });
  await world.pass(31 * DAY, 5 * DAY);
  expect([await counting(world), await tablesIn(world)]).toEqual([0, 1]);
});

test.each([true, false])(
  "a start with another application's token never starts the count (servers listed: %s)",
  async (listed) => {
    const { world } = await withTable();
    await world.stop();
    if (!listed) await (await world.prisma()).membership.deleteMany();
    const stranger = await openWorld({ startsAt: "2027-01-12T12:00:00Z" });
    await stranger.stop();
    await stranger.start({ DATABASE_URL: world.database.url });
    await stranger.pass(31 * DAY, 5 * DAY);
    stranger.discord.refusals.splice(0);
    expect([await counting(world), await tablesIn(world)]).toEqual([0, 1]);
  },
);

test("a removal while the gateway is down is noticed at the next session", async () => {
  const { world, guild } = await withTable();
  world.discord.gateway.drop({ resumable: false });
  guild.removeBot();
  await expect
    .poll(() => world.clock.tick().then(() => counting(world)), {
      timeout: 20_000,
    })
    .toBe(1);
});
