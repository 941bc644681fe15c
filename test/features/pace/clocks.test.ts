import { describe, expect, test } from "vitest";
import type { Person } from "../../../demo/discord/index.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../../src/tables/model/time.ts";
import { customId } from "../../harness/custom-ids.ts";
import { pinged, type Scene, sharedWorld } from "../../harness/scenes.ts";

const shared = sharedWorld();
const HANDS = {
  players: [{ hand: "3 Bombs" }, { hand: "1 Bomb" }, { hand: "2 Bombs" }],
};

/** A scene that begins at noon, UTC. */
function scene(): Scene {
  const s = shared();
  s.world.clock.time = Math.ceil(s.world.clock.time / DAY) * DAY + 12 * HOUR;
  return s;
}

/** When the person was pinged, counted from `start` in `unit`s. */
function pingTimes(person: Person, start: number, unit = HOUR): number[] {
  return person.notifications
    .filter(({ at }) => at >= start)
    .map(({ at }) => (at - start) / unit);
}

/** Bob has just come to be awaited. */
async function bobsTurn(s: Scene, turnTime: string): Promise<number> {
  await s.position(HANDS, { "turn-time": turnTime });
  s.world.clock.time += MINUTE;
  await s.play(s.ann, "invest");
  return s.world.clock.time;
}

describe("a slow clock", () => {
  test("mentions, reminds at half time and near the end, then plays a harmless move", async () => {
    const s = scene();
    const start = await bobsTurn(s, "24h");
    expect(s.table.content).toContain(`<t:${(start + DAY) / 1000}:R>`);

    await s.world.pass(23 * HOUR);
    expect(pingTimes(s.bob, start)).toEqual([0, 12, 22]);
    expect(s.bob.notifications.at(-1)?.message.buttons[0]?.label).toBe("Play");
    expect(s.awaited).toEqual(["Bob"]);

    await s.world.pass(HOUR);
    expect(s.table.content).toMatch(/Bob ran out of time.*Bob swaps/s);
    expect(s.story).not.toMatch(/Bob (bids|invests)/);
    expect(s.awaited).toEqual(["Cat"]);
  });

  test("calls by DM with a link, for those who ask, and in the channel if DMs are closed", async () => {
    const s = scene();
    await s.say(s.bob, "settings", { pings: "dm" });
    await bobsTurn(s, "24h");
    expect(pinged(s.table)).toEqual([]);
    expect(s.table.content).toContain("due <t:");
    const dm = s.bob.dmChannel.last;
    expect(dm.content).toContain(
      `https://discord.com/channels/${s.world.guild.id}/${s.channel.id}`,
    );
    expect((await s.press(s.bob, dm, "Play")).text).toContain("1 Bomb");

    s.bob.dmsOpen = false;
    await s.world.pass(12 * HOUR, 6 * HOUR);
    expect(pinged(s.table)).toEqual(["Bob"]);
    expect(s.world.discord.refusals.splice(0).map(({ code }) => code)).toEqual([
      50007,
    ]);
  });

  test("holds the ping through quiet hours, and stands still in them", async () => {
    const s = scene();
    await s.position(HANDS);
    await s.say(s.bob, "settings", {
      "time-zone": "tokyo",
      "quiet-hours": "8pm to 6am",
    });
    const start = s.world.clock.time + HOUR;
    await s.world.pass(HOUR);
    await s.play(s.ann, "invest");
    expect(pinged(s.table)).toEqual([]);

    await s.world.pass(41 * HOUR);
    // It is 22:00 in Tokyo. Half time comes at 18:00, and ten waking hours later it is 14:00.
    expect(pingTimes(s.bob, start)).toEqual([8, 20, 40]);
    expect(s.awaited).toEqual(["Bob"]);
    await s.world.pass(HOUR);
    expect(s.awaited).toEqual(["Cat"]);
  });

  test("is ignored by quiet hours when it is under six hours", async () => {
    const s = scene();
    await s.say(s.bob, "settings", {
      "time-zone": "tokyo",
      "quiet-hours": "20:00-06:00",
    });
    await bobsTurn(s, "5h");
    expect(pinged(s.table)).toEqual(["Bob"]);
  });

  test("closes an untouched envelope step after ten minutes, as no missed turn", async () => {
    const s = await scene().position({
      level: 4,
      players: [{ hand: "3 Bombs, 1 Bomb" }],
    });
    await s.play(s.ann, "exchange your 3 bombs");
    await s.world.pass(9 * MINUTE);
    expect(s.awaited).toEqual(["Ann"]);
    await s.world.pass(MINUTE);
    expect(s.awaited).toEqual(["Bob"]);
    expect(s.story).not.toContain("ran out of time");
  });

  test("times each player separately in a simultaneous decision", async () => {
    const s = await scene().game({ game: "jumble", "turn-time": "6h" }, 3);
    await s.play(s.ann, "bid 50");
    await s.world.pass(6 * HOUR, 30 * MINUTE);
    expect(s.story).toMatch(
      /Bob ran out of time.*Cat ran out of time.*50 and 5 and 5/s,
    );
  });

  test("seats follow the sun, and the first join asks the time without insisting", async () => {
    const s = scene();
    const asked = await s.say(s.ann, "game new", { game: "jumble" });
    await s.tap(s.ann, asked, "07:00", "Bogota");
    await s.tap(s.bob, await s.say(s.bob, "game join"), "21:00");
    await s.tap(s.cat, await s.say(s.cat, "game join"), "12:00");
    await s.say(s.dan, "game join");
    expect((await s.say(s.dan, "game join")).menus).toEqual([]);
    expect(asked.content).toContain("23:00–08:00");

    await s.say(s.ann, "game start");
    expect(
      (await s.world.saved(s.channel)).players.map(({ name }) => name),
    ).toEqual(["Bob", "Cat", "Ann", "Dan"]);
  });
});

