import type { Shape } from "../picture.ts";
import { GOLD, INK, RED, WHITE } from "./poster.ts";
import { disc, path, rect } from "./shapes.ts";

/**
 * The house caricature. Every part is drawn about the middle of the face; with its hat and
 * shoulders a cat reaches 50 each way.
 */
export const PEN = { stroke: INK, line: 2.6 } as const;

export type Mood = "smug" | "doomed";

const EYES: Readonly<Record<Mood, readonly Shape[]>> = {
  smug: [
    path("M-23-5h17a8.5 7.5 0 0 1-17 0zM6-5h17a8.5 7.5 0 0 1-17 0z", {
      ...PEN,
      fill: WHITE,
    }),
    path("M-15-5h7a3.5 5 0 0 1-7 0zM14-5h7a3.5 5 0 0 1-7 0z", { fill: INK }),
  ],
  doomed: [
    path("M-21-9l12 11m0-11l-12 11M9-9l12 11m0-11l-12 11", {
      ...PEN,
      line: 3.6,
    }),
  ],
};

const MOUTH: Readonly<Record<Mood, readonly Shape[]>> = {
  smug: [
    path("M-19 12Q0 19 21 9Q17 27 0 27Q-14 27-19 12z", { ...PEN, fill: WHITE }),
    path("M-9 15v10M1 15v12M11 13v11", { stroke: INK, line: 1.6 }),
  ],
  doomed: [
    path("M-2 18v8a6 6 0 0 0 12 0v-7z", { ...PEN, fill: RED }),
    path("M-14 22Q0 14 15 21", PEN),
  ],
};

export function catHead(fur: string, mood: Mood): Shape[] {
  return [
    path(
      "M-31-8L-36-36L-15-23Q0-26 15-23L36-36L31-8Q42 6 38 17Q31 34 0 34Q-31 34-38 17Q-42 6-31-8z",
      { ...PEN, fill: fur },
    ),
    path("M-31-28l3 13l7-6zM31-28l-3 13l-7-6zM-5 4h10l-5 6z", { fill: INK }),
    path("M-27 9l-20-4M-27 15l-20 3M27 9l20-4M27 15l20 3", {
      stroke: INK,
      line: 1.8,
    }),
    ...EYES[mood],
    ...MOUTH[mood],
  ];
}

export const DINNER_JACKET: readonly Shape[] = [
  path("M-49 50Q-47 28-24 24H24Q47 28 49 50z", { fill: INK }),
  path("M-17 28H17L9 50H-9z", { fill: WHITE }),
  path("M0 41l-12-5v11zM0 41l12-5v11z", { fill: RED }),
  disc(0, 41, 3, { fill: RED }),
];

export const TOP_HAT: readonly Shape[] = [
  path("M-17-22l-3-27h40l-3 27z", { fill: INK }),
  rect(-17.5, -30, 35, 6, { fill: RED }),
  rect(-27, -24, 54, 6, { fill: INK, radius: 3 }),
];

export const MONOCLE: readonly Shape[] = [
  disc(15, -3, 11, { stroke: INK, line: 5 }),
  disc(15, -3, 11, { stroke: GOLD, line: 2.4 }),
  path("M25 2Q34 20 28 38", { stroke: GOLD, line: 1.8 }),
];

export const CIGAR: readonly Shape[] = [
  path("M10 17l29 6l-2 8l-28-8z", { ...PEN, line: 2, fill: "#7a4520" }),
  path("M39 23l6 1l-2 9l-6-2z", { ...PEN, line: 2, fill: RED }),
];
