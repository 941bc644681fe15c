import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { Path2D } from "@napi-rs/canvas";

import type { Shape } from "../../engine/picture.ts";
import { required } from "../../engine/result.ts";

/** The side of the square that every icon is drawn in. */
export const ICON_GRID = 512;

const outlines = new Map<string, Path2D>();

function iconsIn(shape: Shape): string[] {
  if (shape.kind === "group") return shape.shapes.flatMap(iconsIn);
  return shape.kind === "icon" ? [shape.name] : [];
}

/** The set is 6 MB of JSON, which would take long to parse and much memory to keep. So it is searched. */
function outlineIn(set: Buffer, name: string): string {
  const start = set.indexOf(`"${name}": {`);
  const icon =
    start < 0 ? "" : set.toString("utf8", start, set.indexOf("}", start));
  return required(/ d=\\"([^\\]+)/.exec(icon)?.[1], `icon ${name}`);
}

export async function loadIcons(shapes: readonly Shape[]): Promise<void> {
  const missing = shapes.flatMap(iconsIn).filter((name) => !outlines.has(name));
  if (missing.length === 0) return;
  const set = await readFile(
    createRequire(import.meta.url).resolve(
      "@iconify-json/game-icons/icons.json",
    ),
  );
  for (const name of new Set(missing))
    outlines.set(name, new Path2D(outlineIn(set, name)));
}

export function outlineOf(name: string): Path2D {
  return required(outlines.get(name), `icon ${name}`);
}
