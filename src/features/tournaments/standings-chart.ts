import { altText } from "../../engine/art/alt-text.ts";
import {
  DEEP_RED,
  GOLD,
  INK,
  PAPER,
  RED,
  SHADE,
  sunburst,
  WHITE,
} from "../../engine/art/poster.ts";
import {
  group,
  headline,
  icon,
  label,
  rect,
  WIDTH,
} from "../../engine/art/shapes.ts";
import type { Picture, Shape } from "../../engine/picture.ts";
import type { Text } from "../../engine/text.ts";

export interface Rung {
  readonly place: number;
  readonly name: Text;
  readonly points: number;
  readonly crowned: boolean;
}

const TOP = 46;
const ROW = 25;
const BAR = { left: 40, width: WIDTH - 46 };

function rung({ place, name, points, crowned }: Rung, best: number): Shape[] {
  const length = (BAR.width * points) / Math.max(1, best);
  const middle = ROW / 2;
  return [
    rect(BAR.left, 2, length, ROW - 4, { fill: place === 1 ? GOLD : SHADE }),
    crowned
      ? icon("crown", 20, middle, 22, DEEP_RED)
      : headline(String(place), 20, middle, { size: 17, width: 34, fill: RED }),
    label(name, BAR.left + 6, middle, {
      size: 15,
      width: 250,
      fill: INK,
      fallbackLabel: "Named below",
    }),
    headline(String(points), WIDTH - 11, middle, {
      size: 17,
      width: 46,
      align: "right",
      fill: INK,
    }),
  ];
}

/** Some lines of a league table, each with a bar for its share of the `best` score. */
export function standingsChart(
  title: string,
  rungs: readonly Rung[],
  best: number,
): Picture {
  return {
    width: WIDTH,
    height: TOP + rungs.length * ROW + 4,
    background: PAPER,
    shapes: [
      ...sunburst(42, [WIDTH / 2, 38], [RED, DEEP_RED]),
      headline(title.toUpperCase(), WIDTH / 2, 21, {
        size: 26,
        width: 340,
        fill: WHITE,
      }),
      ...rungs.map((each, row) => group(0, TOP + row * ROW, rung(each, best))),
    ],
    alt: altText([
      `${title}.`,
      ...rungs.map(
        ({ place, name, points }) => `${place}: ${name}, ${points}.`,
      ),
    ]),
  };
}
