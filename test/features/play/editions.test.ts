import { expect, test } from "vitest";
import { sharedWorld } from "../../harness/scenes.ts";

const scene = sharedWorld();

/** Ann's turn is the Round's last, so a Bribe follows her envelope. */
async function beforeBribe() {
  const players = [{ hand: "1 Bomb" }, {}, { assets: "Jet Fleet" }];
  const s = await scene().position({
    level: 4,
    deck: 0,
    players,
    phase: { kind: "envelope" },
    agenda: ["endTurn"],
  });
  return s;
}

test("an envelope that is to be raised is raised with no further question", async () => {
  const s = await beforeBribe();
  await s.tap(s.ann, s.table, "Play", "Put in 1 Bomb", "Raise it");
  expect(s.story).toMatch(/Ann.* has bought the government/);
});

test("‘Ask me then’ leaves the Bribe to be answered", async () => {
  const s = await beforeBribe();
  const panel = await s.tap(
    s.ann,
    s.table,
    "Play",
    "Put in 1 Bomb",
    "Ask me then",
  );
  expect(panel.buttons.map(({ label }) => label)).toContain(
    "Keep your envelope",
  );
  expect(s.story).not.toContain("The envelopes open");
});

test("a lobby on a slow clock says how long it will take, and one tap makes it quick", async () => {
  const s = await scene().lobby(
    { game: "guillotines", level: 4, "turn-time": "1d" },
    4,
  );
  expect(s.table.text).toMatch(/With 4 playing, expect \d+ to \d+ days/);
  await s.press(s.ann, s.table, "Make it quick");
  await s.press(s.ann, s.table, "Start");
  expect((await s.world.saved(s.channel)).play?.state).toMatchObject({
    edition: 3,
    quick: true,
  });
});

test("a lobby saved before its game had `quick` starts a full game in the latest edition", async () => {
  const s = await scene().lobby({ game: "guillotines" });
  await s.world.arrange((table) => {
    table.options = { level: 2, cheating: false };
  }, s.channel);
  await s.press(s.ann, s.table, "Start");
  expect(await s.world.saved(s.channel)).toMatchObject({
    options: { quick: false },
    play: { state: { edition: 3, level: 2 } },
  });
});

test("a turn queued from the panel is played, envelope and all", async () => {
  const s = await scene().position({
    level: 4,
    players: [{}, { hand: "3 Locks, 1 Bomb" }],
  });
  const taps = [
    "Play",
    "Queue a move",
    /^Water Rights/,
    /^Bid 3 Locks \(\d+%\)$/,
    "1 Bomb",
    "Raise it",
  ];
  const panel = await s.tap(s.bob, s.table, ...taps);
  expect(panel.text).toContain(
    "Queued: Buy Water Rights with 3 Locks; seal 1 Bomb; raise it",
  );
  await s.play(s.ann, "swap toys legacy");
  expect(s.awaited).toEqual(["Cat"]);
  expect(s.story).toContain("Water Rights");
});

test("‘Keep it moving’ pays a tax, and leaves the choice of a policy alone", async () => {
  const rich = { hand: "3 Locks", assets: "Private Bank, Think Tank" };
  const s = await scene().position(
    {
      level: 4,
      seats: 2,
      players: [{}, rich],
      phase: { kind: "policy", seat: 0 },
      agenda: ["endTurn"],
    },
    { "turn-time": "1d" },
  );
  for (const person of [s.ann, s.bob])
    await s.tap(person, await s.say(person, "orders"), "Keep it moving");
  expect(s.awaited).toEqual(["Ann"]);
  await s.play(s.ann, "set tax tyranny");
  expect(s.story).toContain("pays the tax with");
});
