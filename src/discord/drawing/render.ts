import { setImmediate } from "node:timers/promises";
import { createCanvas, Path2D, type SKRSContext2D } from "@napi-rs/canvas";
import { group } from "../../engine/art/shapes.ts";
import type { Paint, Picture, Rect, Shape } from "../../engine/picture.ts";
import { ICON_GRID, loadIcons, outlineOf } from "./icons.ts";
import { drawLabel } from "./lettering.ts";

/** Image pixels to each of a picture's own, to stay sharp on a phone's dense screen. */
export const DENSITY = 2;

/** Flat inks pack smaller without PNG's row filters (8 is none), and in a third of the time. */
const PACKING = { filters: 8, compressionLevel: 3 };

const EFFORT_AT_A_TIME = 55;

function paint(context: SKRSContext2D, outline: Path2D, style: Paint): void {
  if (style.fill) {
    context.fillStyle = style.fill;
    context.fill(outline);
  }
  if (style.stroke) {
    context.strokeStyle = style.stroke;
    context.lineWidth = style.line ?? 1;
    context.setLineDash(style.dashed ? [3, 2] : []);
    context.stroke(outline);
  }
}

function boxOutline({ x, y, width, height, radius }: Rect): Path2D {
  const outline = new Path2D();
  outline.roundRect(x, y, width, height, radius ?? 0);
  return outline;
}

/** Yields the effort of each shape, about 1 unless it is a long path, so that the caller can pause. */
function* draw(
  context: SKRSContext2D,
  shape: Shape,
  names: readonly string[],
): Generator<number> {
  switch (shape.kind) {
    case "rect":
      paint(context, boxOutline(shape), shape);
      break;
    case "path":
      paint(context, new Path2D(shape.data), shape);
      break;
    case "label":
      drawLabel(context, shape, names);
      break;
    case "icon":
      context.save();
      context.translate(shape.x - shape.size / 2, shape.y - shape.size / 2);
      context.scale(shape.size / ICON_GRID, shape.size / ICON_GRID);
      paint(context, outlineOf(shape.name), shape);
      context.restore();
      break;
    case "group":
      context.save();
      context.translate(shape.x, shape.y);
      context.rotate(((shape.turn ?? 0) * Math.PI) / 180);
      context.scale(shape.scale ?? 1, shape.scale ?? 1);
      for (const part of shape.shapes) yield* draw(context, part, names);
      context.restore();
  }
  yield shape.kind === "path" ? Math.ceil(shape.data.length / 100) : 1;
}

/** The picture as a PNG, with `names[seat]` wherever it names a seat. */
export async function renderPicture(
  picture: Picture,
  names: readonly string[],
): Promise<Buffer> {
  await loadIcons(picture.shapes);
  const { width, height } = picture;
  const canvas = createCanvas(width * DENSITY, height * DENSITY);
  const context = canvas.getContext("2d");
  context.scale(DENSITY, DENSITY);
  context.lang = "en";
  context.lineJoin = "round";
  context.fillStyle = picture.background;
  context.fillRect(0, 0, width, height);
  let unpainted = 0;
  for (const effort of draw(context, group(0, 0, picture.shapes), names)) {
    unpainted += effort;
    if (unpainted < EFFORT_AT_A_TIME) continue;
    unpainted = 0;
    // The canvas puts off its painting until a pixel is read. Painting a little at a time lets
    // acknowledgements through, where painting it all at the end would hold them up.
    context.getImageData(0, 0, 1, 1);
    await setImmediate();
  }
  const png = await canvas.encode("png", PACKING);
  // Frees its megabytes of pixels now, and not whenever the canvas is collected.
  canvas.width = 1;
  return png;
}
