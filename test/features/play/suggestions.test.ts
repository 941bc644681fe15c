import { describe, expect, test } from "vitest";
import { sharedWorld } from "../../harness/scenes.ts";

const scene = sharedWorld();
const YACHT = "Buy Mega Yacht (Toys) with 3 Bombs";

const atToys = (cards: string, layout = {}) =>
  scene().position({
    players: [{ hand: "3 Bombs" }, { hand: "1 Bomb" }, {}],
    markets: { Toys: cards },
    ...layout,
  });

const BOUGHT =
  "✅ You buy **Mega Yacht**, 3 against 2. Your 3 Bombs met 1 Lock + 1 Dish.";

describe("a suggested Buy", () => {
  test.each(["play", "buy"])(
    "in /%s gives the panel's chance, which its receipt leaves out",
    async (command) => {
      const s = await atToys("1 Lock, 1 Dish");
      const panel = await s.tap(s.ann, s.table, "Play", /^Mega Yacht/);
      const chance = /\d+%/.exec(panel.buttons[0].label)?.[0];
      const offered = await s.ann.autocomplete(
        s.channel,
        command,
        "move",
        "yacht",
      );
      expect(offered.map(({ name }) => name)).toEqual([
        `${YACHT} · ${chance} to win`,
      ]);
      const reply = await s.say(s.ann, command, { move: offered[0].value });
      expect(reply.notice).toBe(BOUGHT);
    },
  );

  test.each([
    [6, "🔥 Crisis"],
    [7, "🔥 Revolution!"],
  ])("at Killer Robots with %i Rebels says %s", async (rebels, warning) => {
    const s = await atToys("Killer Robots, 1 Lock", { level: 2, rebels });
    expect(await s.offered(s.ann, "yacht")).toEqual([
      expect.stringContaining(`${YACHT} · ${warning} `),
    ]);
  });

  test("is not found by its chance", async () => {
    const s = await atToys("1 Lock, 1 Dish");
    expect(await s.offered(s.ann, "yacht win")).toEqual([]);
  });

  test("is made when sent back as text, but only with the chance as it stands", async () => {
    const s = await atToys("1 Lock, 1 Dish");
    for (const move of [YACHT, `${YACHT} · 100% to win`]) {
      const panel = await s.say(s.ann, "buy", { move });
      expect(panel.buttons.map(({ label }) => label)).toContain("Confirm");
    }
    const [move] = await s.offered(s.ann, "yacht");
    expect((await s.say(s.ann, "buy", { move })).notice).toBe(BOUGHT);
  });

  test("at its longest keeps its whole warning within 100 characters, and can be sent back", async () => {
    const s = await scene().position({
      level: 2,
      rebels: 9,
      players: [{ hand: "Game the Market, 3 Lightning" }],
      markets: { Influence: "Floods, 1 Lock, 2 Locks, 1 Dish" },
    });
    const offered = await s.offered(s.ann, "buy lobbyists");
    expect(new Set(offered).size).toBe(3);
    for (const name of offered)
      expect(name).toMatch(/^(?=.{1,100}$)[^…]* · 🔥 Revolution! .*% to win$/);
    const reply = await s.say(s.ann, "play", { move: offered[0] });
    expect(reply.notice).toMatch(/^✅ You fail to buy \*\*Political Lobbyists/);
  });
});

test.each([
  ["exchange", "your 3 bombs toys", /Ann takes .*Toys.*leaves .*3 Bombs/],
  ["invest", "power", /Ann invests.*Power/],
])("/%s makes its move", async (command, typed, story) => {
  const s = await atToys("1 Lock, 1 Dish");
  const [choice] = await s.ann.autocomplete(s.channel, command, "move", typed);
  const reply = await s.say(s.ann, command, { move: choice.value });
  expect(reply.notice).toMatch(/^✅ You (take|invest) .*3 Bombs/);
  expect([s.table.content, s.awaited]).toEqual([
    expect.stringMatching(story),
    ["Bob"],
  ]);
});

test("/roll rolls at once, and only for the player on turn", async () => {
  const s = await scene().game({ game: "football" });
  const [roller] = s.world.awaited(s.channel);
  const other = roller === s.ann ? s.bob : s.ann;
  expect((await s.say(other, "roll")).notice).toContain("turn, not yours");
  expect((await s.say(roller, "roll")).notice).toMatch(/^✅ 🎲 You roll/);
  expect((await s.say(s.dan, "log")).text.match(/\w+ rolls /g)).toEqual([
    `${roller.name} rolls `,
  ]);
});
