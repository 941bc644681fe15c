import {
  banner,
  DEEP_GOLD,
  DEEP_RED,
  GOLD,
  INK,
  PAPER,
  RED,
  sunburst,
  WHITE,
} from "../../../engine/art/poster.ts";
import {
  disc,
  group,
  headline,
  icon,
  path,
  rect,
} from "../../../engine/art/shapes.ts";
import type { Shape } from "../../../engine/picture.ts";
import { PANIC_REBELS, REVOLUTION_REBELS } from "../rules/crisis.ts";
import type { View } from "../view.ts";
import type { Band } from "./bands.ts";

/** It stands on its origin, 64 wide and 100 tall. `hoisted` runs from 0, fallen, to 1. */
export function guillotine(hoisted: number): Shape[] {
  const top = -46 - 42 * hoisted;
  return [
    path(`M0-94V${top}M0-97H24L31-14`, { stroke: INK, line: 1.2 }),
    path(`M-15 ${top}h30v12l-30 14z`, { fill: WHITE, stroke: INK, line: 1.5 }),
    path(`M-15 ${top + 21}l30-14`, { stroke: INK, line: 0.6 }),
    rect(-15, top - 2, 30, 6, { fill: INK }),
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
    [rect(-10, -8, 20, 16, { fill: WHITE }), icon("guillotine", 0, 0, 13, INK)],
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
function absentRebel(fill: string): Shape[] {
  return [
    path("M-11 0v-8q0-8 7-8h4q7 0 7 8v8z", { fill }),
    disc(-2, -22, 5.5, { fill }),
  ];
}

const HEIGHT = 68;

const SLOGANS = [
  "ALL QUIET. TOO QUIET.",
  "SOMEBODY HAS NOTICED",
  "THERE IS A PETITION",
  "THE STAFF ARE MUTTERING",
  "THEY HAVE MADE PLACARDS",
  "PITCHFORKS ARE SOLD OUT",
  "THEY KNOW YOUR ADDRESS",
  "THEY ARE AT THE GATES",
  "THEY HAVE FOUND A BASKET",
  "MIND YOUR HEAD",
];

function slogan({ phase, rebels }: View): string {
  if (phase.kind === "panic") return "PANIC! WHO WILL PAY?";
  if (phase.kind === "bribe") return "ENVELOPES, PLEASE";
  return SLOGANS[rebels] ?? "TOO LATE";
}

/** The crowd grows outwards from the guillotine, and hauls the blade up as it does. */
function crowd(view: View): Shape[] {
  const rebels = Array.from({ length: REVOLUTION_REBELS }, (_, index) =>
    group(
      289 - index * 24,
      HEIGHT,
      index < view.rebels ? rebel(index) : absentRebel("#7d130e"),
      { scale: 0.74 },
    ),
  );
  const alarmed = view.rebels >= PANIC_REBELS;
  return [
    ...sunburst(HEIGHT, [332, 44], [RED, DEEP_RED]),
    ...rebels,
    group(334, HEIGHT, guillotine(view.rebels / REVOLUTION_REBELS), {
      scale: 0.65,
    }),
    headline(`${view.rebels}/${REVOLUTION_REBELS}`, 6, 21, {
      size: 28,
      width: 54,
      align: "left",
      fill: WHITE,
    }),
    headline("REBELS", 6, 47, {
      size: 17,
      width: 54,
      align: "left",
      fill: WHITE,
    }),
    banner(slogan(view), 188, 15, {
      width: 190,
      size: 16,
      turn: -1.5,
      paper: alarmed ? GOLD : INK,
      ink: alarmed ? INK : PAPER,
    }),
  ];
}

const SKYLINE =
  "M0 92V70h14V60h16v18h10V66h20v14h12V64h6v-6h8v6h6v12h14V68h18v14h12V62h16v12h14V66h18v14h10V60h8v-8h4v8h8v16h14V68h20v12h14V70h18v22z";

/** Level 1 has no Rebels, so the guillotine stands idle. */
function idleGuillotine(): Shape[] {
  return [
    ...sunburst(HEIGHT, [332, 44], [GOLD, DEEP_GOLD]),
    group(0, HEIGHT - 92, [path(SKYLINE, { fill: INK })]),
    group(334, HEIGHT, guillotine(0), { scale: 0.65 }),
    rect(324, 12, 20, 16, { fill: PAPER, stroke: INK }),
    icon("spider-web", 334, 20, 15, INK),
    headline("BILLIONAIRES", 8, 18, {
      size: 30,
      width: 160,
      align: "left",
      fill: INK,
    }),
    banner("& GUILLOTINES", 218, 19, {
      width: 108,
      size: 17,
      turn: -4,
      paper: RED,
      ink: WHITE,
    }),
  ];
}

export function rebelsBand(view: View): Band {
  const shapes = view.level === 1 ? idleGuillotine() : crowd(view);
  return { height: HEIGHT, shapes };
}
