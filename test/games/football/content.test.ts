import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import {
  byKind,
  type Kind,
} from "../../../src/games/football/content/cards.ts";
import { BOX } from "../../../src/games/football/lessons/position.ts";
import { setOf } from "./position.ts";

const all = (kind: Kind) => BOX.cards.filter((card) => card.kind === kind);

test("there are 300 cards: 20 goalkeepers, 80 defenders, 80 midfielders, 40 forwards and 20 of each other kind", () => {
  expect(Object.values(byKind((kind) => all(kind).length))).toEqual([
    20, 80, 80, 40, 20, 20, 20, 20,
  ]);
  expect(new Set(BOX.cards.map(({ name }) => name)).size).toBe(300);
});

test("each of 20 clubs has a 4-4-2, a manager, a club card and a stadium", () => {
  for (let club = 0; club < 20; club++) {
    expect(
      Object.values(
        byKind(
          (kind) => all(kind).filter((card) => setOf(card.id) === club).length,
        ),
      ),
    ).toEqual([1, 4, 4, 2, 1, 1, 1, 0]);
  }
});

test.each([
  ["goalkeeper", "value", 3, 9],
  ["defender", "value", 2, 10],
  ["midfielder", "value", 3, 12],
  ["forward", "value", 5, 15],
  ["manager", "value", 10, 10],
  ["club", "value", 10, 10],
  ["stadium", "value", 20, 20],
  ["sponsor", "value", 10, 10],
  ["sponsor", "payout", 5, 15],
] as const)(
  "a %s's %s is in whole millions, spread evenly from %i to %i",
  (kind, figure, least, most) => {
    const counts = Array.from(
      { length: most - least + 1 },
      (_, above) =>
        all(kind).filter((card) => card[figure] === (least + above) * 1e6)
          .length,
    );
    expect(counts.reduce((sum, count) => sum + count)).toBe(all(kind).length);
    expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
  },
);

test("saved games name cards by number, so no card ever changes its kind, club or figures", () => {
  const facts = BOX.cards.map(({ id, kind, value, payout }) => [
    kind,
    setOf(id),
    value,
    payout,
  ]);
  expect(
    createHash("sha256")
      .update(JSON.stringify(facts))
      .digest("hex")
      .slice(0, 16),
  ).toMatchInlineSnapshot(`"59334bab65e142b0"`);
});

test("the board has 40 squares, clockwise from the Starting Whistle", () => {
  const sides = [0, 10, 20, 30].map((corner) =>
    BOX.board
      .slice(corner, corner + 10)
      .map(({ name }) => name)
      .join(", "),
  );
  expect(BOX.board).toHaveLength(40);
  expect(sides).toEqual([
    "Starting Whistle, Sign 2 Defenders, Sponsorship Deal, Sign 2 Midfielders, Yellow Card, Sign 1 Goalkeeper, Hire Manager, Sign 2 Forwards, Transfer Deal, Sign Any 2",
    "League Champions, Sign 3 Midfielders, Buy Club, Sign 3 Defenders, Player Injured, Sign Any 3, Sponsor Payout, Sign 1 Forward, Transfer Window, Hire Manager",
    "Free Transfer, Sign 2 Defenders, Buy Stadium, Sign 2 Midfielders, Manager Fired, Sign 1 Goalkeeper, Loan Complete, Sign 2 Forwards, Match Postponed, Sign Any 2",
    "League Champions, Sign 3 Defenders, Sign From Any Rival, Sign 3 Midfielders, Red Card, Sign Any 3, Sponsor Payout, Hire Manager, Relegation, Sign Any 1",
  ]);
});
