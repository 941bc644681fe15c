import { describe, expect, test } from "vitest";
import { quickRandom } from "../../src/engine/random.ts";
import { CHECKS } from "../../tools/chaos/audit.ts";
import { gatherEvidence } from "../../tools/chaos/evidence.ts";
import { sharedWorld } from "../harness/scenes.ts";
import { byAutocomplete, byButtons, playOn } from "../harness/world-players.ts";

const scene = sharedWorld();

const GAMES = [
  {
    name: "level 1",
    options: { game: "guillotines", level: 1 },
    seats: [2, 4],
  },
  {
    name: "level 2",
    options: { game: "guillotines", level: 2 },
    seats: [3, 2],
  },
  {
    name: "level 3",
    options: { game: "guillotines", level: 3, cheating: true },
    seats: [4, 3],
  },
  {
    name: "level 4",
    options: { game: "guillotines", level: 4, computers: 1 },
    seats: [3, 4],
  },
  {
    name: "football",
    options: { game: "football", laps: 3, quick: true },
    seats: [2, 3],
  },
];

describe.each([
  { way: "buttons", style: byButtons, table: 0 },
  { way: "autocomplete", style: byAutocomplete, table: 1 },
])("by $way", ({ way, style, table }) => {
  test.each(GAMES)(
    "$name is played from /game new to Game over, through a restart",
    async ({ name, options, seats }) => {
      const { world, channel, ann, ...rest } = await scene().lobby(
        options,
        seats[table],
      );
      await world.arrange(
        (saved) => Object.assign(saved, { seed: `${name} ${way}` }),
        channel,
      );
      await world.after(ann.click(channel.last, "Start"));
      const random = quickRandom(1);

      await playOn(world, channel, style, random, (moves) => moves === 10);
      await world.restart();
      await playOn(world, channel, style, random);

      expect(channel.last.embeds.at(-1)?.title).toMatch(/^Game over/);
      expect(
        channel.messages.filter(({ embeds }) => embeds.length > 0),
      ).toEqual([channel.last]);
      const evidence = await gatherEvidence(
        { channel, intents: [], exposed: [] },
        world.discord,
        { prisma: await world.prisma() },
      );
      expect(CHECKS.logLeadsToSave(evidence)).toEqual([]);
      expect(CHECKS.noSecretInPublic(evidence)).toEqual([]);
      expect(
        evidence.sentInPublic.filter((words) =>
          / draws .*\d|secretly|looks at|\{seat|undefined/.test(words),
        ),
      ).toEqual([]);
      expect(rest.bob.notifications.length).toBeGreaterThan(0);
    },
  );
});

test("one person can play alone against computers of any strength", async () => {
  const solo = await scene().lobby(
    { game: "guillotines", level: 2, computers: 2 },
    1,
  );
  const { world, channel, ann } = solo;
  await solo.tap(
    ann,
    await solo.press(ann, channel.last, "Options"),
    "Computers: easy",
  );
  await solo.say(ann, "game start");
  await playOn(world, channel, byAutocomplete, quickRandom(2));
  expect(world.isOver(channel)).toBe(true);
  expect(solo.story).toMatch(/Hedge Bot (bids|invests|swaps)/);
});

test("a hard computer thinks after the reply, and its moves share the hand-off", async () => {
  const solo = await scene().lobby({ game: "guillotines", computers: 2 }, 1);
  const { channel, ann } = solo;
  await solo.tap(
    ann,
    await solo.press(ann, channel.last, "Options"),
    "Computers: hard",
  );
  await solo.say(ann, "game start");
  const before = channel.last.id;

  const reply = await solo.play(ann, "exchange");

  expect(reply.text).toContain("The computer is thinking");
  expect(channel.messages.filter(({ id }) => id > before)).toHaveLength(1);
  const names = (await solo.world.saved(channel)).players.map(
    ({ name }) => name,
  );
  expect(channel.last.content).toMatch(new RegExp(names.join(" .*"), "s"));
  expect(solo.awaited).toEqual(["Ann"]);
  expect(solo.world.log.join()).not.toContain("in place of hard");
});
