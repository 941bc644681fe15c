import { expect, test } from "vitest";
import { required } from "../../../src/engine/result.ts";
import { taxStep } from "../../../src/games/guillotines/steps/duties.ts";
import { narrate } from "../../../src/games/guillotines/wording/narrate.ts";
import { TOPICS } from "../../../src/games/guillotines/wording/topics.ts";
import { atBribe, atPolicy, position } from "./position.ts";

const nearFloods = (layout = {}) =>
  position({
    level: 3,
    players: [{ hand: "3 Bombs" }],
    markets: { Toys: "Floods, 1 Lock" },
    ...layout,
  });

test("a Buy's story accounts for a Crisis in the price, unless the Bunker keeps it off", () => {
  const story = (layout = {}) =>
    narrate(
      required(nearFloods(layout).play(0, "Buy Yacht").last("bought"), "Buy"),
    );
  expect(story()).toContain("The Crisis adds 3 to the price. **3 against 4**");
  expect(story({ bunker: 0 })).not.toContain("adds 3");
});

test("the warning of a Crisis gives the crowd's new size as a total", () => {
  expect(nearFloods().find(0, "Buy Yacht").end.preview?.at(-1)).toMatch(
    /brings the crowd to at least \d of 10/,
  );
});

test("the story of a tied Bribe says why it was won", () => {
  const story = (envelope: string) => {
    const table = atBribe({ players: [{ envelope }, { envelope: "3 Locks" }] });
    table.play(0, "Raise").play(1, "Raise");
    return narrate(required(table.last("envelopesOpened"), "Bribe"));
  };
  expect(story("3 Bombs")).toContain("A tie goes to the poorer");
  expect(story("2 Bombs")).not.toContain("tie");
});

test("the taxed are told which suit still scores double", () => {
  const table = atPolicy({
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
  ["New Role", "always goes back"],
  ["Tax Tyranny", "sealed"],
])("the rules on %s mark ‘%s’ as a house rule", (title, words) => {
  const { lines } = required(
    TOPICS.find((topic) => topic.title === title),
    "topic",
  );
  expect(lines.find((line) => line.includes(words))).toMatch(
    /^\*\*House rule:/,
  );
});

test("the rules never spare the Celebrity without the exception", () => {
  const promises = TOPICS.flatMap(({ lines }) => lines).filter((line) =>
    /Celebrity(?! Spouse)/.test(line),
  );
  expect(promises).toEqual([expect.stringContaining("unless they caused it")]);
});
