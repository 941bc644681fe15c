import { describe, expect, test } from "vitest";
import type { Message, Modal, Person } from "../../../demo/discord/index.ts";
import { DAY, HOUR } from "../../../src/tables/model/time.ts";
import { pinged, type Scene, sharedWorld } from "../../harness/scenes.ts";

const scene = sharedWorld();

/** Ann's Buy of the Mega Yacht will turn up a Crisis, and so bring on a Bribe. */
const BEFORE_A_BRIBE = {
  level: 4,
  players: [
    { hand: "1 Bomb", envelope: "3 Bombs" },
    { envelope: "2 Bombs" },
    { envelope: "1 Lightning" },
  ],
  markets: { Toys: "Floods, 1 Lock" },
};
const bringOnBribe = (s: Scene) =>
  s.play(s.ann, "buy mega yacht", "leave envelope");

const NOT_RAISE = "noRaise";
const RAISE = "raise";
const OPENLY = false;
const SECRETLY = true;

function offer(
  s: Scene,
  from: Person,
  to: Person | null,
  give: string | null,
  want: string | null,
  secret = OPENLY,
): Promise<Message> {
  return s.say(from, "deal pledge", {
    ...(to && { with: to }),
    ...(give && { give }),
    ...(want && { want }),
    secret,
  });
}

async function answer(s: Scene, person: Person, how: string): Promise<Message> {
  return s.press(person, await s.say(person, "deal list"), how);
}

describe("a negotiated Bribe", () => {
  test("has one promise kept and one broken, told when the envelopes open and no sooner", async () => {
    const s = await scene().position(BEFORE_A_BRIBE);
    await bringOnBribe(s);
    const bribe = s.table;
    await offer(s, s.ann, s.bob, RAISE, NOT_RAISE);
    const notice = s.channel.last;
    expect(pinged(notice)).toEqual(["Bob"]);
    await s.press(s.bob, notice, "Accept");
    expect(pinged(s.channel.last)).toEqual(["Ann"]);

    const warned = await s.play(s.bob, "raise");
    expect(warned.text).toContain("This would break your word");
    expect(s.awaited).toContain("Bob");
    await s.press(s.bob, warned, "Confirm");
    await s.play(s.ann, "raise");
    expect(s.table.id).toBe(bribe.id);
    expect(bribe.text).toMatch(
      /Tax Tyranny.*Promised.*Ann promises Bob: I'll raise.*Waiting for.*Cat.*<t:/s,
    );
    expect(s.story).not.toMatch(/kept|broke/);

    await s.play(s.cat, "keep");
    expect(s.table.content).toMatch(/Ann \*\*kept\*\*.*Bob \*\*broke\*\*/s);
    expect(s.awaited).toEqual(["Ann"]);
    expect((await s.say(s.dan, "deal list")).text).toMatch(
      /Ann: kept 1 of 1.*Bob: kept 0 of 1/s,
    );
  });

  test("has no stake changed by a bare /bribe", async () => {
    const s = await scene().position(BEFORE_A_BRIBE);
    await bringOnBribe(s);
    await s.play(s.bob, "keep");
    const panel = await s.say(s.bob, "bribe");
    expect(panel.content).toBe("");
    expect((await s.press(s.bob, panel, "Confirm")).notice).toContain(
      "✅ You secretly decide to raise",
    );
  });

  test("lets an unanswered offer lapse with it", async () => {
    const s = await scene().position(BEFORE_A_BRIBE);
    await offer(s, s.ann, s.bob, RAISE, NOT_RAISE);
    const notice = s.channel.last.snapshot();
    await bringOnBribe(s);
    for (const person of s.people(3)) await s.play(person, "keep");
    expect(s.story).toContain("lapses");
    expect([notice.live.content, notice.live.buttons]).toEqual([
      expect.stringContaining("Lapsed."),
      [],
    ]);
    expect((await s.press(s.bob, notice, "Accept")).content).toContain(
      "no longer open",
    );
  });
});

