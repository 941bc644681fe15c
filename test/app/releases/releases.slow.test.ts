import { readFileSync } from "node:fs";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { quickRandom } from "../../../src/engine/random.ts";
import { GAMES } from "../../../src/games/index.ts";
import { verifyExport } from "../../../src/tables/records/verify.ts";
import { accepted, use } from "../../../tools/fixtures/release/controls.ts";
import {
  fileOfRelease,
  isRetired,
  readPinned,
  releases,
  type StoredDatabase,
} from "../../harness/releases.ts";
import { type Restored, restore } from "../../harness/restore-release.ts";
import { fileOf } from "../../harness/sales.ts";
import type { Scene } from "../../harness/scenes.ts";
import { byAutocomplete, playOn } from "../../harness/world-players.ts";

const MINUTE = 60_000;

/** One copy of the release's database for the tests of a group. */
function restored(release: string): Restored {
  const shared = {} as Restored;
  beforeAll(async () => {
    Object.assign(shared, await restore(release));
  });
  afterEach(() => shared.world.expectNoTrouble());
  afterAll(() => shared.world.close());
  return shared;
}

async function recordOf(s: Scene): Promise<Buffer> {
  return fileOf(await s.say(s.ann, "log", { file: true }), ".json");
}

/** Whatever could be typed into the old command or option can be typed into the new. */
function expectKept(old, now, path: string): void {
  expect(now, path).toBeDefined();
  expect(now.type, path).toBe(old.type);
  if (!old.required) expect(now.required, path).toBeFalsy();
  if (old.autocomplete) expect(now.autocomplete, path).toBe(true);
  if (!old.choices) expect(now.choices, path).toBeUndefined();
  const valuesOf = ({ choices = [] }) => choices.map(({ value }) => value);
  if (old.choices)
    expect(valuesOf(now), path).toEqual(expect.arrayContaining(valuesOf(old)));
  for (const least of ["min_value", "min_length"])
    expect(now[least] ?? -Infinity, path).toBeLessThanOrEqual(
      old[least] ?? -Infinity,
    );
  for (const most of ["max_value", "max_length"])
    expect(now[most] ?? Infinity, path).toBeGreaterThanOrEqual(
      old[most] ?? Infinity,
    );
  if (old.contexts)
    expect(now.contexts, path).toEqual(expect.arrayContaining(old.contexts));
  const named = ({ options = [] }, name: string) =>
    options.find((option) => option.name === name);
  for (const option of old.options ?? [])
    expectKept(option, named(now, option.name), `${path} ${option.name}`);
  // A subcommand (type 1) makes the bare command unusable, as a required option does.
  const hadSubcommands = old.options?.[0]?.type === 1;
  const newlyNeeded = (now.options ?? []).filter(
    ({ name, type, required }) =>
      !named(old, name) && (required || (type <= 2 && !hadSubcommands)),
  );
  expect(newlyNeeded, path).toEqual([]);
}

