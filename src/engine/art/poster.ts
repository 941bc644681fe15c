import type { Shape } from "../picture.ts";
import type { Text } from "../text.ts";
import { group, headline, type Point, path, rect, WIDTH } from "./shapes.ts";

/** The few flat inks that every game is printed in. */
export const INK = "#1b1512";
export const PAPER = "#f6ecd4";
export const WHITE = "#fffdf6";
export const SHADE = "#e5d6b3";
export const FADED = "#75664f";
export const RED = "#d92b1f";
export const DEEP_RED = "#b01d16";
export const GOLD = "#ffc527";
export const DEEP_GOLD = "#f2a516";

export const OUTLINE = { stroke: INK, line: 1.5 } as const;

const RAYS = 14;

/** A sunburst across the top `height` of a picture, spreading from a point within it. */
export function sunburst(
  height: number,
  [x, y]: Point,
  [sky, ray]: readonly [string, string],
): Shape[] {
  const corners: Point[] = [
    [0, 0],
    [WIDTH, 0],
    [WIDTH, height],
    [0, height],
  ];
  const bearing = ([toX, toY]: Point): number =>
    (Math.atan2(toY - y, toX - x) + 2 * Math.PI) % (2 * Math.PI);
  const edge = (angle: number): Point => {
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    const reach = Math.min(
      (dx > 0 ? WIDTH - x : x) / Math.abs(dx),
      (dy > 0 ? height - y : y) / Math.abs(dy),
    );
    return [x + dx * reach, y + dy * reach];
  };
  const wedges = Array.from({ length: RAYS }, (_, index) => {
    const from = ((2 * index + 0.5) * Math.PI) / RAYS;
    const to = from + Math.PI / RAYS;
    const turned = corners.filter(
      (corner) => bearing(corner) > from && bearing(corner) < to,
    );
    const rim = [edge(from), ...turned, edge(to)].map((point) =>
      point.map(Math.round).join(" "),
    );
    return path(`M${x} ${y}L${rim.join("L")}Z`, { fill: ray });
  });
  return [rect(0, 0, WIDTH, height, { fill: sky }), ...wedges];
}

export interface BannerStyle {
  readonly width: number;
  readonly size: number;
  readonly paper: string;
  readonly ink: string;
  readonly turn?: number;
}

/** A strip of paper pasted on with a slogan across it, placed by its centre. */
export function banner(
  text: Text,
  x: number,
  y: number,
  { width, size, paper, ink, turn = 0 }: BannerStyle,
): Shape {
  const height = Math.round(size * 1.3);
  return group(
    x,
    y,
    [
      rect(-width / 2, -height / 2, width, height, { fill: paper }),
      headline(text, 0, 0, { size, fill: ink, width: width - size / 2 }),
    ],
    { turn },
  );
}
