import { describe, expect, test } from "vitest";
import { cardOf } from "../../../src/games/football/content/box.ts";
import { BOX } from "../../../src/games/football/lessons/position.ts";
import { SECOND } from "../../../src/tables/model/time.ts";
import { a, auctionOf } from "../../games/football/position.ts";
import { pinged, sharedWorld } from "../../harness/scenes.ts";

const scene = sharedWorld();
const HANDS = {
  players: [{ hand: "3 Bombs" }, { hand: "1 Bomb" }, {}],
  top: "2 Lightning",
};

describe("taps from the ping to the end of the turn, drawing included", () => {
  test.each([
    [
      "Buy",
      [/^Mega Yacht/, /^Bid (2 Lightning \+ 3 Bombs|3 Bombs \+ 2 Lightning)/],
    ],
    ["Invest", ["Invest in Power", /3 Bombs/]],
    ["Exchange", [/at Toys$/, /3 Bombs/]],
  ])(
    "an ordinary %s takes four, and five with an envelope",
    async (_, choices) => {
      for (const [level, most] of [
        [1, 4],
        [4, 5],
      ] as const) {
        const players = [
          { hand: "3 Bombs", envelope: level === 4 ? "1 Bomb" : "" },
        ];
        const s = await scene().position({ ...HANDS, players, level });
        const taps = [
          "Play",
          "Draw a card",
          ...choices,
          ...(level === 4 ? ["End turn"] : []),
        ];
        await s.tap(s.ann, s.table, ...taps);
        expect([taps.length, s.awaited]).toEqual([most, ["Bob"]]);
      }
    },
  );
});

describe("the panel", () => {
  test("shows a Buy's total, known price and chance before it is made", async () => {
    const s = await scene().position({
      ...HANDS,
      markets: { Toys: "2 Locks, 1 Dish" },
    });
    const panel = await s.tap(s.ann, s.table, "Play", /^Mega Yacht/);
    expect(panel.text).toContain("beat **2 + 1 hidden**");
    expect(panel.buttons[0].label).toMatch(/^Bid 3 Bombs \(\d+%\)$/);
    expect(s.awaited).toEqual(["Ann"]);
  });

  test("has Back at every step, and a draw is final", async () => {
    const s = await scene().position(HANDS);
    const panel = await s.tap(
      s.ann,
      s.table,
      "Play",
      "Draw a card",
      "Invest in Power",
      "Back",
    );
    expect(panel.text).toContain("2 Lightning");
    expect(panel.buttons.map(({ label }) => label)).not.toContain(
      "Draw a card",
    );
    expect((await s.say(s.ann, "game undo")).notice).toContain("Too late");
    expect((await s.say(s.ann, "hand")).text).toContain("2 Lightning");
  });

  test("opens with what happened since the player last acted, however often they look", async () => {
    const s = await scene().position(HANDS);
    await s.say(s.bob, "play");
    await s.play(s.ann, "invest 3 bombs power");
    const first = await s.say(s.bob, "play");
    expect(first.embeds.at(-1)?.description).toMatch(/^Ann invests/m);
    expect(first.text).not.toContain("3 Bombs");
    expect((await s.say(s.bob, "play")).text).toContain("Ann invests");
    await s.play(s.bob, "draw");
    expect((await s.say(s.bob, "play")).text).not.toContain("Ann invests");
  });

  test("explains a mechanism until its reader has acted, and never with hints off", async () => {
    const s = scene();
    await s.say(s.cat, "settings", { hints: false });
    await s.position({
      level: 3,
      players: [{}, { role: "banker" }, { role: "gangster" }],
    });
    expect((await s.say(s.bob, "play")).text).toContain("💡 A Role");
    const panel = await s.say(s.bob, "play");
    expect(panel.text).toContain("💡 A Role");
    await s.press(s.bob, panel, "Refresh");
    expect((await s.say(s.bob, "play")).text).not.toContain("💡 A Role");
    expect((await s.say(s.cat, "play")).text).not.toContain("💡");
  });
});

