import { DateTime } from "luxon";
import { expect, test } from "vitest";
import type { Person } from "../../demo/discord/index.ts";
import { quickRandom } from "../../src/engine/random.ts";
import { DAY, HOUR } from "../../src/tables/model/time.ts";
import { openWorld } from "../harness/world.ts";
import { byAutocomplete } from "../harness/world-players.ts";

const ANSWERS_AFTER = 2 * HOUR;

test("a game over three weeks and three time zones survives a holiday, a vanishing, an archived thread and two restarts", async () => {
  // America's clocks go forward on 14 March, and Britain's on the 28th.
  const world = await openWorld({ startsAt: "2027-03-10T12:00:00Z" });
  const { ann, bob, cat, clock } = world;
  const dan = world.guild.addMember("Dan");
  const zones = new Map([
    [ann, "Europe/London"],
    [bob, "America/New_York"],
    [cat, "Asia/Tokyo"],
    [dan, "Europe/London"],
  ]);
  const isNight = (person: Person, at: number) => {
    const { hour } = DateTime.fromMillis(at, { zone: zones.get(person) });
    return hour >= 23 || hour < 8;
  };
  for (const [person, zone] of zones)
    await person.command(world.channel, "settings", { "time-zone": zone });
  const thread = await world.lobby(
    { game: "guillotines", level: 4 },
    [...zones.keys()],
    world.channel.addThread(),
  );
  await world.arrange(
    (table) => Object.assign(table, { seed: "three weeks" }),
    thread,
  );
  await world.after(ann.command(thread, "game start"));

  const start = clock.time;
  const day = () => (clock.time - start) / DAY;
  const mishaps: [number, () => unknown][] = [
    [2, () => thread.archive()],
    [4, () => world.restart(2 * DAY)],
    [
      8,
      () => world.after(bob.command(world.channel, "away", { for: "5 days" })),
    ],
    [16, () => world.restart(HOUR)],
  ];
  const isThere = (person: Person) => {
    const onHoliday = person === bob && day() >= 8 && day() < 13;
    return (
      !onHoliday &&
      !(person === dan && day() >= 3) &&
      !isNight(person, clock.time)
    );
  };
  const hasNoticed = (person: Person) =>
    clock.time - (person.notifications.at(-1)?.at ?? clock.time) >=
    ANSWERS_AFTER;
  const random = quickRandom(4);

  while (!world.isOver(thread) && day() < 90) {
    if (day() >= (mishaps[0]?.[0] ?? Infinity)) await mishaps.shift()?.[1]();
    // Nobody speaks in an archived thread until the bot has reopened it.
    const player = thread.archived
      ? undefined
      : world
          .awaited(thread)
          .find((person) => isThere(person) && hasNoticed(person));
    if (player) await world.after(byAutocomplete(player, thread, random));
    else await world.pass(HOUR);
  }

  expect([world.isOver(thread), mishaps]).toEqual([true, []]);
  expect(day()).toBeGreaterThanOrEqual(21);
  const story = thread.messages.map(({ content }) => content).join("\n");
  expect(story).toMatch(/Bob is away.*Bob is back/s);
  expect(story).toContain("The computer plays Dan's seat");
  expect(story.match(/\w+(?= ran out of time)/g)).toEqual(["Dan", "Dan"]);
  const pings = world.discord.notifications;
  expect(
    pings
      .filter(({ person, at }) => isNight(person, at))
      .map(({ message }) => message.content),
  ).toEqual([]);

  let since = start + 3 * DAY;
  for (const { createdAt } of thread.messages.filter(({ content }) =>
    content.includes("Dan ran out of time"),
  )) {
    const warnings = dan.notifications.filter(
      ({ at }) => at >= since - DAY && at < createdAt,
    );
    expect(warnings.length).toBeGreaterThanOrEqual(3);
    since = createdAt + DAY;
  }
}, 120_000);
