import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import type { Message, Person } from "../../../demo/discord/index.ts";
import { DAY, MINUTE } from "../../../src/tables/model/time.ts";
import { customId } from "../../harness/custom-ids.ts";
import { type Restored, restore } from "../../harness/restore-release.ts";
import {
  endEarly,
  fileOf,
  finishSale,
  newServer,
  SALE,
  sale,
  secretOffer,
} from "../../harness/sales.ts";
import { type Scene, sharedWorld } from "../../harness/scenes.ts";

/** Every step from here to the end. */
async function stepsFrom(s: Scene, person: Person, message: Message) {
  const steps: string[] = [];
  while (!message.text.includes("recap 1/")) {
    steps.push(message.text);
    await s.press(person, message, "▶");
  }
  return steps;
}

describe("/history", () => {
  const scene = sharedWorld();
  const listFor = async (s: Scene, person: Person, options = {}) =>
    (await s.say(person, "history", options)).text;

  test("lists the game that ended last first, pages, and narrows to a player", async () => {
    const s = newServer(scene());
    expect(await listFor(s, s.dan)).toContain("No finished games");
    const slow = s.channel.guild.addChannel();
    await s.world.game(SALE, [s.cat, s.dan], slow);
    for (let games = 0; games < 5; games++) await sale(s, [s.ann, s.bob]);
    await s.world.pass(MINUTE);
    await finishSale(Object.assign(Object.create(s), { channel: slow }));

    const list = await s.say(s.bob, "history");
    expect(list.text).toMatch(
      /1 · Jumble \w+\*\* · Jumble Sale\n🏆 Cat won · <t:\d+:R>\nCat and Dan/,
    );
    const first = list.text.match(/won/g).length;
    await s.press(s.bob, list, "Older");
    expect(first + list.text.match(/won/g).length).toBe(6);
    expect(await listFor(s, s.bob, { player: s.dan })).not.toContain("Ann");
    const abroad = newServer(s);
    expect(await listFor(abroad, abroad.ann)).not.toContain("won");
  });

  test("shows a game only to its players once its channel is hidden, private or gone", async () => {
    const s = newServer(scene());
    const { guild } = s.channel;
    const moderator = guild.addMember("Mod", {
      permissions: ["ManageMessages"],
    });
    const room = guild.addChannel();
    const thread = room.addThread();
    await sale(Object.assign(Object.create(s), { channel: thread }), [
      s.ann,
      s.bob,
    ]);
    const { id } = await s.world.saved(thread);
    thread.archive();
    await s.world.restart();
    const kept = await s.say(s.dan, "history");
    expect(kept.text).toContain("Ann won");

    room.deny(s.dan, "ViewChannel");
    await expect.poll(() => listFor(s, s.dan)).not.toContain("Ann");
    expect((await s.press(s.dan, kept, "1")).text).toContain("somewhere else");
    const step = s.dan.clickRaw(kept, customId("replay", id, 0, "on"));
    expect((await step).text).toContain("somewhere else");

    room.delete();
    await expect.poll(() => listFor(s, moderator)).not.toContain("Ann");
    const recap = await s.tap(s.bob, await s.say(s.bob, "history"), "1");
    await s.press(s.bob, recap, "Story and record");
    expect(String(fileOf(recap, ".txt"))).toContain("Jumble Sale");
    expect(JSON.parse(String(fileOf(recap, ".json"))).finished).toBe(true);
    expect(
      s.world.discord.refusals.splice(0).filter(({ status }) => status !== 404),
    ).toEqual([]);
  });

  test("replays no refused secret offer, even to those who were party to it", async () => {
    const s = await newServer(scene()).game(SALE);
    await secretOffer(s, s.ann, s.bob, "my secret terms");
    await s.press(s.bob, await s.say(s.bob, "deal list"), /^Decline/);
    await finishSale(s);
    expect((await s.say(s.ann, "log")).text).toContain("secret terms");
    const replay = await s.press(s.ann, s.table, "Replay");
    expect((await stepsFrom(s, s.ann, replay)).join()).not.toMatch(
      /secret terms|an offer/,
    );
  });

  test("replays a game only once it is over, with every hand face up and the forgotten unnamed", async () => {
    const s = await newServer(scene()).game({ game: "guillotines", level: 4 });
    const { id } = await s.world.saved(s.channel);
    const early = s.ann.clickRaw(s.table, customId("replay", id, 0, "on"));
    expect((await early).text).toContain("Only a game that is over");
    for (let moves = 0; moves < 4; moves++)
      await s.play(s.world.awaited(s.channel)[0], "");
    await endEarly(s);

    const steps = await stepsFrom(
      s,
      s.dan,
      await s.press(s.dan, s.table, "Replay"),
    );
    expect(steps.at(-1).match(/Hand: /g)).toHaveLength(2);
    expect(steps.at(-1).match(/Envelope: /g)).toHaveLength(2);
    expect(steps.join()).toContain("looks at the");

    // Its log has been packed by now, and nothing of it is left in memory.
    await s.world.pass(DAY, DAY);
    await s.world.restart();
    await s.press(s.ann, await s.say(s.ann, "forget-me"), "Forget me");
    const later = await stepsFrom(
      s,
      s.dan,
      await s.press(s.dan, s.table, "Replay"),
    );
    expect(later.join()).not.toContain("Ann");
    expect(later).toHaveLength(steps.length);
  });
});