describe("the channel", () => {
  test("gets one post and one edit for a whole sitting, with a ping for the next player only", async () => {
    const s = await scene().position({ ...HANDS, level: 4 });
    const { discord } = s.world;
    const counts = () => [
      discord.count("createMessage"),
      discord.count("editMessage") + discord.count("deleteMessage"),
    ];
    const [posts = 0, edits = 0] = counts();

    await s.play(s.ann, "draw", "invest 3 bombs power", "leave envelope");

    expect(counts()).toEqual([posts + 1, edits + 1]);
    expect(pinged(s.table)).toEqual(["Bob"]);
    expect(s.table.buttons.map(({ label }) => label)).toEqual([
      "Play",
      "Deal",
      "Details",
    ]);
  });

  test("hears of a Buy within half a minute, even if its maker dawdles over the envelope", async () => {
    const s = await scene().position({
      ...HANDS,
      level: 4,
      markets: { Toys: "1 Lock, 1 Dish" },
    });
    await s.play(s.ann, "draw", "buy mega yacht 3 bombs");
    await s.world.pass(30 * SECOND);
    expect(s.table.content).toMatch(
      /bids .*3 Bombs.*turns up .*1 Lock.*\d against 2/,
    );
  });

  test("keeps the story of old messages and only one table", async () => {
    const s = await scene().position(HANDS);
    await s.play(s.ann, "invest");
    const old = s.table;
    await s.play(s.bob, "invest");
    expect(old.content).toMatch(/^Ann invests[^\n]*$/);
    expect([old.embeds, old.buttons]).toEqual([[], []]);
  });
});

describe("/play move:", () => {
  test("offers 25 moves of every kind, the same each time, and nothing out of turn", async () => {
    const s = await scene().position(HANDS);
    const offered = await s.offered(s.ann);
    expect(new Set(offered).size).toBe(25);
    expect(new Set(offered.map((label) => label.split(" ")[0]))).toEqual(
      new Set(["Draw", "Buy", "Invest", "Exchange"]),
    );
    expect(await s.offered(s.ann)).toEqual(offered);
    expect([await s.offered(s.bob), await s.offered(s.dan)]).toEqual([[], []]);
  });

  test.each(["invest power", "  POWER   Invest ", "pow, inv"])(
    "narrows to “%s”",
    async (typed) => {
      const s = await scene().position(HANDS);
      expect(await s.offered(s.ann, typed)).toEqual([
        "Invest 3 Bombs in Power",
      ]);
    },
  );

  test("text that names one move opens it for confirmation", async () => {
    const s = await scene().position(HANDS);
    const panel = await s.say(s.ann, "play", { move: "yacht BUY" });
    expect(panel.text).toMatch(/Buy Mega Yacht.*%/s);
    expect(s.awaited).toEqual(["Ann"]);
    await s.press(s.ann, panel, "Confirm");
    expect(s.awaited).toEqual(["Bob"]);
  });

  test("text that fits several moves lists them", async () => {
    const s = await scene().position(HANDS);
    const panel = await s.say(s.ann, "play", { move: "invest" });
    expect(panel.menus[0]?.options).toHaveLength(5);
    await s.tap(s.ann, panel, "Invest 3 Bombs in Vanity", "Confirm");
    expect(s.story).toMatch(/Ann invests.*Vanity/);
  });

  test("a label sent in place of its value makes the move", async () => {
    const s = await scene().position(HANDS);
    await s.say(s.ann, "play", { move: "Invest 3 Bombs in Power" });
    expect(s.awaited).toEqual(["Bob"]);
  });

  test("a shortcut offers only its own kind of move, and the draw", async () => {
    const s = await scene().position(HANDS);
    const offered = await s.ann.autocomplete(s.channel, "invest", "move");
    expect(new Set(offered.map(({ name }) => name.split(" ")[0]))).toEqual(
      new Set(["Draw", "Invest"]),
    );
    expect(
      (await s.say(s.ann, "buy")).menus.map(({ placeholder }) => placeholder),
    ).toEqual(["Buy an Asset"]);
  });
});

describe("bad input is refused in private, and changes nothing", () => {
  test("out of turn, off the table, never offered, or for another game", async () => {
    const s = await scene().position(HANDS);
    const [annsMove] = await s.ann.autocomplete(
      s.channel,
      "play",
      "move",
      "invest",
    );
    const { play } = await s.world.saved(s.channel);
    const story = s.story;

    const replies = [
      await s.say(s.bob, "buy"),
      await s.say(s.bob, "play", { move: "invest" }),
      await s.say(s.bob, "play", { move: annsMove?.value ?? "" }),
      await s.say(s.dan, "play"),
      await s.press(s.dan, s.table, "Play"),
      await s.say(s.ann, "play", { move: "buy the moon" }),
      await s.say(s.ann, "play", { move: `${annsMove?.value}x` }),
      await s.say(s.ann, "roll"),
      await s.ann.command(s.world.guild.addChannel(), "play"),
    ];

    for (const reply of replies)
      expect([reply.ephemeral, reply.notice]).toEqual([
        true,
        expect.stringMatching(/^🚫 .{20}/),
      ]);
    expect(replies[1]?.text).toContain("Waiting for Ann");
    expect([(await s.world.saved(s.channel)).play, s.story]).toEqual([
      play,
      story,
    ]);
  });

  test("a doubled draw draws one card", async () => {
    const s = await scene().position({
      players: [{}],
      top: "2 Lightning, 3 Locks",
    });
    const panel = (await s.say(s.ann, "play")).snapshot();
    await Promise.all([
      s.press(s.ann, panel, "Draw a card"),
      s.press(s.ann, panel, "Draw a card"),
    ]);
    expect((await s.say(s.ann, "hand")).text).toContain(
      "Hand: **⚡ 2 Lightning**",
    );
  });
});

