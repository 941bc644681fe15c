import type { Shape } from "../picture.ts";
import { required } from "../result.ts";
import type { Seat } from "../seat.ts";
import { INK } from "./poster.ts";
import { group, path } from "./shapes.ts";

export interface Counter {
  readonly name: string;
  readonly colour: string;
  /** SVG path data, reaching 10 each way. */
  readonly outline: string;
}

/** A playing piece for each seat. They differ in shape as well as colour. */
const COUNTERS: readonly Counter[] = [
  {
    name: "Red",
    colour: "#ff5a4d",
    outline: "M-9 0a9 9 0 0 0 18 0a9 9 0 0 0-18 0z",
  },
  { name: "Blue", colour: "#4aa8ff", outline: "M-8-8h16v16h-16z" },
  {
    name: "Yellow",
    colour: "#ffd91f",
    outline:
      "M0-10l3.5 6l6.5 1.5l-4.5 5l.7 7l-6.2-3l-6.2 3l.7-7l-4.5-5l6.5-1.5z",
  },
  { name: "Green", colour: "#4fd166", outline: "M0-9l10 17h-20z" },
  { name: "Purple", colour: "#bd85ff", outline: "M0-10l10 10l-10 10l-10-10z" },
  {
    name: "Orange",
    colour: "#ff9a2e",
    outline: "M-3.5-9h7v5.5h5.5v7h-5.5v5.5h-7v-5.5h-5.5v-7h5.5z",
  },
];

export function counterOf(seat: Seat): Counter {
  return required(COUNTERS[seat], "counter");
}

export function counter(
  seat: Seat,
  x: number,
  y: number,
  size: number,
  fill: string = counterOf(seat).colour,
): Shape {
  return group(
    x,
    y,
    [path(counterOf(seat).outline, { fill, stroke: INK, line: 2 })],
    { scale: size / 20 },
  );
}
