import { expect, test } from "vitest";
import { quickRandom, shuffled } from "../../../src/engine/random.ts";
import { nightOf } from "../../../src/features/tournaments/model/rounds.ts";
import {
  seatByHours,
  seatByStanding,
  tableSizes,
} from "../../../src/features/tournaments/model/seating.ts";
import { DEFAULT_PING_SETTINGS } from "../../../src/tables/model/person.ts";

const SEATS = { minSeats: 2, maxSeats: 5 };
const upTo = (count: number) => Array.from({ length: count }, (_, n) => n);

test.each([
  [23, 4, [4, 4, 4, 4, 4, 3]],
  [5, 4, [3, 2]],
  [9, 4, [3, 3, 3]],
  [5, 2, [3, 2]],
  [1, 4, [1]],
])("%i people who want tables of %i sit at %j", (people, size, sizes) => {
  expect(tableSizes(people, size, SEATS)).toEqual(sizes);
});

test("everybody is seated once, as evenly as can be, and with no computer", () => {
  for (const size of [2, 3, 4, 5])
    for (let people = 2; people <= 300; people++) {
      const sizes = tableSizes(people, size, SEATS);
      expect(sizes.reduce((a, b) => a + b)).toBe(people);
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(2);
      expect(Math.max(...sizes)).toBeLessThanOrEqual(Math.max(size, 3));
    }
});

test("a game for exactly two leaves an odd person to a computer", () => {
  expect(tableSizes(3, 2, { minSeats: 2, maxSeats: 2 })).toEqual([2, 1]);
});

test("people who sleep at the same time sit together, across midnight too", () => {
  const nights = [1430, 700, null, 10, 720, 1400, null, 690, null];
  const people = nights.map((night, number) => ({ number, night }));
  const tables = seatByHours(people, [3, 3, 3]).map((each) => each.toSorted());
  expect(tables.toSorted()).toEqual([
    [0, 3, 5],
    [1, 4, 7],
    [2, 6, 8],
  ]);
});

test("a night worker is seated by their hours, not their place", () => {
  const now = Date.parse("2027-01-11T12:00:00Z");
  const night = (zone: string, from: number, to: number) =>
    nightOf({ ...DEFAULT_PING_SETTINGS, zone, quiet: { from, to } }, now);
  expect(night("Europe/London", 14 * 60, 23 * 60)).toBe(
    night("Asia/Tokyo", 23 * 60, 8 * 60),
  );
  expect(nightOf(DEFAULT_PING_SETTINGS, now)).toBeNull();
});

/** A third meeting counts for two. */
const repeats = (tables: number[][], earlier: number[][]) =>
  tables
    .flatMap((table) =>
      earlier.map((met) => table.filter((one) => met.includes(one)).length),
    )
    .reduce((sum, shared) => sum + (shared * (shared - 1)) / 2, 0);

test("people who have not met stay in the order of the standings", () => {
  const earlier = [
    [0, 2],
    [1, 3],
  ];
  expect(seatByStanding(upTo(4), [2, 2], earlier, 0)).toEqual([
    [0, 1],
    [2, 3],
  ]);
});

/** Plays rounds whose standings are drawn by lot. Returns how many repeats each has. */
function playRounds(people, size, rounds, seed, check = () => {}) {
  const random = quickRandom(seed);
  const sizes = tableSizes(people, size, SEATS);
  const earlier = [];
  return upTo(rounds).map((round) => {
    const ranked = shuffled(upTo(people), random);
    const tables = seatByStanding(ranked, sizes, earlier, rounds - round - 1);
    expect(tables.flat().toSorted((a, b) => a - b)).toEqual(upTo(people));
    expect(tables.map(({ length }) => length).toSorted()).toEqual(
      sizes.toSorted(),
    );
    const count = repeats(tables, earlier);
    check(count, sizes, earlier);
    earlier.push(...tables);
    return count;
  });
}

/** Tries every seating. */
function fewestRepeats(people, sizes, earlier) {
  const place = (person, tables) => {
    if (person === people) return repeats(tables, earlier);
    const twin = (index) =>
      index > 0 &&
      sizes[index - 1] === sizes[index] &&
      tables[index - 1].length === 0;
    return Math.min(
      ...tables.flatMap((table, index) =>
        table.length === sizes[index] || twin(index)
          ? []
          : place(person + 1, tables.with(index, [...table, person])),
      ),
    );
  };
  return place(
    0,
    sizes.map(() => []),
  );
}

test.each([
  [5, 2],
  [6, 2],
  [7, 2],
  [8, 2],
  [6, 3],
  [7, 4],
  [8, 3],
  [9, 3],
  [10, 4],
  [10, 5],
])(
  "%i people at tables of %i have no more repeats than brute force finds",
  (people, size) => {
    for (const seed of [1, 2, 3])
      playRounds(people, size, 6, seed, (count, sizes, earlier) =>
        expect(count).toBe(fewestRepeats(people, sizes, earlier)),
      );
  },
);

test.each([
  [6, 2, 5],
  [8, 2, 7],
  [10, 2, 9],
  [9, 3, 4],
  [16, 4, 3],
  [16, 4, 5],
  [24, 4, 3],
  [25, 5, 3],
  [300, 5, 10],
  [300, 2, 10],
])(
  "%i people at tables of %i play %i rounds, and no pair meets twice",
  (people, size, rounds) => {
    for (const seed of people > 100 ? [1] : upTo(10))
      expect(playRounds(people, size, rounds, seed + 1)).toEqual(
        Array(rounds).fill(0),
      );
  },
);
