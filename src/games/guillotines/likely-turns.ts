import type { Range } from "../../engine/estimates.ts";
import { required } from "../../engine/result.ts";

// The turns that eight games in ten take between `normal` players: a row for each level, and in it
// two to five players. `npm run bench:guillotines-balance` prints them, and fails if they are stale.

const FULL: readonly (readonly Range[])[] = [
  [
    [17, 51],
    [26, 71],
    [21, 49],
    [27, 93],
  ],
  [
    [20, 80],
    [35, 83],
    [28, 75],
    [35, 84],
  ],
  [
    [18, 74],
    [30, 80],
    [28, 74],
    [32, 75],
  ],
  [
    [24, 69],
    [36, 70],
    [32, 65],
    [36, 77],
  ],
];

const QUICK: readonly (readonly Range[])[] = [
  [
    [7, 18],
    [10, 21],
    [13, 23],
    [14, 30],
  ],
  [
    [8, 28],
    [11, 32],
    [15, 35],
    [18, 45],
  ],
  [
    [7, 23],
    [10, 30],
    [15, 32],
    [18, 43],
  ],
  [
    [7, 30],
    [11, 30],
    [15, 31],
    [18, 39],
  ],
];

export function likelyTurns(
  quick: boolean,
  level: number,
  seats: number,
): Range {
  return required(
    (quick ? QUICK : FULL)[level - 1]?.[seats - 2],
    "likely turns",
  );
}