describe("standing orders", () => {
  const neverRaise = async (s: Scene, person: Person) =>
    s.tap(person, await s.say(person, "orders"), /envelope|Bribe/i, /^Never/);

  test("answer at once, and only their owner hears of it", async () => {
    const s = await scene().position(BEFORE_A_BRIBE);
    await neverRaise(s, s.bob);
    await bringOnBribe(s);
    expect(s.awaited).toEqual(["Ann", "Cat"]);
    expect((await s.say(s.bob, "play")).text).toContain(
      "Your standing order was followed",
    );
    expect([s.story, (await s.say(s.cat, "log")).text].join()).not.toMatch(
      /order/i,
    );
  });

  test("are offered after the decision that they would answer, and can be cancelled", async () => {
    const s = await scene().position(BEFORE_A_BRIBE);
    await bringOnBribe(s);
    const panel = await s.play(s.bob, "keep");
    const orders = await s.press(s.bob, panel, /^Always: Never/);
    expect(orders.embeds[0]?.fields?.[0]?.value).toMatch(/^Never/);
    await s.tap(s.bob, orders, /envelope|Bribe/i, "Ask me each time");
    expect(orders.embeds[0]?.fields?.[0]?.value).toBe("Ask me each time.");
  });

  test("wait while an offer about the Bribe is unanswered, and give way to the promise", async () => {
    const s = await scene().position(BEFORE_A_BRIBE);
    for (const person of s.people(3)) await neverRaise(s, person);
    await offer(s, s.bob, s.cat, RAISE, NOT_RAISE);
    await bringOnBribe(s);
    expect(s.awaited).toEqual(["Bob", "Cat"]);
    await answer(s, s.cat, "Accept");
    expect(s.story).toContain("Bob **kept**");
  });

  test("are followed at the deadline if the offer is still unanswered, as no missed turn", async () => {
    const s = await scene().position(BEFORE_A_BRIBE);
    await s.tap(
      s.bob,
      await s.say(s.bob, "orders"),
      /envelope|Bribe/i,
      "Every time",
      /./,
    );
    await offer(s, s.ann, s.bob, NOT_RAISE, NOT_RAISE);
    await bringOnBribe(s);
    for (const person of [s.ann, s.cat]) await s.play(person, "keep");
    await s.world.pass(DAY, 2 * HOUR);
    expect(s.story).not.toContain("ran out of time");
    expect((await s.say(s.bob, "play")).text).toContain("Set the policy");
  });

  test("wait for a hold for talks, which lasts half the clock at most", async () => {
    const s = await scene().position(BEFORE_A_BRIBE);
    for (const person of s.people(3)) await neverRaise(s, person);
    await s.play(s.cat, "hold");
    await bringOnBribe(s);
    expect(await s.offered(s.bob, "hold")).toEqual([]);
    await s.world.pass(11 * HOUR, 11 * HOUR);
    expect(s.awaited).toEqual(["Ann", "Bob", "Cat"]);
    await s.world.pass(HOUR);
    expect(s.awaited).toHaveLength(1);
    expect(s.story).not.toContain("ran out of time");
  });
});

