import { expect, test } from "vitest";
import type { Channel, Person } from "../../../demo/discord/index.ts";
import { quickRandom } from "../../../src/engine/random.ts";
import { required } from "../../../src/engine/result.ts";
import { guillotines } from "../../../src/games/guillotines/index.ts";
import { viewOf } from "../../../src/tables/model/seats.ts";
import { DAY, HOUR, MINUTE } from "../../../src/tables/model/time.ts";
import { openWorld } from "../../harness/world.ts";
import { byAutocomplete, playOn } from "../../harness/world-players.ts";
import { Club } from "./club.ts";

const ZONES = ["London", "New York", "Tokyo"];

/** Each person's points, from the finished tables alone: a share of the rivals who came behind them. */
async function sumApart(club: Club): Promise<Record<string, number>> {
  const totals: Record<string, number> = {};
  for (const thread of club.channel.threads) {
    const table = await club.world.saved(thread);
    const { rules } = guillotines;
    const view = viewOf({ table, game: guillotines }, null);
    const outcome = rules.outcome(view);
    const places = outcome?.places ?? rules.standings(view);
    for (const { name } of table.formerHolders) totals[name] ??= 0;
    for (const [seat, { name }] of table.players.entries()) {
      const duels = places
        .filter((_, rival) => rival !== seat)
        .map((place) => 50 + 50 * Math.sign(place - places[seat]));
      const mean = duels.reduce((a, b) => a + b) / duels.length;
      totals[name] =
        (totals[name] ?? 0) +
        (outcome?.winners.length === 0 ? 0 : Math.round(mean));
    }
  }
  return totals;
}

async function shownStandings(
  club: Club,
  reader: Person,
): Promise<[string, number][]> {
  const page = await club.say("event standings", {}, reader);
  const rows: [string, number][] = [];
  for (;;) {
    for (const [, name, points] of page.text.matchAll(
      /^\*\*\d+\*\* · (.+?) · (\d+)/gm,
    ))
      rows.push([name, Number(points)]);
    if (!page.buttons.some(({ label }) => label === "More ▶")) return rows;
    await club.world.after(reader.click(page, "More ▶"));
  }
}

/** A turn that draws and buys nothing, so that no run of Crises can end the game. */
async function swapCards(person: Person, table: Channel): Promise<unknown> {
  const [swap] = await person.autocomplete(table, "play", "move", "swap");
  return person.command(table, "play", { move: swap.value });
}

test("23 people in three time zones play three rounds", {
  timeout: 600_000,
}, async () => {
  const world = await openWorld();
  const club = new Club(world);
  const random = quickRandom(1);
  const people = club.members(23);
  const zoneOf = (person: Person) => ZONES[people.indexOf(person) % 3];
  const round = (number: number) =>
    club.channel.threads.filter(({ name }) =>
      name.includes(`round ${number},`),
    );
  const everybodyIn = (threads: Channel[]) =>
    Promise.all(threads.map((thread) => club.playersAt(thread)));
  const playOut = async (threads: Channel[]) => {
    for (const thread of threads)
      await playOn(world, thread, byAutocomplete, random);
    await club.tick(6);
  };

  for (const person of people)
    await club.say("settings", { "time-zone": zoneOf(person) }, person);
  await club.open({
    name: "Winter Cup",
    level: 2,
    quick: true,
    start: "in 2h",
    final: true,
    "round-time": "20 days",
  });
  await club.signUp(people);
  await world.pass(2 * HOUR);
  expect(round(1)).toHaveLength(2);
  await world.restart(MINUTE);
  await club.tick();

  const first = await everybodyIn(round(1));
  expect(first.map(({ length }) => length)).toEqual([4, 4, 4, 4, 4, 3]);
  expect(new Set(first.flat())).toEqual(new Set(people));
  expect(first.map((table) => new Set(table.map(zoneOf)).size)).toEqual([
    1, 1, 1, 1, 1, 1,
  ]);

  // One player never moves. The others do, until a substitute is asked.
  const substitute = world.guild.addMember("Sub");
  const [waiting] = await club.signUp([substitute]);
  expect(waiting.text).toContain("you are a substitute");
  const [slow, ...brisk] = round(1);
  await playOut(brisk);
  const [vanisher] = first[0];
  while (substitute.notifications.length === 0) {
    const present = world.awaited(slow).find((person) => person !== vanisher);
    if (present) await world.after(swapCards(present, slow));
    else await world.pass(3 * HOUR, 3 * HOUR);
    await club.tick(1);
    expect(world.isOver(slow)).toBe(false);
  }
  await world.after(
    substitute.click(substitute.notifications[0].message, "Take the seat"),
  );
  const [quitter] = first[1];
  await world.after(quitter.click(club.sheet, "Withdraw"));
  await playOut([slow]);

  const second = await everybodyIn(round(2));
  const staying = [
    ...people.filter((person) => ![vanisher, quitter].includes(person)),
    substitute,
  ];
  expect(new Set(second.flat())).toEqual(new Set(staying));
  for (const table of second)
    for (const earlier of first)
      expect(
        table.filter((person) => earlier.includes(person)).length,
      ).toBeLessThanOrEqual(1);

  // One table is unfinished when time is up.
  for (const thread of round(2))
    await playOn(
      world,
      thread,
      byAutocomplete,
      random,
      (moves) => moves === 14,
    );
  const [unfinished, ...finished] = round(2).filter(
    (thread) => !world.isOver(thread),
  );
  await club.say("game pause", {}, club.organiser, unfinished);
  await world.restart(HOUR);
  await playOut(finished);
  expect(round(3).length).toBe(0);
  await world.pass(21 * DAY, DAY / 2);
  await club.tick();
  expect(unfinished.messages.map(({ text }) => text).join()).toContain(
    "scored as it stands",
  );

  const leaders = (await shownStandings(club, substitute))
    .map(([name]) => name)
    .filter((name) => staying.some((person) => person.name === name));
  const [top] = await everybodyIn(round(3));
  const points = Object.fromEntries(await shownStandings(club, substitute));
  expect(top.map(({ name }) => points[name]).toSorted()).toEqual(
    leaders
      .slice(0, 4)
      .map((name) => points[name])
      .toSorted(),
  );
  await playOut(round(3));

  const standings = await shownStandings(club, club.organiser);
  expect(Object.fromEntries(standings)).toEqual(await sumApart(club));
  expect(standings).toHaveLength(24);
  const [winner] = required(standings[0], "winner");
  expect(club.sheet.text).toMatch(new RegExp(`👑 .*${winner}\\b`));
  expect(
    club.channel.messages.findLast(({ files }) => files.length > 0).text,
  ).toContain("👑");
  expect(club.channel.threads).toHaveLength(18);
});
