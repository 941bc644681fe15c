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
} from "../../../art/poster.ts";
import { box, group, headline, icon, path } from "../../../art/shapes.ts";
import type { Shape } from "../../../engine/picture.ts";
import { PANIC_REBELS, REVOLUTION_REBELS } from "../rules/crisis.ts";
import type { View } from "../view.ts";
import { absentRebel, guillotine, rebel } from "./guillotine.ts";

export const STREET_HEIGHT = 92;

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
function unrest(view: View): Shape[] {
  const crowd = Array.from({ length: REVOLUTION_REBELS }, (_, index) =>
    group(
      270 - index * 28,
      STREET_HEIGHT,
      index < view.rebels ? rebel(index) : absentRebel("#7d130e"),
      { scale: 0.95 },
    ),
  );
  const alarmed = view.rebels >= PANIC_REBELS;
  return [
    ...sunburst(STREET_HEIGHT, [324, 60], [RED, DEEP_RED]),
    ...crowd,
    group(324, STREET_HEIGHT, guillotine(view.rebels / REVOLUTION_REBELS), {
      scale: 0.88,
    }),
    headline(`${view.rebels}/${REVOLUTION_REBELS}`, 8, 21, {
      size: 30,
      width: 58,
      align: "left",
      fill: WHITE,
    }),
    headline("REBELS", 69, 27, {
      size: 15,
      width: 42,
      align: "left",
      fill: WHITE,
    }),
    banner(slogan(view), 205, 20, {
      width: 170,
      size: 16,
      turn: -2,
      paper: alarmed ? GOLD : INK,
      ink: alarmed ? INK : PAPER,
    }),
  ];
}

const SKYLINE =
  "M0 92V70h14V60h16v18h10V66h20v14h12V64h6v-6h8v6h6v12h14V68h18v14h12V62h16v12h14V66h18v14h10V60h8v-8h4v8h8v16h14V68h20v12h14V70h18v22z";

/** Level 1 has no Rebels, so the guillotine stands idle. */
function boomTown(): Shape[] {
  return [
    ...sunburst(STREET_HEIGHT, [324, 60], [GOLD, DEEP_GOLD]),
    path(SKYLINE, { fill: INK }),
    group(324, STREET_HEIGHT, guillotine(0), { scale: 0.88 }),
    box(311, 22, 26, 20, { fill: PAPER, stroke: INK }),
    icon("spider-web", 324, 32, 19, INK),
    headline("BILLIONAIRES", 8, 27, {
      size: 36,
      width: 170,
      align: "left",
      fill: INK,
    }),
    banner("& GUILLOTINES", 232, 30, {
      width: 108,
      size: 18,
      turn: -5,
      paper: RED,
      ink: WHITE,
    }),
  ];
}

export function street(view: View): Shape[] {
  return view.level === 1 ? boomTown() : unrest(view);
}
