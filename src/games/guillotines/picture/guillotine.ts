import { GOLD, INK, WHITE } from "../../../engine/art/poster.ts";
import { box, disc, group, icon, path } from "../../../engine/art/shapes.ts";
import type { Shape } from "../../../engine/picture.ts";

/** It stands on its origin, 64 wide and 100 tall. `hoisted` runs from 0, fallen, to 1. */
export function guillotine(hoisted: number): Shape[] {
  const top = -46 - 42 * hoisted;
  return [
    path(`M0-94V${top}M0-97H24L31-14`, { stroke: INK, line: 1.2 }),
    path(`M-15 ${top}h30v12l-30 14z`, { fill: WHITE, stroke: INK, line: 1.5 }),
    path(`M-15 ${top + 21}l30-14`, { stroke: INK, line: 0.6 }),
    box(-15, top - 2, 30, 6, { fill: INK }),
    path(
      "M-25-100h50v8h-4v80h11v12h-64v-12h11v-80h-4zM-15-92v64h8a7 7 0 0 0 14 0h8v-64z",
      { fill: INK },
    ),
  ];
}

const BODY = "M-12 0v-9q0-8 7-9h8l6-13l5 2l-4 15v14z";

function held(name: string, size: number, turn: number): Shape {
  return group(12, -38, [icon(name, 0, 0, size, INK)], { turn });
}

const PITCHFORK = path("M11-20L14-54M8-55v8q5 6 11 1l1-8", {
  stroke: INK,
  line: 2,
});
const FIST = held("fist", 21, 8);
const TORCH = [
  path("M10-26l1-15h7l-4 15z", { fill: INK }),
  path("M11-42q-5-6 2-11q0 3 2 3q2-2 1-6q9 8 2 14z", { fill: GOLD }),
];
const PLACARD = [
  path("M12-28l1-10", { stroke: INK, line: 2 }),
  group(
    12,
    -45,
    [box(-10, -8, 20, 16, { fill: WHITE }), icon("guillotine", 0, 0, 13, INK)],
    { turn: 7 },
  ),
];
const ARMS: readonly (readonly Shape[])[] = [
  [PITCHFORK],
  [FIST],
  TORCH,
  PLACARD,
  [FIST],
];

/** One Rebel, standing on its origin: it reaches 12 to the left, 24 to the right and 56 up. */
export function rebel(index: number): Shape[] {
  return [
    path(BODY, { fill: INK }),
    disc(-2, -24, 6.5, { fill: INK }),
    path("M-6.5-27l4 2v2h-4zM3.5-27l-4 2v2h4z", { fill: WHITE }),
    ...(ARMS[index % ARMS.length] ?? []),
  ];
}

/** The place that a Rebel has yet to fill. */
export function absentRebel(fill: string): Shape[] {
  return [
    path("M-11 0v-8q0-8 7-8h4q7 0 7 8v8z", { fill }),
    disc(-2, -22, 5.5, { fill }),
  ];
}