describe("an offer", () => {
  test("can be countered, which closes it, and a counter can be declined", async () => {
    const s = await scene().position(BEFORE_A_BRIBE);
    await offer(s, s.ann, s.bob, RAISE, NOT_RAISE);
    const first = s.channel.last.snapshot();
    await s.tap(s.bob, first, "Counter", /^You stay out of Toys/, "Send");
    const counter = s.channel.last;
    expect(counter.content).toMatch(
      /Bob counters Ann: I won't raise.*, if you stay out of Toys/,
    );
    expect((await s.press(s.bob, first, "Accept")).content).toContain(
      "no longer open",
    );
    await s.press(s.ann, counter, "Decline");
    expect(pinged(s.channel.last)).toEqual(["Bob"]);
  });

  test("that is countered in secret is seen to be declined", async () => {
    const s = await scene().position(BEFORE_A_BRIBE);
    await offer(s, s.ann, s.bob, RAISE, NOT_RAISE);
    await s.tap(s.bob, s.channel.last, "Counter", "Send secretly");
    expect(s.story).toContain("Bob declines an offer from Ann");
    expect(s.story).not.toMatch(/Bob (offers|counters)/);
    expect((await s.say(s.ann, "deal list")).text).toContain(
      "Bob counters Ann",
    );
  });

  test("whose makers slept through their answers pings each of them once", async () => {
    const s = await scene().position(BEFORE_A_BRIBE);
    for (const maker of [s.ann, s.bob, s.bob])
      await offer(s, maker, s.cat, RAISE, NOT_RAISE);
    const hour = new Date(s.world.clock.time).getUTCHours();
    const night = {
      "time-zone": "UTC",
      "quiet-hours": `${hour}-${(hour + 2) % 24}`,
    };
    for (const maker of [s.ann, s.bob]) await s.say(maker, "settings", night);
    for (let left = 3; left > 0; left--)
      await s.press(s.cat, await s.say(s.cat, "deal list"), /^Decline/);
    await s.world.pass(2 * HOUR, 2 * HOUR);
    const told = s.channel.messages.filter(({ content }) =>
      content.includes("declines your offer"),
    );
    expect(told.map(({ content }) => content)).toEqual([
      `${s.ann.mention} ${s.bob.mention} you have an answer\nCat declines your offer.`,
    ]);
  });

  test("has its answer shown in /games until its maker has looked", async () => {
    const s = await scene().position(BEFORE_A_BRIBE);
    await offer(s, s.bob, s.cat, RAISE, NOT_RAISE, SECRETLY);
    await answer(s, s.cat, "Decline");
    expect((await s.say(s.bob, "games")).text).toContain("1 answer to read");
    expect((await s.say(s.bob, "play")).text).toContain("Cat declines");
    expect((await s.say(s.bob, "games")).text).not.toContain("to read");
  });

  test("cannot be accepted by its maker or a third player, survives a restart, and can be withdrawn", async () => {
    const s = await scene().position(BEFORE_A_BRIBE);
    await offer(s, s.ann, s.bob, RAISE, NOT_RAISE);
    const notice = s.channel.last.snapshot();
    expect((await s.press(s.ann, notice, "Accept")).content).toContain(
      "your own",
    );
    expect((await s.press(s.cat, notice, "Accept")).notice).toContain("🚫");
    await s.world.restart();
    expect((await s.say(s.bob, "games")).text).toContain("1 offer to answer");
    expect(
      (await s.say(s.bob, "play")).buttons.map(({ label }) => label),
    ).toContain("Offers: 1");
    await s.tap(s.ann, await s.say(s.ann, "deal list"), "Withdraw my offer 1");
    expect((await s.press(s.bob, notice, "Accept")).content).toContain(
      "no longer open",
    );
  });

  test("is made once by a doubled click, and the eleventh is refused with the reason", async () => {
    const s = await scene().position(BEFORE_A_BRIBE);
    const ready = (
      await s.tap(s.ann, s.table, "Deal", "Bob", /^I'll raise/, /^You raise/)
    ).snapshot();
    await Promise.all([
      s.press(s.ann, ready, "Send"),
      s.press(s.ann, ready, "Send"),
    ]);
    expect((await s.world.saved(s.channel)).deals).toHaveLength(1);
    for (let made = 1; made < 10; made++)
      await offer(s, s.ann, s.bob, RAISE, NOT_RAISE);
    expect(
      (await s.say(s.ann, "deal pledge", { with: s.cat })).content,
    ).toContain("10 offers open");
  });

  test("to the whole table binds the first to accept it, on terms that any of them could meet", async () => {
    const s = await scene().position({
      ...BEFORE_A_BRIBE,
      players: [{}, { assets: "Think Tank" }, {}],
    });
    const asking = await s.tap(
      s.ann,
      s.table,
      "Deal",
      "The whole table",
      /^I'll stay out of Toys/,
    );
    expect(
      asking.menus[2]?.options.map(({ label }) => label).join(),
    ).not.toContain("Panic!");
    await s.tap(s.ann, asking, "You stay out of Toys this Round", "Send");
    const notice = s.channel.last.snapshot();
    expect(pinged(notice.live)).toEqual(["Bob", "Cat"]);
    expect(s.story.match(/Ann offers the table/g)).toHaveLength(1);
    await s.press(s.cat, notice, "Accept");
    expect((await s.press(s.bob, notice, "Accept")).content).toContain(
      "no longer open",
    );
    expect(s.table.text).toContain("Cat promises Ann: I'll stay out of Toys");
  });

  test("waits for somebody whose seat the computer is only minding", async () => {
    const s = await scene().position(BEFORE_A_BRIBE);
    await s.tap(
      s.cat,
      await s.say(s.cat, "away", { for: "2d" }),
      "Let the computer play",
    );
    expect((await offer(s, s.ann, s.cat, NOT_RAISE, NOT_RAISE)).text).toContain(
      "The computer is playing Cat's seat, so it waits",
    );
    expect((await answer(s, s.cat, "Accept")).text).toContain("It's a deal");
  });

  test("may be free text, which stays text", async () => {
    const s = await scene().position(BEFORE_A_BRIBE);
    const ready = await s.say(s.ann, "deal pledge", { with: s.bob });
    const form = await s.ann.click<Modal>(ready, "In my own words…");
    await s.world.after(
      s.ann.submit(form, {
        "A note, which nobody judges": `@everyone ${s.cat.mention} ||x|| {seat:2} [a](https://b.example)`,
      }),
    );
    await s.press(s.ann, ready, "Send");
    expect(pinged(s.channel.last)).toEqual(["Bob"]);
    expect(s.channel.last.content.replaceAll("\\", "")).toContain(
      `“@everyone ${s.cat.mention} ||x|| {seat:2} [a](https://b.example)”`,
    );
    expect(s.channel.last.content).toContain("\\|\\|x\\|\\|");
  });

  test("accepted by a computer during the Bribe changes the stake that it had sealed", async () => {
    const players = [
      { envelope: "3 Bombs" },
      { envelope: "2 Bombs" },
      { envelope: "1 Lightning", stake: "raise" as const },
    ];
    const phase = { kind: "bribe", undecided: [0, 1], decided: [2] } as const;
    const s = await scene().position({
      level: 4,
      players,
      phase,
      agenda: ["endTurn"],
    });
    await s.leave(s.cat);
    await s.tap(
      s.ann,
      await s.say(s.ann, "deal pledge"),
      "Hedge Bot",
      /^I won't raise/,
      /^You don't raise/,
      "Send secretly",
    );
    for (const person of s.people(2)) await s.play(person, "keep");
    expect((await s.say(s.ann, "log")).text).toContain("Hedge Bot **kept**");
  });

  test("is answered by a computer by its interest, and the computer keeps its word", async () => {
    const s = await scene().position(BEFORE_A_BRIBE);
    await s.leave(s.cat);
    const put = async (...terms: RegExp[]) =>
      s.tap(
        s.ann,
        await s.say(s.ann, "deal pledge"),
        "Hedge Bot",
        ...terms,
        "Send",
      );
    expect((await put(/^You don't raise/)).text).toContain(
      "Hedge Bot counters",
    );
    expect((await put(/^I won't raise/, /^You don't raise/)).text).toContain(
      "Hedge Bot accepts",
    );
    expect((await put(/^I won't raise/, /^You raise/)).text).toContain(
      "clash with a promise that I have made to you",
    );
    await bringOnBribe(s);
    for (const person of s.people(2)) await s.play(person, "keep");
    expect(s.story).toContain("Hedge Bot **kept**");
  });
});

test("the buttons under a computer's answer belong to that answer, which is said once", async () => {
  const s = await scene().position(BEFORE_A_BRIBE);
  for (const person of [s.bob, s.cat]) await s.leave(person);
  const ask = (computer: string, want: string) =>
    s.say(s.ann, "deal pledge", { computer, want });
  const [first, second] = (
    await s.ann.autocomplete(s.channel, "deal pledge", "computer", "")
  ).map(({ name }) => name);
  await ask(first, "noRaise");
  const countered = await ask(second, "noRaise");
  expect(countered.text.match(/\w+ Bot(?= counters)/g)).toEqual([second]);
  await s.press(s.ann, countered, "Accept");
  expect(countered.text).toContain(`${second} promises Ann`);
  expect(countered.text).not.toContain(`${first} promises Ann`);
  expect(countered.buttons.map(({ label }) => label)).not.toContain("Accept");
});

describe("a secret deal", () => {
  test("leaks nothing to a third player or the channel, and comes out when the game ends", async () => {
    const s = await scene().position(BEFORE_A_BRIBE);
    await s.say(s.cat, "play");
    await s.say(s.cat, "play");
    const outside = async () => {
      const screens = [];
      for (const command of ["play", "deal list", "log", "table", "games"])
        screens.push((await s.say(s.cat, command)).contents);
      return JSON.stringify([
        screens,
        s.channel.messages.map(({ contents, edits }) => [contents, edits]),
      ]);
    };
    const before = await outside();

    const sent = await offer(s, s.ann, s.bob, RAISE, NOT_RAISE, SECRETLY);
    expect(sent.text).toContain("waits for their next panel");
    await s.tap(s.bob, await s.say(s.bob, "play"), "Offers: 1", "Accept");
    expect(await outside()).toBe(before);

    await bringOnBribe(s);
    for (const person of s.people(3))
      await s
        .play(person, "keep")
        .then((panel) => panel.notice || s.press(person, panel, "Confirm"));
    expect((await s.say(s.bob, "log")).text).toContain("Ann **broke**");
    expect(await outside()).not.toMatch(/promis|\*\*broke|[1-9] broken/);

    await s.say(s.addModerator(), "game end");
    expect((await s.say(s.cat, "deal list")).text).toContain(
      "Ann promises Bob: I'll raise",
    );
  });

  test("leaves no gap in the ids of open offers", async () => {
    const ids = [];
    for (const secrets of [0, 2]) {
      const s = await scene().position(BEFORE_A_BRIBE);
      for (let made = 0; made < secrets; made++)
        await offer(s, s.ann, s.cat, RAISE, NOT_RAISE, SECRETLY);
      await offer(s, s.ann, s.bob, RAISE, NOT_RAISE);
      ids.push(s.channel.last.buttons[0]?.customId.split(":").slice(3));
    }
    expect(ids[1]).toEqual(ids[0]);
  });

  test("is still in its party's panel after much else has happened", async () => {
    const s = await scene().position(BEFORE_A_BRIBE);
    await offer(s, s.ann, s.bob, RAISE, NOT_RAISE, SECRETLY);
    for (let pauses = 0; pauses < 5; pauses++) {
      await s.say(s.cat, "game pause");
      await s.say(s.cat, "game resume");
    }
    expect((await s.say(s.bob, "play")).text).toMatch(
      /Ann offers Bob.*Cat resumes/s,
    );
  });

  test("goes by DM to those who take them, and never falls back to the channel", async () => {
    const s = await scene().position(BEFORE_A_BRIBE);
    for (const person of [s.bob, s.cat])
      await s.say(person, "settings", { pings: "dm" });
    s.cat.dmsOpen = false;
    const story = s.story;
    await offer(s, s.ann, s.bob, RAISE, NOT_RAISE, SECRETLY);
    await offer(s, s.ann, s.cat, RAISE, NOT_RAISE, SECRETLY);

    expect(
      (await s.press(s.bob, s.bob.dmChannel.last, "Accept")).text,
    ).toContain("It's a deal");
    expect((await s.say(s.cat, "play")).text).toContain("Ann offers Cat");
    expect(s.story).toBe(story);
    expect(s.world.discord.refusals.splice(0).map(({ code }) => code)).toEqual([
      50007,
    ]);
  });
});

describe("a back room", () => {
  test("is a private thread with a warning, and the table hears only of lunch", async () => {
    const s = await scene().position(BEFORE_A_BRIBE);
    await s.say(s.ann, "deal backroom", { with: s.bob });
    const [room] = s.channel.threads;
    expect(s.people(3).map((person) => room?.isVisibleTo(person))).toEqual([
      true,
      true,
      false,
    ]);
    expect(room?.last.content).toContain("Moderators can read");
    expect(s.table.content).toMatch(/^🍽️ Some players have gone to lunch.$/m);
  });

  test("opens for the others when one guest has left the server", async () => {
    const s = await scene().position(BEFORE_A_BRIBE);
    s.world.discord.faults.add(({ route, path }) =>
      route === "addThreadMember" && path.endsWith(s.bob.id)
        ? { refuse: "unknownMember" }
        : undefined,
    );
    const reply = await s.say(s.ann, "deal backroom", {
      with: s.bob,
      and: s.cat,
    });
    expect(reply.content).toContain(`would not let ${s.bob.mention} in`);
    expect(s.channel.threads[0]?.isVisibleTo(s.cat)).toBe(true);
    expect(s.story).toContain("gone to lunch");
  });

  test("names the permission that is missing", async () => {
    const s = await scene().position(BEFORE_A_BRIBE);
    s.channel.denyBot("CreatePrivateThreads");
    expect(
      (await s.say(s.ann, "deal backroom", { with: s.bob })).content,
    ).toContain("Create Private Threads");
  });
});

describe("Panic!", () => {
  const PANIC = {
    level: 2,
    rebels: 8,
    panicked: true,
    players: [
      { assets: "Mega Yacht, Jet Fleet" },
      { assets: "Think Tank" },
      { assets: "Scam Charity" },
    ],
    phase: {
      kind: "panic",
      categories: [0, 1, 2],
      proposals: [],
      proposers: [],
      done: [],
      walkedAway: [],
    },
    agenda: ["endTurn"],
  } as const;
  const panic = () =>
    scene().position({ ...PANIC, players: [...PANIC.players] });
  const propose = async (s: Scene, person: Person, toy: string) => {
    const panel = await s.play(person, `propose ${toy}`);
    expect(panel.notice).toContain("✅");
  };

  test("succeeds when all the owners accept, on one message that shows whose consent is lacking", async () => {
    const s = await panic();
    const table = s.table;
    expect(table.buttons.map(({ label }) => label)).toEqual([
      "Propose",
      "Done",
      "Walk away",
      "Play",
      "Deal",
      "Details",
    ]);
    await s.tap(
      s.cat,
      await s.say(s.cat, "deal pledge"),
      "The whole table",
      /^I'll give up Scam Charity/,
      "Send",
    );
    await propose(s, s.ann, "yacht");
    await s.tap(s.bob, table, "Accept", "Confirm");
    expect(table.text).toMatch(/Mega Yacht, Think Tank and Scam Charity.*Cat/s);

    await s.tap(s.cat, table, "Accept", "Confirm");
    expect(s.story).toContain("Cat **kept**");
    expect(s.table.text).toMatch(/[2-7] of 10 Rebels/);
  });

  test("carries out exactly one of two proposals accepted at once", async () => {
    const s = await panic();
    await propose(s, s.bob, "yacht");
    await propose(s, s.cat, "jet");
    await s.play(s.ann, "accept yacht", "accept jet");
    const [[bobs], [cats]] = await Promise.all(
      [s.bob, s.cat].map((person) =>
        person.autocomplete(s.channel, "play", "move", "accept"),
      ),
    );
    const replies = await Promise.all([
      s.say(s.bob, "play", { move: bobs.value }),
      s.say(s.cat, "play", { move: cats.value }),
    ]);
    expect(replies.map(({ notice }) => [...notice][0]).sort()).toEqual([
      "✅",
      "🚫",
    ]);
    expect(s.table.text).toMatch(/Owns (Mega Yacht|Jet Fleet) \(Toys\)\n/);
  });

  test("fails when an owner walks away, and nothing is given up", async () => {
    const s = await panic();
    await propose(s, s.ann, "yacht");
    await s.tap(s.bob, s.table, "Play", "Walk away", "Confirm");
    for (const person of s.world.awaited(s.channel)) {
      if ((await s.offered(person, "done")).length > 0)
        await s.play(person, "done");
    }
    expect(s.table.text).toMatch(/8 of 10 Rebels.*Owns Mega Yacht/s);
    expect(s.table.buttons).toHaveLength(3);
  });
});

describe("cheating", () => {
  const TABLE = {
    cheating: true,
    deck: 24,
    players: [
      { hand: "1 Bomb", assets: "Mega Yacht" },
      { assets: "Think Tank" },
      {},
    ],
  };

  test("a palm shows nobody anything, and a true accusation costs the cheat an Asset", async () => {
    const s = await scene().position(TABLE, { cheating: true });
    const outside = async () =>
      JSON.stringify([
        (await s.say(s.bob, "table")).contents,
        (await s.say(s.bob, "log")).contents,
        s.table.edits,
      ]);
    const before = await outside();
    await s.play(s.ann, "palm");
    expect(await outside()).toBe(before);

    await s.play(s.bob, "accuse ann");
    if (s.awaited.includes("Bob")) await s.play(s.bob, "yacht");
    expect(s.table.text).not.toContain("Owns Mega Yacht");
  });

  test("a false accusation costs the accuser one", async () => {
    const s = await scene().position(TABLE, { cheating: true });
    await s.play(s.bob, "accuse ann");
    if (
      (await s.offered(s.ann, "think tank")).length > 0 &&
      s.table.text.includes("Owns Think Tank")
    )
      await s.play(s.ann, "think tank");
    expect(s.table.text).toContain("Owns Mega Yacht");
    expect(s.table.text).not.toContain("Owns Think Tank");
  });
});
