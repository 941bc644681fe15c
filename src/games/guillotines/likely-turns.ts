import type { Range } from "../../engine/estimates.ts";
import { required } from "../../engine/result.ts";

// The turns that eight games in ten take between `normal` players: a row for each level, and in it
// two to five players. `npm run bench:guillotines-balance` prints them, and fails if they are stale.

const FULL: readonly (readonly Range[])[] = [
  [
    [15, 40],
    [20, 60],
    [20, 40],
    [25, 80],
  ],
  [
    [15, 40],
    [20, 60],
    [20, 40],
    [25, 80],
  ],
  [
    [15, 40],
    [20, 60],
    [20, 40],
    [25, 80],
  ],
  [
    [15, 40],
    [20, 60],
    [20, 40],
    [25, 80],
  ],
];

const QUICK: readonly (readonly Range[])[] = [
  [
    [10, 30],
    [10, 30],
    [10, 30],
    [10, 30],
  ],
  [
    [10, 30],
    [10, 30],
    [10, 30],
    [10, 30],
  ],
  [
    [10, 30],
    [10, 30],
    [10, 30],
    [10, 30],
  ],
  [
    [10, 30],
    [10, 30],
    [10, 30],
    [10, 30],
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
