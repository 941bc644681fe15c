import { createCanvas, Path2D } from "@napi-rs/canvas";
import { typeset } from "../../src/discord/drawing/lettering.ts";
import { type Point, SMALLEST_TEXT } from "../../src/engine/art/shapes.ts";
import type { Group, Label, Picture, Shape } from "../../src/engine/picture.ts";
import { plainText } from "../../src/engine/text.ts";

/** As long and as wide as Discord's names can be. */
export const LONGEST_NAMES = Array<string>(6).fill("W".repeat(32));

const ROUNDING = 0.001;

type Leaf = Exclude<Shape, Group>;
type Bounds = readonly [
  left: number,
  top: number,
  right: number,
  bottom: number,
];

const context = createCanvas(1, 1).getContext("2d");

function remembering<T>(work: (key: string) => T) {
  const known = new Map<string, T>();
  return (key: string): T => {
    const value = known.get(key) ?? work(key);
    known.set(key, value);
    return value;
  };
}

const pathBounds = remembering((data) => new Path2D(data).computeTightBounds());
const setLabel = remembering((json) => {
  const words = typeset(context, JSON.parse(json), LONGEST_NAMES);
  return { words, width: context.measureText(words).width };
});

function asSet({ text, size, face, width, fallbackLabel }: Label) {
  return setLabel(JSON.stringify({ text, size, face, width, fallbackLabel }));
}

function boundsOf(shape: Leaf): Bounds {
  if (shape.kind === "path") return pathBounds(shape.data);
  const { x, y } = shape;
  if (shape.kind === "rect") return [x, y, x + shape.width, y + shape.height];
  const half = shape.size / 2;
  if (shape.kind === "icon") return [x - half, y - half, x + half, y + half];
  const width = Math.min(shape.width, asSet(shape).width);
  const left = x - width * { left: 0, center: 0.5, right: 1 }[shape.align];
  return [left, y - half, left + width, y + half];
}

function outOf({ x, y, turn = 0, scale = 1 }: Group, [dx, dy]: Point): Point {
  const [sin, cos] = [Math.sin, Math.cos].map(
    (of) => scale * of((turn * Math.PI) / 180),
  ) as [number, number];
  return [x + dx * cos - dy * sin, y + dx * sin + dy * cos];
}

/** Every shape that is not a group, with the groups around it, innermost first. */
export function leavesOf(
  shapes: readonly Shape[],
  around: Group[] = [],
): { shape: Leaf; around: Group[] }[] {
  return shapes.flatMap((shape) =>
    shape.kind === "group"
      ? leavesOf(shape.shapes, [shape, ...around])
      : [{ shape, around }],
  );
}

export function wordsIn(picture: Picture): string[] {
  return leavesOf(picture.shapes).flatMap(({ shape }) =>
    shape.kind === "label" ? [shape.text] : [],
  );
}

export function iconsIn(picture: Picture): string[] {
  return leavesOf(picture.shapes).flatMap(({ shape }) =>
    shape.kind === "icon" ? [shape.name] : [],
  );
}

function labelFlaws(label: Label, around: Group[]): string[] {
  const squeezed = label.size * Math.min(1, label.width / asSet(label).width);
  const size = around.reduce((size, { scale = 1 }) => size * scale, squeezed);
  const named = label.text.includes("{seat:");
  return [
    size < SMALLEST_TEXT - ROUNDING && "is too small to read",
    named && !label.fallbackLabel && "has no stand-in",
    !named && asSet(label).words !== label.text && "is not shown in full",
  ].flatMap((flaw) => (flaw ? [`"${label.text}" ${flaw}`] : []));
}

/** Whatever would spoil the picture on a phone, in words. */
export function flawsIn(picture: Picture): string[] {
  const inside = ([x, y]: Point) =>
    x >= -1 && y >= -1 && x <= picture.width + 1 && y <= picture.height + 1;
  const flaws = leavesOf(picture.shapes).flatMap(({ shape, around }) => {
    const [left, top, right, bottom] = boundsOf(shape);
    const corners: Point[] = [
      [left, top],
      [right, top],
      [left, bottom],
      [right, bottom],
    ];
    const placed = corners.map((corner) =>
      around.reduce((point, group) => outOf(group, point), corner),
    );
    return [
      ...(placed.every(inside)
        ? []
        : [`${JSON.stringify(shape)} leaves the picture`]),
      ...(shape.kind === "label" ? labelFlaws(shape, around) : []),
    ];
  });
  const { length } = plainText(picture.alt, LONGEST_NAMES);
  return length === 0 || length > 1024
    ? [...flaws, `the alt text has ${length} characters`]
    : flaws;
}