describe("look-ups", () => {
  test("serve spectators, with nobody's secrets", async () => {
    const s = await scene().position(HANDS);
    await s.play(s.ann, "draw", "invest 3 bombs power");
    const seen = [await s.say(s.dan, "table"), await s.say(s.dan, "log")];
    expect(seen.map(({ ephemeral }) => ephemeral)).toEqual([true, true]);
    expect(seen[1]?.text).toContain("Ann invests");
    expect(seen[1]?.text).not.toContain("draws");
    expect((await s.say(s.ann, "log")).text).toContain(
      "Ann draws ⚡ 2 Lightning",
    );
    expect((await s.say(s.dan, "hand")).content).toContain("don't have a seat");
  });

  test.each([
    "Tax Exile",
    "game the market",
    "repress the REBELS",
    "killer robots",
    "relegation",
  ])("/rules finds %s", async (topic) => {
    const s = scene();
    const [choice] = await s.dan.autocomplete(
      s.channel,
      "rules",
      "topic",
      topic,
    );
    const page = await s.say(s.dan, "rules", { topic: choice?.value ?? "" });
    expect(page.text.toLowerCase()).toContain(topic.toLowerCase());
    expect((await s.say(s.dan, "rules", { topic })).text).toBe(page.text);
  });
});

describe("Football Billionaire", () => {
  test("a turn begins with one tap on the table, and a doubled tap rolls once", async () => {
    const s = await scene().game({ game: "football" });
    const [roller = s.ann] = s.world.awaited(s.channel);
    const table = s.table.snapshot();
    await Promise.all([
      s.press(roller, table, "Roll"),
      s.press(roller, table, "Roll"),
    ]);
    expect((await s.say(s.dan, "log")).text.match(/ rolls /g)).toHaveLength(1);
  });

  test.each(["12.5m", "12,5 M", "£12,500,000", "12.5"])(
    "/bid %s with a card's name shows that one bid before it is final",
    async (amount) => {
      const s = await scene().game({ game: "football" }, 3);
      const cards = [0, 1, 2].map((nth) => a("defender", undefined, nth));
      await s.rearrange(auctionOf(cards).state);
      const { name } = cardOf(BOX, cards[1] ?? 0);

      const panel = await s.say(s.bob, "bid", { amount: `${name} ${amount}` });
      expect(panel.embeds.at(-1)?.description).toMatch(
        new RegExp(`^\\*\\*Bid £12.5m (on|for) ${name}\\*\\*`, "m"),
      );
      expect(s.awaited).toEqual(["Bob", "Cat"]);
      await s.press(s.bob, panel, "Confirm");
      expect([s.awaited, s.story.includes("12.5")]).toEqual([["Cat"], false]);
    },
  );

  test.each([
    ["151m", "too much"],
    ["12,500", "could be|either|mean"],
  ])("/bid %s is refused with the reason", async (amount, reason) => {
    const s = await scene().game({ game: "football" }, 3);
    await s.rearrange(auctionOf([a("defender")]).state);
    expect((await s.say(s.bob, "bid", { amount })).notice).toMatch(
      new RegExp(`^🚫.*(${reason})`, "i"),
    );
  });

  test("a trade is offered out of turn, pings once, shows in /games, and is carried out", async () => {
    const s = await scene().game({ game: "football", quick: true });
    const [offer] = await s.ann.autocomplete(
      s.channel,
      "trade",
      "move",
      "offer bob £2m",
    );
    await s.say(s.ann, "trade", { move: offer?.value ?? "" });

    const notice = s.channel.last.snapshot();
    expect(pinged(notice.live)).toEqual(["Bob"]);
    expect((await s.say(s.bob, "games")).text).toContain("1 offer to answer");
    expect(notice.buttons.map(({ label }) => label)).toEqual([
      "Accept",
      "Decline",
      "New price",
      "Counter",
    ]);
    const panel = await s.tap(s.bob, notice, "Accept", "Confirm");
    expect(pinged(s.channel.last)).toEqual(["Ann"]);
    expect((await s.say(s.ann, "games")).text).toContain("1 answer to read");
    expect(panel.notice).toMatch(/^✅ 🤝 Done deal: Ann gives you £2m/);
    expect((await s.press(s.bob, notice, "Decline")).notice).toContain(
      "answered already",
    );
  });
});
