import type { Range } from "../../engine/estimates.ts";
import { required } from "../../engine/result.ts";

// The turns that eight games in ten take between `normal` players: a row for each level, and in it
// two to five players. `npm run bench guillotines-balance` prints them, and fails if they are stale.

const FULL: readonly (readonly Range[])[] = [
  [
    [17, 38],
    [28, 86],
    [23, 62],
    [24, 97],
  ],
  [
    [21, 80],
    [30, 74],
    [30, 66],
    [34, 74],
  ],
  [
    [18, 65],
    [27, 71],
    [26, 62],
    [31, 68],
  ],
  [
    [22, 76],
    [30, 61],
    [31, 62],
    [37, 70],
  ],
];

const QUICK: readonly (readonly Range[])[] = [
  [
    [7, 16],
    [10, 22],
    [13, 24],
    [14, 31],
  ],
  [
    [8, 24],
    [10, 26],
    [16, 31],
    [19, 44],
  ],
  [
    [7, 22],
    [10, 25],
    [14, 31],
    [18, 41],
  ],
  [
    [7, 26],
    [10, 24],
    [16, 30],
    [20, 42],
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