describe("a live clock", () => {
  test("reminds once", async () => {
    const s = scene();
    const start = await bobsTurn(s, "60s");
    await s.world.pass(60 * SECOND, 5 * SECOND);
    expect(pingTimes(s.bob, start, SECOND)).toEqual([0, 30]);
    expect(s.awaited).toEqual(["Cat"]);
  });

  test("gives a Bribe five times as long", async () => {
    const players = [{ envelope: "1 Bomb" }, { envelope: "2 Bombs" }, {}];
    const phase = { kind: "bribe", undecided: [0, 1], decided: [] } as const;
    const s = await scene().position(
      { level: 4, players, phase, agenda: ["endTurn"] },
      { "turn-time": "1m" },
    );
    expect(s.table.text).toContain(
      `<t:${(s.world.clock.time + 5 * MINUTE) / 1000}:R>`,
    );
  });

  test("refreshes an open panel when its owner is next awaited, but never with a dead token", async () => {
    const s = await scene().position(HANDS, { "turn-time": "50m" });
    const [bobs, cats] = [
      await s.say(s.bob, "play"),
      await s.say(s.cat, "play"),
    ];
    await s.say(s.bob, "rules");
    await s.play(s.ann, "invest");
    expect(bobs.text).toMatch(/Ann invests.*Your turn/s);

    await s.world.pass(16 * MINUTE);
    await s.play(s.bob, "invest");
    expect(cats.text).toContain("Waiting for Ann");
  });

  test("leaves alone a panel that its owner has turned into something else", async () => {
    const s = await scene().position(HANDS, { "turn-time": "50m" });
    const panel = await s.say(s.bob, "play");
    const { id } = await s.world.saved(s.channel);
    await s.world.after(s.bob.clickRaw(panel, customId("deals", id)));
    const deals = panel.text;
    await s.play(s.ann, "invest");
    expect([s.awaited, panel.text]).toEqual([["Bob"], deals]);
  });
});

test("a rematch calls a sleeping guest when they are up", async () => {
  const s = await scene().position(HANDS);
  await s.say(s.bob, "settings", {
    "time-zone": "tokyo",
    "quiet-hours": "8pm to 6am",
  });
  await s.say(s.addModerator(), "game end");
  expect(pinged(s.table)).toEqual(["Ann", "Cat"]);
  const start = ++s.world.clock.time;
  await s.say(s.ann, "game rematch");
  expect(pinged(s.table)).toEqual(["Cat"]);
  await s.world.pass(12 * HOUR);
  // One ping is for the end of the last game.
  expect(pingTimes(s.bob, start).map(Math.round)).toEqual([9, 9]);
  const kept = s.channel.messages.findLast(({ content }) =>
    content.includes("A seat is kept"),
  );
  await s.press(s.bob, kept, "Join");
  expect((await s.world.saved(s.channel)).players).toHaveLength(2);
});

test("a nudge pings whoever is awaited, at a limited rate", async () => {
  const s = scene();
  await bobsTurn(s, "24h");
  await s.say(s.ann, "game nudge");
  expect(pinged(s.channel.last)).toEqual(["Bob"]);
  expect((await s.say(s.cat, "game nudge")).content).toContain("nudged lately");
  await s.world.pass(4 * HOUR, 4 * HOUR);
  expect((await s.say(s.cat, "game nudge")).content).toBe("Nudged Bob.");
});

