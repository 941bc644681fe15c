import { describe, expect, test, vi } from "vitest";
import { quickRandom, type Random } from "../../src/engine/random.ts";
import { type Dilemma, search } from "../../src/engine/search.ts";

/** Each move is a chance in 100 of winning, on a roll that no other move shares. */
function bets(chances: number[], caution = 0): Dilemma<number[], number> {
  return {
    candidates: chances,
    caution,
    sample: (random) => Array.from({ length: 100 }, () => random.below(100)),
    playOut: (rolls, chance) => Number((rolls[chance] ?? 0) < chance),
  };
}

function timesChosen(dilemma: Dilemma<number[], number>, playouts: number) {
  const chosen = Array.from({ length: 100 }, (_, seed) =>
    search(dilemma, playouts, quickRandom(seed)),
  );
  return (move: number) => chosen.filter((each) => each === move).length;
}

describe("search", () => {
  test("finds the best of many moves through the noise", () => {
    const chances = [30, 20, 35, 10, 60, 25, 40, 15, 33];
    expect(timesChosen(bets(chances), 900)(60)).toBeGreaterThan(95);
  });

  test("luck that every move shares cannot hide a small edge", () => {
    const dilemma = {
      candidates: [0, 1, 3, 2],
      sample: (random: Random) => random.below(1e6),
      playOut: (world: number, edge: number, random: Random) =>
        world + random.below(1e6) + edge,
    };
    expect(search(dilemma, 8, quickRandom(1))).toBe(3);
  });

  test("caution keeps a good habit from lucky challengers", () => {
    const chances = [50, 45, 44, 43, 42, 41];
    const rash = timesChosen(bets(chances), 60)(50);
    const wary = timesChosen(bets(chances, 1.5), 60)(50);
    expect(wary).toBeGreaterThan(rash + 20);
  });

  test("with a tolerance, it stops when the choice is clear, and not while it is close", () => {
    const spentOn = (chances: number[]) => {
      const dilemma = bets(chances);
      const playOut = vi.fn(dilemma.playOut);
      const move = search(
        { ...dilemma, playOut, tolerance: 0.01 },
        600,
        quickRandom(1),
      );
      return { move, spent: playOut.mock.calls.length };
    };
    expect(spentOn([5, 95, 10])).toEqual({ move: 95, spent: 36 });
    expect(spentOn([50, 51, 49]).spent).toBe(600);
  });

  test.each([
    { moves: 1, budget: 100, least: 0, most: 0 },
    { moves: 2, budget: 100, least: 100, most: 100 },
    { moves: 13, budget: 500, least: 490, most: 500 },
    { moves: 13, budget: 1, least: 13, most: 13 },
  ])(
    "$moves moves keep to a budget of $budget",
    ({ moves, budget, least, most }) => {
      let spent = 0;
      const candidates = Array.from({ length: moves }, (_, move) => move);
      search(
        { candidates, sample: () => 0, playOut: () => ++spent },
        budget,
        quickRandom(1),
      );
      expect(spent).toBeGreaterThanOrEqual(least);
      expect(spent).toBeLessThanOrEqual(most);
    },
  );
});
