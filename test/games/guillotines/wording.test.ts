import { expect, test } from "vitest";
import { required } from "../../../src/engine/result.ts";
import { nameOf } from "../../../src/engine/text.ts";
import { guillotines } from "../../../src/games/guillotines/index.ts";
import { BOX } from "../../../src/games/guillotines/lessons/position.ts";
import { taxStep } from "../../../src/games/guillotines/steps/duties.ts";
import { panicStep } from "../../../src/games/guillotines/steps/panic.ts";
import { narrate } from "../../../src/games/guillotines/wording/narrate.ts";
import {
  ALL_BUT_POWER,
  atBribe,
  atPolicy,
  inPanic,
  position,
} from "./position.ts";

const nearFloods = (layout = {}) =>
  position({
    level: 3,
    players: [{ hand: "3 Bombs" }],
    markets: { Toys: "Floods, 1 Lock" },
    ...layout,
  });

const { wording } = guillotines;

test("a Buy's story accounts for a Crisis in the price, unless the Bunker keeps it off", () => {
  const story = (layout = {}) =>
    narrate(
      BOX,
      required(nearFloods(layout).play(0, "Buy Yacht").last("bought"), "Buy"),
    );
  expect(story()).toContain("The Crisis adds 3 to the price. **3 against 4**");
  expect(story({ bunker: 0 })).not.toContain("adds 3");
});

test("the warning of a Crisis gives the crowd's new size as a total", () => {
  expect(nearFloods().find(0, "Buy Yacht").end.preview?.at(-1)).toMatch(
    /Win or lose: at least \d of 10/,
  );
});

test("the story of a tied Bribe says why it was won", () => {
  const story = (envelope: string) => {
    const table = atBribe({ players: [{ envelope }, { envelope: "3 Locks" }] });
    table.play(0, "Raise").play(1, "Raise");
    return narrate(BOX, required(table.last("envelopesOpened"), "Bribe"));
  };
  expect(story("3 Bombs")).toContain("A tie goes to the poorer");
  expect(story("2 Bombs")).not.toContain("tie");
});

test("in edition 1 the taxed are told which suit still scores double", () => {
  const table = atPolicy({
    edition: 1,
    seats: 2,
    policy: "locks",
    players: [{ hand: "2 Locks" }],
  }).play(0, "Set Tax");
  expect(taxStep(table.view(0))).toMatchObject({
    prompt: expect.stringContaining("Lock cards still score double"),
  });
});

test.each([
  ["Setting up and winning", "first player is random"],
  ["Setting up and winning", "dead heat"],
  ["Exchange", "you pass"],
  ["Audit", "its score is ours"],
  ["Scam", "its score is ours"],
  ["Game the Market", "only open Markets"],
  ["Aristocrat", "Which suit"],
  ["Panic!", "proposing accepts"],
  ["Envelopes and Bribes", "policy in force"],
  ["New Role", "goes back first"],
  ["Tax Tyranny", "sealed"],
])("the rules on %s mark ‘%s’ as a house rule", (title, words) => {
  const { lines } = required(
    wording.topics.find((topic) => topic.title === title),
    "topic",
  );
  expect(lines.find((line) => line.includes(words))).toMatch(
    /^\*\*House rule:/,
  );
});

test("the rules never spare the Celebrity without the exception", () => {
  const promises = wording.topics
    .flatMap(({ lines }) => lines)
    .filter((line) => /Celebrity(?! Spouse)/.test(line));
  expect(promises).toEqual([expect.stringContaining("unless they caused it")]);
});

test("under a Subsidy, the figures in a Buy's story add up", () => {
  const table = position({
    level: 4,
    policy: "diamonds",
    players: [{ hand: "3 Diamonds, 2 Locks" }],
    markets: { Toys: "2 Diamonds, 1 Lightning, Floods" },
  }).play(0, "Buy Yacht +");
  expect(narrate(BOX, required(table.last("bought"), "Buy"))).toMatch(
    /2 Locks, worth 8 under the Subsidy\..*, worth 5 under the Subsidy\. Their own suit moves 1 .* adds 3 to the price\. \*\*9 against 7/,
  );
});

