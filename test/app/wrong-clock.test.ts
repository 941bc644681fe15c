import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/tables/model/time.ts";
import { Club } from "../features/tournaments/club.ts";
import { Scene } from "../harness/scenes.ts";
import { openWorld, type World } from "../harness/world.ts";

const YEAR = 365 * DAY;

const JUMPS = [
  ["a year ahead", YEAR],
  ["an hour ahead", HOUR],
  ["a year behind", -YEAR],
] as const;

/** The system clock is wrong for a minute, and is then corrected. */
async function wrongBy(world: World, ms: number, meanwhile = async () => {}) {
  world.clock.time += ms;
  await world.after(world.clock.tick(ms > 0));
  await meanwhile();
  await world.pass(MINUTE, MINUTE / 4);
  world.clock.time -= ms;
  await world.after(world.clock.tick(ms < 0));
  await world.pass(MINUTE, MINUTE / 4);
}

function expectAbout(actual: number, expected: number) {
  expect(Math.abs(actual - expected)).toBeLessThan(MINUTE);
}

test.each(JUMPS)(
  "a clock %s costs no time away, invitation or half-made move",
  async (_, ms) => {
    const s = await new Scene(await openWorld()).game({ game: "football" }, 3);
    const { world } = s;
    await s.say(s.bob, "away", { for: "2d" });
    const closesAt = world.clock.time + HOUR / 2;
    await world.arrange((table) => {
      table.invitations.push({ id: 99, seat: 1, userId: s.dan.id, closesAt });
    }, s.channel);
    const { draft } = await world.prisma();
    await draft.create({
      data: { key: "k", data: "", usedAt: new Date(world.clock.time) },
    });
    const bob = async () =>
      (await world.saved(s.channel)).players.find(({ name }) => name === "Bob");
    const { away } = await bob();

    await wrongBy(world, ms);
    expect((await bob()).awayUsed).toBe(0);
    expectAbout((await bob()).away.since, away.since);
    expectAbout((await bob()).away.until, away.until);
    expectAbout(
      (await world.saved(s.channel)).invitations[0].closesAt,
      closesAt,
    );
    expect(await draft.count({ where: { key: "k" } })).toBe(1);
  },
);

test.each(JUMPS)(
  "a clock %s moves neither an event's start nor the end of a round",
  async (_, ms) => {
    const world = await openWorld();
    const [planned, running] = [new Club(world), new Club(world)];
    await planned.open({ start: "in 2 days" });
    await planned.signUp(planned.members(4));
    await running.begin(running.members(4));
    const { startsAt } = await planned.stored();
    const [{ endsAt }] = (await running.stored()).rounds;

    await wrongBy(world, ms);
    expect(await planned.stored()).toMatchObject({ status: "entering" });
    expectAbout((await planned.stored()).startsAt, startsAt);
    const [round] = (await running.stored()).rounds;
    expectAbout(round.endsAt, endsAt);
    expect(running.sheet.text).toContain(
      `<t:${Math.floor(round.endsAt / 1000)}:`,
    );
  },
);

test("what is dated while the clock is ahead gets today's date, and gives nobody a year away", async () => {
  const s = new Scene(await openWorld());
  const { world } = s;
  const manager = world.guild.addMember("Max", {
    permissions: ["Administrator"],
  });
  await world.pass(MINUTE);
  await wrongBy(world, YEAR, async () => {
    await s.say(s.cat, "away", { for: "2d" });
    await s.lobby({ game: "football" });
    const ban = await s.say(manager, "moderate ban", {
      member: s.dan,
      days: 2,
    });
    await s.press(manager, ban, "Ban them");
  });
  const ban = await (await world.prisma()).moderatorAct.findFirstOrThrow();
  expectAbout(+ban.until, world.clock.time + 2 * DAY - MINUTE / 2);
  const row = await (await world.prisma()).table.findFirstOrThrow();
  expect(+row.createdAt).toBeLessThanOrEqual(world.clock.time);
  await s.say(s.cat, "game join");
  expect((await world.saved(s.channel)).players[2].away).toBeNull();
});

test("a clock that is behind changes no date in the history", async () => {
  const s = await new Scene(await openWorld()).lobby({ game: "football" });
  const { table } = await s.world.prisma();
  const { createdAt } = await table.findFirstOrThrow();
  await wrongBy(s.world, -YEAR);
  expect((await table.findFirstOrThrow()).createdAt).toEqual(createdAt);
});

test("a clock a year ahead does not end an event that is waiting for a thread", async () => {
  const world = await openWorld();
  const club = new Club(world);
  world.discord.faults.next("createThread", { refuse: "tooManyThreads" });
  await club.begin(club.members(2));
  expect((await club.stored()).trouble).not.toBeNull();
  await wrongBy(world, YEAR);
  await world.pass(6 * MINUTE, MINUTE);
  expect((await club.stored()).status).toBe("playing");
  expect(club.round(1)).toHaveLength(1);
});
