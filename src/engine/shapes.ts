import { SMALLEST_TEXT } from "./picture.ts";
import type { Text } from "./text.ts";

/** Colours are CSS colours. What is left out is not painted. */
export interface Paint {
  readonly fill?: string;
  readonly stroke?: string;
  /** The stroke's width: 1 unless given. */
  readonly line?: number;
  readonly dashed?: boolean;
}

interface Placed {
  readonly x: number;
  readonly y: number;
}

/** Placed by its top left corner. */
export interface Box extends Placed, Paint {
  readonly kind: "box";
  readonly width: number;
  readonly height: number;
  readonly radius?: number;
}

export interface Path extends Paint {
  readonly kind: "path";
  /** SVG path data. */
  readonly data: string;
}

/** One of the game-icons.net set, by its name there. Placed by its centre. */
export interface Icon extends Placed {
  readonly kind: "icon";
  readonly name: string;
  readonly size: number;
  readonly fill: string;
}

export interface Lettering {
  readonly size: number;
  readonly fill: string;
  /** Longer text is squeezed, and then cut short. */
  readonly width: number;
  readonly align: "left" | "center" | "right";
  /** `poster` is for headlines and numbers, `plain` for names and small print. */
  readonly face: "poster" | "plain";
  /** Shown instead when the text has a name in it that the fonts cannot spell. */
  readonly standIn?: string;
}

/** One line of text. `x` is the edge or centre that it aligns to, `y` the middle of its capitals. */
export interface Label extends Placed, Lettering {
  readonly kind: "label";
  readonly text: Text;
}

export interface Pose {
  /** Clockwise, in degrees. */
  readonly turn?: number;
  readonly scale?: number;
}

/** Shapes drawn about an origin of their own. */
export interface Group extends Placed, Pose {
  readonly kind: "group";
  readonly shapes: readonly Shape[];
}

export type Shape = Box | Path | Icon | Label | Group;

export type Point = readonly [x: number, y: number];

export function box(
  x: number,
  y: number,
  width: number,
  height: number,
  paint: Paint & Pick<Box, "radius">,
): Box {
  return { kind: "box", x, y, width, height, ...paint };
}

export function disc(x: number, y: number, radius: number, paint: Paint): Box {
  const across = 2 * radius;
  return box(x - radius, y - radius, across, across, { ...paint, radius });
}

export function path(data: string, paint: Paint): Path {
  return { kind: "path", data, ...paint };
}

export function polyline(points: readonly Point[], paint: Paint): Path {
  const pairs = points.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`);
  return path(`M${pairs.join("L")}`, paint);
}

export function icon(
  name: string,
  x: number,
  y: number,
  size: number,
  fill: string,
): Icon {
  return { kind: "icon", name, x, y, size, fill };
}

type LabelStyle = Pick<Lettering, "fill" | "width"> & Partial<Lettering>;

/** Small print, unless the style says otherwise. */
export function label(
  text: Text,
  x: number,
  y: number,
  style: LabelStyle,
): Label {
  return {
    kind: "label",
    text,
    x,
    y,
    size: SMALLEST_TEXT,
    align: "left",
    face: "plain",
    ...style,
  };
}

/** Poster lettering, centred unless the style says otherwise. */
export function headline(
  text: Text,
  x: number,
  y: number,
  style: LabelStyle & Pick<Lettering, "size">,
): Label {
  return label(text, x, y, { face: "poster", align: "center", ...style });
}

export function group(
  x: number,
  y: number,
  shapes: readonly Shape[],
  pose: Pose = {},
): Group {
  return { kind: "group", x, y, shapes, ...pose };
}
