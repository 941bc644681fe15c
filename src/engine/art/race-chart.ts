import type { Picture, Shape } from "../picture.ts";
import type { Race } from "../recap.ts";
import type { Seat } from "../seat.ts";
import { nameOf, type Text } from "../text.ts";
import { altText } from "./alt-text.ts";
import { counter, counterOf } from "./counters.ts";
import {
  DEEP_RED,
  FADED,
  INK,
  PAPER,
  RED,
  SHADE,
  sunburst,
  WHITE,
} from "./poster.ts";
import {
  group,
  headline,
  label,
  type Point,
  polyline,
  WIDTH,
} from "./shapes.ts";

const PLOT = { left: 53, right: WIDTH - 16, top: 64, bottom: 210 };
const KEY_TOP = 244;
const KEY_ROW = 22;
const MOST_POINTS = 100;

/** Whole, round numbers from the lowest score to the highest, at most five gaps apart. */
function gridLines(scores: readonly number[]): number[] {
  const low = scores.length === 0 ? 0 : Math.min(...scores);
  const high = Math.max(low + 1, ...scores);
  const rough = Math.max(1, (high - low) / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const gap = power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10);
  const first = Math.floor(low / gap);
  return Array.from(
    { length: Math.ceil(high / gap) - first + 1 },
    (_, index) => (first + index) * gap,
  );
}

/** Steps and their scores: all of a short game, or as many as can be told apart, with the last. */
function thinned(scores: readonly number[]): [number, number][] {
  const stride = Math.ceil(scores.length / MOST_POINTS);
  return [...scores.entries()].filter(
    ([step]) => step % stride === 0 || step === scores.length - 1,
  );
}

function finalScore(race: Race, seat: Seat): number {
  return race.series[seat]?.at(-1) ?? 0;
}

function plot(race: Race, order: readonly Seat[]): Shape[] {
  const lines = gridLines(race.series.flat());
  const [low, high] = [Math.min(...lines), Math.max(...lines)];
  const steps = Math.max(1, ...race.series.map(({ length }) => length - 1));
  const heightOf = (score: number): number =>
    PLOT.bottom - ((score - low) / (high - low)) * (PLOT.bottom - PLOT.top);
  const grid = lines.flatMap((score) => {
    const y = heightOf(score);
    return [
      polyline(
        [
          [PLOT.left, y],
          [PLOT.right, y],
        ],
        { stroke: SHADE, line: 1.5 },
      ),
      label(race.scoreLabel(score), PLOT.left - 5, y, {
        width: 46,
        align: "right",
        fill: FADED,
      }),
    ];
  });
  // Small scores are often equal, so each seat keeps a lane, too narrow to be taken for a point.
  const laneWidth = Math.min(3, (heightOf(0) - heightOf(1)) / 10);
  const runners = order.toReversed().map((seat) => {
    const lane = (seat - (order.length - 1) / 2) * laneWidth;
    const points = thinned(race.series[seat] ?? []).map(
      ([step, score]): Point => [
        PLOT.left + (step / steps) * (PLOT.right - PLOT.left),
        heightOf(score) + lane,
      ],
    );
    const end = points.at(-1);
    if (end === undefined) return group(0, 0, []);
    return group(0, 0, [
      polyline(points, { stroke: INK, line: 4 }),
      polyline(points, { stroke: counterOf(seat).colour, line: 2.5 }),
      counter(seat, ...end, 15),
    ]);
  });
  const axis = { width: 120, fill: FADED };
  return [
    ...grid,
    ...runners,
    label("Start", PLOT.left, PLOT.bottom + 19, axis),
    label(`${race.stepLabel} ${steps}`, PLOT.right, PLOT.bottom + 19, {
      ...axis,
      align: "right",
    }),
  ];
}

function keyEntry(race: Race, seat: Seat, place: number): Shape {
  return group(
    6 + (place % 2) * 178,
    KEY_TOP + 11 + Math.floor(place / 2) * KEY_ROW,
    [
      counter(seat, 9, 0, 15),
      label(nameOf(seat), 22, 0, {
        size: 14,
        width: 92,
        fill: INK,
        fallbackLabel: race.fallbackLabels[seat] ?? counterOf(seat).name,
      }),
      headline(race.scoreLabel(finalScore(race, seat)), 168, 0, {
        size: 15,
        width: 52,
        align: "right",
        fill: INK,
      }),
    ],
  );
}

function summary(race: Race, seat: Seat): Text {
  const peak = Math.max(finalScore(race, seat), ...(race.series[seat] ?? []));
  const [end, best] = [finalScore(race, seat), peak].map(race.scoreLabel);
  return `${nameOf(seat)} ends on ${end}${end === best ? "" : `, from a best of ${best}`}.`;
}

/** How every seat's score rose and fell over a game. */
export function raceChart(race: Race): Picture {
  const order = [...race.series.keys()].sort(
    (a, b) => finalScore(race, b) - finalScore(race, a),
  );
  return {
    width: WIDTH,
    height: KEY_TOP + Math.ceil(order.length / 2) * KEY_ROW + 4,
    background: PAPER,
    shapes: [
      ...sunburst(44, [WIDTH / 2, 40], [RED, DEEP_RED]),
      headline(race.title.toUpperCase(), WIDTH / 2, 22, {
        size: 28,
        width: 340,
        fill: WHITE,
      }),
      ...plot(race, order),
      polyline(
        [
          [6, KEY_TOP - 3],
          [WIDTH - 6, KEY_TOP - 3],
        ],
        { stroke: INK, line: 2 },
      ),
      ...order.map((seat, place) => keyEntry(race, seat, place)),
    ],
    alt: altText([
      `${race.title}: a line chart.`,
      ...order.map((seat) => summary(race, seat)),
    ]),
  };
}