describe.each(releases())("after release %s", (release) => {
  const { places, rows }: StoredDatabase = readPinned(release, "database");
  const namesOf = (...statuses: string[]) =>
    Object.keys(places).filter((name) =>
      statuses.includes(places[name].status),
    );

  test.each(GAMES)("its record of $name verifies", async ({ id }) => {
    const record = readFileSync(fileOfRelease(release, `record-${id}`));
    expect(await verifyExport(record, GAMES)).toMatchObject({
      ok: true,
      value: { record: { finished: true } },
    });
  });

  describe("what it posted", () => {
    const old = restored(release);

    test("every command is registered, and takes all that it took", () => {
      for (const command of readPinned(release, "commands")) {
        const now = old.world.discord.commands.find(
          ({ name }) => name === command.name,
        );
        expectKept(command, now, `/${command.name}`);
      }
    });

    test("every button, menu and modal is still accepted, or says that it is retired", async () => {
      const { world, scenes, presses } = old;
      world.guild.addMember(scenes.lobby.ann, {
        permissions: ["ManageGuild", "ManageMessages"],
      });
      for (const { place, action } of presses)
        if (action === "organise")
          world.guild.addMember(scenes[place].ann, {
            permissions: ["ManageEvents"],
          });
      for (const press of presses) {
        const s = scenes[press.place];
        const reply = await use(s, s.people(4)[press.person], press);
        if (isRetired(press.id))
          expect(reply.text).toContain("I no longer know that button");
        else expect(() => accepted(reply), press.id).not.toThrow();
      }

      // A refusal would have been noticed: by now these two have been spent.
      for (const spent of ["move", "undo"]) {
        const press = presses.find(({ action }) => action === spent);
        const s = scenes[press.place];
        const reply = await use(s, s.people(4)[press.person], press);
        expect(() => accepted(reply), press.id).toThrow();
      }
    });
  });

  describe("what it stored", () => {
    const old = restored(release);

    test("its unpublished posts go out, once", async () => {
      const { world, scenes } = old;
      await world.pass(3 * MINUTE, MINUTE);
      const turn = scenes["unpublished turn"];
      const times = (words: string, messages) =>
        messages.filter(({ text }) => text.includes(words)).length;
      expect(await (await world.prisma()).post.count()).toBe(0);
      expect(world.isOver(scenes["unpublished ending"].channel)).toBe(true);
      expect(scenes["unpublished lobby"].table.text).toMatch(/Ann.*Bob/s);
      expect(times("Ann invests", turn.channel.messages)).toBe(1);
      expect(times("In the channel", turn.channel.messages)).toBe(1);
      expect(times("By DM", turn.channel.messages)).toBe(0);
      expect(times("By DM", turn.bob.dms)).toBe(1);
      expect(turn.bob.dms).toHaveLength(2);
    });

    test.each(namesOf("over"))(
      "the table ‘%s’ tells its story, and its record verifies",
      async (name) => {
        const s = old.scenes[name];
        const reply = await s.say(s.ann, "log", { file: true });
        expect(String(fileOf(reply, ".txt"))).toContain("Bob");
        expect(await verifyExport(fileOf(reply, ".json"), GAMES)).toMatchObject(
          {
            ok: true,
          },
        );
      },
    );

    test.each(GAMES)(
      "the finished game of $name keeps its record and its ratings",
      async ({ id, name }) => {
        const s = old.scenes[`finished ${id}`];
        expect(JSON.parse(String(await recordOf(s)))).toMatchObject(
          readPinned(release, `record-${id}`),
        );
        const { points } = rows.Rating.find(
          ({ userId }) => userId === places[`finished ${id}`].people[0],
        );
        // Ratings by the earlier formula are kept as a closed season. Two players are too few for a newer leaderboard.
        const { text } = rows.Duel
          ? await s.say(s.ann, "stats")
          : await s.say(s.ann, "leaderboard", {
              game: id,
              season: "Before 0.2.0",
            });
        expect(text).toContain(name);
        expect(text.replaceAll(",", "")).toContain(String(points));
        await s.world.pass(3000, 1000);
        expect((await s.say(s.ann, "stats")).text).toMatch(/Rating: \*\*\d+/);
      },
    );

    test.each(["paused", "everybody away", "lost channel", "outage"])(
      "the table ‘%s’ is still paused",
      async (name) => {
        const s = old.scenes[name];
        expect((await s.say(s.ann, "games")).text).toMatch(/paused/i);
      },
    );

    test.each(namesOf("lobby", "playing"))(
      "the table ‘%s’ plays to its end, and then verifies",
      async (name) => {
        const s = old.scenes[name];
        // Each of these is refused where it is not needed.
        if (name === "lobby") await s.say(s.cat, "game join");
        await s.say(s.ann, "game start");
        for (const person of s.people(4))
          await s.say(person, "away", { for: "back" });
        await s.say(s.bob, "game resume");
        await s.say(s.bob, "table", { share: true });

        // People who move at random can take thousands of moves, so Bob finishes against computers.
        const random = quickRandom(1);
        const enough = (moves: number) => moves === 20;
        await playOn(s.world, s.channel, byAutocomplete, random, enough);
        for (const person of [s.ann, s.cat, s.dan]) await s.leave(person);
        await playOn(s.world, s.channel, byAutocomplete, random);

        expect(await verifyExport(await recordOf(s), GAMES)).toMatchObject({
          ok: true,
          value: { record: { finished: true } },
        });
      },
    );
  });
});

describe("the history of a game that release 36e4ce2 stored", () => {
  const old = restored("36e4ce2");
  const storyFor = async (s: Scene, person = s.ann) =>
    String(fileOf(await s.say(person, "log", { file: true }), ".txt"));

  test("keeps deeds and secrets with whoever had the seat", async () => {
    const s = old.scenes["changed hands"];
    const story = await storyFor(s, s.dan);
    expect(story).toContain("Ann broke their word");
    expect(story).not.toMatch(/Dan broke|Ann said no|Ann's secret/);
    expect((await s.say(s.dan, "deal list")).text).not.toContain(
      "Ann's secret",
    );
    expect(
      await storyFor(old.scenes["finished after changing hands"]),
    ).toContain("Forked Tongue: Ann,");
    expect(await storyFor(old.scenes["left and forgotten"])).toContain(
      "A former player",
    );
  });

  test("loses the notes of somebody who asks to be forgotten, and no others", async () => {
    const s = old.scenes["changed hands"];
    await s.press(s.ann, await s.say(s.ann, "forget-me"), "Forget me");
    expect(await storyFor(s, s.bob)).toContain("Ann said no");
    const seenByCat =
      (await storyFor(s, s.cat)) + (await s.say(s.cat, "deal list")).text;
    expect(seenByCat).toContain("A former player broke their word");
    expect(seenByCat).not.toContain("Ann");
  });
});
