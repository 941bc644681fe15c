import type {
  Group,
  Icon,
  Label,
  Lettering,
  Paint,
  Path,
  Pose,
  Rect,
  Shape,
} from "../picture.ts";
import type { Text } from "../text.ts";

/** Every picture is this many units wide. A phone shows it at 270 pixels, three for every four. */
export const WIDTH = 360;

/** No text is set or squeezed smaller, so all of it is at least 10 pixels on that phone. */
export const SMALLEST_TEXT = 13.5;

export type Point = readonly [x: number, y: number];

export function rect(
  x: number,
  y: number,
  width: number,
  height: number,
  paint: Paint & Pick<Rect, "radius">,
): Rect {
  return { kind: "rect", x, y, width, height, ...paint };
}

export function disc(x: number, y: number, radius: number, paint: Paint): Rect {
  const across = 2 * radius;
  return rect(x - radius, y - radius, across, across, { ...paint, radius });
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