describe("missed turns", () => {
  test("after two running the computer plays the seat, until its owner presses Play", async () => {
    const s = await scene().game({ game: "jumble", "turn-time": "1m" });
    for (const _round of [1, 2]) {
      await s.play(s.ann, "bid 50");
      await s.world.pass(MINUTE, 30 * SECOND);
      await s.play(s.ann, "take nothing");
    }
    expect(s.table.text).toContain("The computer is playing Bob's seat");
    expect(s.awaited).toEqual(["Ann"]);
    expect(s.bob.notifications.at(-1)?.message.content).toContain(
      "missed two turns",
    );

    await s.press(s.bob, s.table, "Play");
    await s.play(s.ann, "bid 50", "take nothing");
    expect(s.awaited).toEqual(["Ann", "Bob"]);
  });

  test("a table with no person left pauses and goes quiet", async () => {
    const s = await scene().game({ game: "jumble", "turn-time": "1m" });
    await s.world.pass(5 * MINUTE, 30 * SECOND);
    expect(s.table.text).toContain("nobody at the table");
    const posts = s.world.discord.count("createMessage");
    await s.world.pass(10 * DAY, DAY);
    expect(s.world.discord.count("createMessage")).toBe(posts);

    expect(
      (await s.press(s.ann, s.table, "Play")).buttons.length,
    ).toBeGreaterThan(1);
    expect(s.awaited).toEqual(["Ann"]);
  });
});

describe("/away", () => {
  test("stops the clock, tells the table, and calls the player on their return", async () => {
    const s = scene();
    await bobsTurn(s, "24h");
    await s.world.pass(6 * HOUR, 6 * HOUR);
    const start = s.world.clock.time;
    await s.say(s.bob, "away", { for: "2 Days" });
    expect(s.story).toContain("Bob is away");

    await s.world.pass(2 * DAY, 12 * HOUR);
    expect(pingTimes(s.bob, start)).toEqual([48]);
    expect(s.table.content).toContain(
      `<t:${(s.world.clock.time + 18 * HOUR) / 1000}:R>`,
    );
  });

  test("offers a stand-in, which plays until the player is back", async () => {
    const s = scene();
    await bobsTurn(s, "24h");
    const reply = await s.tap(
      s.bob,
      await s.say(s.bob, "away"),
      "7 days",
      "Let the computer play",
    );
    expect(s.awaited).toEqual(["Cat"]);
    await s.press(s.bob, reply, "I'm back");
    expect(s.table.text).not.toContain("computer is playing");
  });

  test("lets the others vote a stand-in in after three days, and not before", async () => {
    const s = scene();
    await bobsTurn(s, "24h");
    await s.say(s.bob, "away", { for: "1w" });
    expect(
      (await s.say(s.ann, "game replace", { seat: "bob" })).content,
    ).toContain("After three days");
    await s.world.pass(3 * DAY, DAY);

    const vote = s.channel.last;
    await s.press(s.ann, vote, "Yes");
    expect(s.awaited).toEqual(["Bob"]);
    await s.press(s.cat, vote, "Yes");
    expect(s.awaited).toEqual(["Cat"]);
  });
});

test("time in which nothing could be posted is given back", async () => {
  const s = scene();
  await bobsTurn(s, "24h");
  const mend = s.world.discord.faults.add(({ route }) =>
    route === "createMessage" ? "server-error" : undefined,
  );
  await s.world.pass(2 * DAY, 12 * HOUR);
  mend();
  await s.world.pass(HOUR);

  expect(s.world.errors.splice(0).length).toBeGreaterThan(0);
  expect(s.table.content).toContain(
    `${s.bob.mention} your turn ⏰ Still waiting · due <t:${(s.world.clock.time + 12 * HOUR) / 1000}:R>`,
  );
});

test("an undo wins no time", async () => {
  const s = scene();
  const start = await bobsTurn(s, "24h");
  await s.world.pass(10 * HOUR, 10 * HOUR);
  await s.press(s.bob, await s.play(s.bob, "exchange toys power"), "Undo");
  expect(s.table.content).toContain(
    `${s.bob.mention} your turn · due <t:${(start + DAY) / 1000}:R>`,
  );
});

describe("after a long outage", () => {
  test("a player with minutes left is called again, with a last reminder's worth of time", async () => {
    const s = scene();
    await bobsTurn(s, "24h");
    await s.world.pass(DAY - 5 * MINUTE, 2 * HOUR);
    await s.world.restart(2 * DAY);
    expect(s.bob.notifications.at(-1)?.at).toBe(s.world.clock.time);
    expect(s.table.content).toContain(
      `<t:${(s.world.clock.time + 2 * HOUR) / 1000}:R>`,
    );
  });

  test("a live game waits until somebody is back, and their move wakes it", async () => {
    const s = scene();
    await bobsTurn(s, "60s");
    await s.world.restart(8 * HOUR);
    await s.world.pass(HOUR, 20 * MINUTE);
    expect(s.story).not.toContain("ran out of time");
    await s.play(s.bob, "invest");
    expect(s.awaited).toEqual(["Cat"]);
  });

  test("a notice held for the morning does not ping the next night", async () => {
    const s = await scene().position(HANDS);
    await s.say(s.bob, "settings", {
      "time-zone": "tokyo",
      "quiet-hours": "8pm to 6am",
    });
    await s.say(s.ann, "game pace", { "turn-time": "2d" });
    const start = s.world.clock.time + HOUR;
    await s.world.restart(DAY);
    await s.world.pass(9 * HOUR, 3 * HOUR);
    expect(pingTimes(s.bob, start)).toEqual([32]);
  });
});
