import { expect, test } from "vitest";
import {
  quickRandom,
  randomFor,
  shuffled,
  tableRandom,
} from "../../src/engine/random.ts";

test("a table's dice carry on where they stopped, and differ by seed", () => {
  const draw = (seed: string, from: number, count: number) => {
    const random = tableRandom(seed, from);
    return Array.from({ length: count }, () => random.below(1000));
  };
  expect([...draw("a", 0, 3), ...draw("a", 3, 3)]).toEqual(draw("a", 0, 6));
  expect(draw("b", 0, 6)).not.toEqual(draw("a", 0, 6));
});

test.each([
  ["a table's", tableRandom("seed", 0)],
  ["a computer's", quickRandom(1)],
])("%s shuffles give every order about equally often", (_, random) => {
  const counts = new Map<string, number>();
  for (let shuffle = 0; shuffle < 6000; shuffle++) {
    const order = shuffled([1, 2, 3], random).join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(
    [...counts.values()].map((count) => Math.abs(count - 1000) < 100),
  ).toEqual(Array(6).fill(true));
});

test("chance for an occasion repeats, and is neither the dice nor another occasion's", () => {
  const draws = [
    randomFor("a", "think", 1),
    randomFor("a", "think", 1),
    randomFor("a", "think", 2),
    randomFor("b", "think", 1),
    tableRandom("a", 0),
    tableRandom("a", 1),
  ].map((random) => random.below(2 ** 40));
  expect(draws[0]).toBe(draws[1]);
  expect(new Set(draws).size).toBe(5);
});
