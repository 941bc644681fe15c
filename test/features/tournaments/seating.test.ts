import { expect, test } from "vitest";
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

const repeats = (tables: number[][], earlier: number[][]) =>
  tables.flatMap((table) =>
    table.flatMap((one) =>
      table.filter(
        (other) =>
          one < other &&
          earlier.some((met) => met.includes(one) && met.includes(other)),
      ),
    ),
  ).length;

test("people who have not met stay in the order of the standings", () => {
  const earlier = [
    [0, 2],
    [1, 3],
  ];
  expect(seatByStanding(upTo(4), [2, 2], earlier, false)).toEqual([
    [0, 1],
    [2, 3],
  ]);
});

test("a later round avoids repeats, but the leaders meet at the last whatever has gone before", () => {
  const sizes = tableSizes(24, 4, SEATS);
  const earlier = seatByStanding(upTo(24), sizes, [], false);
  const next = seatByStanding(upTo(24), sizes, earlier, false);
  expect(next.flat().toSorted((a, b) => a - b)).toEqual(upTo(24));
  expect(repeats(next, earlier)).toBe(0);
  const [top, ...rest] = seatByStanding(upTo(24), sizes, earlier, true);
  expect(top).toEqual([0, 1, 2, 3]);
  expect(repeats(rest, earlier)).toBe(0);
});