describe("the games that release 36e4ce2 finished", () => {
  let old: Restored;
  beforeAll(async () => {
    old = await restore("36e4ce2");
  });
  afterEach(() => old.world.expectNoTrouble());
  afterAll(() => old.world.close());

  async function replayIn(place: string): Promise<[Scene, Message]> {
    const s = old.scenes[place];
    const list = await s.say(s.dan, "history", { player: s.bob });
    return [s, await s.tap(s.dan, list, "1", "Replay")];
  }

  test.each(["finished guillotines", "finished football", "ended early"])(
    "%s is listed and replays to its end",
    async (place) => {
      const [s, replay] = await replayIn(place);
      expect(replay.text).toContain("The start");
      await s.tap(s.dan, replay, "Details", "The end");
      expect(replay.text).toMatch(/Turn (\d+) of \1|The start/);
    },
  );

  test("a step or a page past the end is answered in words", async () => {
    const [s, replay] = await replayIn("finished football");
    const { id } = await s.world.saved(s.channel);
    const { length } = await stepsFrom(s, s.dan, replay);
    for (const frame of [length, 10 ** 14]) {
      await s.dan.clickRaw(replay, customId("replay", id, frame, "on"));
      expect(replay.text).toContain("did not last that long");
    }
    await s.dan.clickRaw(replay, customId("history", "_", 10 ** 14));
    expect(replay.text).toContain("None of these");
  });

  test("a turning point is one tap away", async () => {
    const [s, replay] = await replayIn("finished football");
    expect((await s.press(s.dan, replay, "★")).text).toContain("★ ");
  });

  test("it shows a promise being made, and jumps to where it was broken", async () => {
    const [s, replay] = await replayIn("finished after changing hands");
    await s.tap(s.dan, replay, "Details", /^🗡️ Ann broke their word/);
    expect(replay.text).toContain("**Broken:** Ann's word");
    expect((await s.press(s.dan, replay, "Details")).text).toMatch(
      /📜 Ann promises the table: I'll stay out of Toys this Round\.\n.*Broken:/s,
    );
  });

  test("a broken promise stands beside its move, under the name of whoever broke it", async () => {
    const [s, replay] = await replayIn("finished after changing hands");
    const steps = await stepsFrom(s, s.dan, replay);
    expect(steps.find((step) => step.includes("Broken:"))).toMatch(
      /Ann [^\n]*\n(.*\n)*🗡️ \*\*Broken:\*\* Ann's word/,
    );
    expect(steps[0]).not.toContain("Dan");
    const { id } = await s.world.saved(s.channel);
    const lastStep = customId("replay", id, steps.length - 1, "details");
    const atTheEnd = (await s.world.after(s.dan.clickRaw(replay, lastStep)))
      .text;
    expect(atTheEnd).toMatch(/^Dan · /m);
    expect(atTheEnd).not.toMatch(/^Ann · /m);
    expect(steps.join()).not.toMatch(/Dan's word|word to Dan/);
    expect(steps.join()).not.toContain("Ann said no");
  });
});
