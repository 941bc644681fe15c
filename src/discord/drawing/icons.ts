import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { Path2D } from "@napi-rs/canvas";
import { z } from "zod";
import type { Shape } from "../../engine/picture.ts";
import { required } from "../../engine/result.ts";

/** The side of the square that every icon is drawn in. */
export const ICON_GRID = 512;

const iconSchema = z.object({ body: z.string() });
const setSchema = z.object({ icons: z.record(z.string(), z.unknown()) });

const outlines = new Map<string, Path2D>();
/** Keeping its 6 MB costs less than the garbage from parsing it for each new icon. */
let set: Promise<Record<string, unknown>> | undefined;

function iconsIn(shape: Shape): string[] {
  if (shape.kind === "group") return shape.shapes.flatMap(iconsIn);
  return shape.kind === "icon" ? [shape.name] : [];
}

async function readSet(): Promise<Record<string, unknown>> {
  const file = createRequire(import.meta.url).resolve(
    "@iconify-json/game-icons/icons.json",
  );
  return setSchema.parse(JSON.parse(await readFile(file, "utf8"))).icons;
}

export async function loadIcons(shapes: readonly Shape[]): Promise<void> {
  const missing = shapes.flatMap(iconsIn).filter((name) => !outlines.has(name));
  if (missing.length === 0) return;
  set ??= readSet();
  const icons = await set;
  for (const name of missing) {
    const { body } = iconSchema.parse(required(icons[name], `icon ${name}`));
    const data = required(/ d="([^"]+)"/.exec(body)?.[1], `outline of ${name}`);
    outlines.set(name, new Path2D(data));
  }
}

export function outlineOf(name: string): Path2D {
  return required(outlines.get(name), `icon ${name}`);
}
