import { describe, expect, test } from "vitest";
import { playSeries, type Series } from "../../../src/app/simulation/series.ts";
import { median, shareOf } from "../../../src/app/simulation/statistics.ts";
import { summarise } from "../../../src/app/simulation/summary.ts";
import type { Event } from "../../../src/games/guillotines/events.ts";
import { guillotines } from "../../../src/games/guillotines/index.ts";

const series: Series = {
  game: guillotines,
  options: { level: 1, cheating: false },
  entrants: ["random", "normal"],
  games: 4,
  seed: 1,
};

describe("a series", () => {
  const results = [...playSeries(series)];

  test("is the same from the same seed, and not from another", () => {
    expect([...playSeries(series)]).toEqual(results);
    expect([...playSeries({ ...series, seed: 2 })]).not.toEqual(results);
  });

  test("rotates the seats, and credits wins to the entrant", () => {
    expect(results.map(({ entrants }) => entrants.join(""))).toEqual([
      "01",
      "10",
      "01",
      "10",
    ]);
    expect(summarise(series, results).wins).toEqual([0, 4]);
  });

  test("stops at a failing search rather than fall back", () => {
    const computer = {
      choose() {
        throw new Error("No idea");
      },
    };
    const failing: Series = {
      ...series,
      game: { ...guillotines, computer },
      entrants: ["hard", "random"],
    };
    expect(() => [...playSeries(failing)]).toThrow("No idea");
  });
});

test("a summary splits shared wins, and leaves undecided games out of the shares", () => {
  const result = (winners: number[] | null, turns: number) => ({
    entrants: [1, 0],
    characters: ["war", "tech"],
    starter: 1,
    outcome: winners && { winners, places: [], tallies: { Fines: [1, 2] } },
    turns,
    tallies: {},
  });
  const summary = summarise(series, [
    result([0], 10),
    result([0, 1], 30),
    result([], 20),
    result(null, 999),
  ]);
  expect(summary).toMatchObject({
    games: 4,
    finished: 3,
    noWinner: 1,
    wins: [0.5, 1.5],
    medianTurns: 20,
    tallies: { Fines: 9 },
  });
  expect(summary.byPosition.map(({ rate }) => rate?.share)).toEqual([
    0.25, 0.75,
  ]);
  expect(summary.byCharacter.map(({ rate }) => rate?.share)).toEqual([
    0.25,
    undefined,
    undefined,
    0.75,
    undefined,
  ]);
});

test.each([
  [81, 263, 0.2553, 0.3662],
  [0, 20, 0, 0.1611],
])("Wilson's interval for %i of %i", (successes, trials, low, high) => {
  expect(shareOf(successes, trials)).toMatchObject({
    low: expect.closeTo(low, 4),
    high: expect.closeTo(high, 4),
  });
});

test("a median lies between the middle two", () => {
  expect([median([9, 1, 20, 2]), median([])]).toEqual([5.5, null]);
});

test("positions count from whoever has the first turn, though everybody drafts at once", () => {
  const series: Series = {
    game: guillotines,
    options: { level: 4, quick: true },
    entrants: ["normal", "normal", "normal"],
    games: 6,
    seed: 1,
  };
  const firsts: number[] = [];
  const results = playSeries(series, ({ events }) => {
    for (const event of events as Event[])
      if (event.type === "turnBegan" && event.number === 1)
        firsts.push(event.seat);
  });
  expect(Array.from(results, ({ starter }) => starter)).toEqual(firsts);
  expect(new Set(firsts).size).toBeGreaterThan(1);
});
