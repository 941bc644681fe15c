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
  box,
  group,
  headline,
  icon,
  path,
} from "../../../engine/art/shapes.ts";
import type { Shape } from "../../../engine/picture.ts";
import { PANIC_REBELS, REVOLUTION_REBELS } from "../rules/crisis.ts";
import type { View } from "../view.ts";
import type { Band } from "./bands.ts";
import { absentRebel, guillotine, rebel } from "./guillotine.ts";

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
    box(324, 12, 20, 16, { fill: PAPER, stroke: INK }),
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