test("a Bribe's story says when a Subsidy raised a score, and only then", () => {
  const table = atBribe({
    policy: "locks",
    players: [{ envelope: "3 Bombs" }, { envelope: "2 Locks" }],
  });
  table.play(0, "Raise").play(1, "Raise");
  expect(
    narrate(BOX, required(table.last("envelopesOpened"), "Bribe")),
  ).toContain(
    "**3** (3 Bombs) and {seat:1} **4** (2 Locks, worth 4 under the Subsidy)",
  );
});

test("a crowd that grows past ten is counted in full", () => {
  const table = position({
    level: 2,
    rebels: 9,
    players: [{ hand: "3 Bombs" }],
    markets: { Toys: "Killer Robots" },
  }).play(0, "Buy Yacht");
  expect(narrate(BOX, required(table.last("crisis"), "Crisis"))).toContain(
    "grows by 3, to **12 Rebels**",
  );
});

test("when the only owner of a category walks away, the table and the panel say why no deal is left", () => {
  const table = inPanic().play(1, "Walk");
  const why = "every owner of **Influence** has walked away";
  const caption = wording.tableCaption(table.view(null));
  expect(caption.lines[0]).toContain(why);
  expect(caption.buttons?.map(({ label }) => label)).toEqual([
    "Done",
    "Walk away",
  ]);
  expect(JSON.stringify(wording.table(table.view(null)))).toContain(why);
  expect(JSON.stringify(wording.hand(table.view(0)))).toContain(why);
  expect(panicStep(table.view(0))).toMatchObject({
    prompt: expect.stringContaining(why),
  });
  expect(table.awaited()).toEqual([0, 2]);
});

test("after Game over nobody needs anything, and nothing is for sale", () => {
  const table = position({
    level: 4,
    rebels: 9,
    players: [{ hand: "3 Bombs", assets: ALL_BUT_POWER, role: "banker" }],
    markets: { Toys: "Killer Robots" },
  }).play(0, "Buy Yacht");
  const words = [0, 1].flatMap((seat) => [
    wording.table(table.view(seat)),
    wording.hand(table.view(seat)),
    wording.tableCaption(table.view(null)),
    wording.handCaption(table.view(seat), undefined),
  ]);
  expect(JSON.stringify(words)).toContain("Revolution!");
  expect(JSON.stringify(words)).not.toMatch(/need|Panic|Markets|secret/i);
});

test.each([
  ["buy", position(), 1, "it is {seat:0}'s"],
  [
    "buy",
    position({ level: 2, players: [{ hand: "Floods, Pandemic" }] }),
    0,
    "only Crises",
  ],
  ["invest", position({ deck: 0 }), 0, "no card to invest with"],
  [
    "exchange",
    position({ level: 4, players: [{ hand: "1 Bomb" }] }).idle(),
    0,
    "had this turn's action",
  ],
  ["buy", inPanic(), 0, "answered something else"],
  ["buy", atPolicy({}), 1, "waiting for {seat:0}"],
  ["bribe", position({ level: 3 }), 0, "at level 3"],
  ["bribe", atPolicy({}), 1, "{seat:0} is setting the policy"],
  [
    "bribe",
    atBribe({ players: [{ envelope: "1 Bomb" }] }),
    1,
    "envelope is empty",
  ],
])(
  "/%s gives the true reason why it cannot be used (%#)",
  (name, table, seat, reason) => {
    const shortcut = wording.shortcuts.find((each) => each.name === name);
    expect(shortcut?.unavailable(table.view(seat))).toContain(reason);
  },
);

test.each([
  [position(), 0, "your turn"],
  [atBribe({ players: [{ envelope: "1 Bomb" }] }), 0, "raise your envelope?"],
  [inPanic().play(0, "Propose"), 1, "accept proposal 1?"],
  [inPanic().play(1, "Walk"), 0, "no deal is left: are you done?"],
])("a ping says what is wanted (%#)", (table, seat, wanted) => {
  expect(wording.ask(table.view(null), seat)).toBe(wanted);
});

test("while a win waits for accusations, the table says whose it is, and nothing of a Bribe that will not come", () => {
  const table = position({
    level: 4,
    cheating: true,
    hold: { by: 1, ended: false },
    players: [{ hand: "3 Bombs", assets: ALL_BUT_POWER }],
  }).play(0, "Buy Mercenary");
  expect(wording.tableCaption(table.view(null)).lines).toEqual([
    `⚠️ ${nameOf(0)} wins, unless caught cheating.`,
  ]);
});
