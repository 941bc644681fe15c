import { createHash } from "node:crypto";
import PQueue from "p-queue";
import type { Logger } from "pino";
import { LONGEST_ALT } from "../../art/alt-text.ts";
import type { Picture } from "../../engine/picture.ts";
import { plainText } from "../../engine/text.ts";
import { pictureCounter } from "../../metrics.ts";
import { renderPicture } from "../../pictures/render.ts";
import { clip } from "./markdown.ts";
import type { Upload } from "./payload.ts";

/** A picture that is not yet described or drawn, since either may fail or not be needed. */
export interface Illustration {
  readonly names: readonly string[];
  describe(): Picture | undefined;
}

/** Drawing is most of the bot's work and memory, so the whole process takes turns at it. */
const easel = new PQueue({ concurrency: 2 });

/** A private picture repeats what its words have said, so it is left out rather than sent late. */
const MOST_WAITING = 10;

interface Sketch {
  readonly picture: Picture;
  readonly names: readonly string[];
  /** Made from its content, so that a message that has it already can be told by the name. */
  readonly name: string;
}

function sketch(illustration: Illustration | undefined): Sketch | null {
  const picture = illustration?.describe();
  if (!illustration || !picture) return null;
  const { names } = illustration;
  const hash = createHash("sha1").update(JSON.stringify([picture, names]));
  return { picture, names, name: `${hash.digest("hex").slice(0, 12)}.png` };
}

async function paint(
  { picture, names, name }: Sketch,
  audience: "public" | "private",
): Promise<Upload> {
  const data = await easel.add(() => renderPicture(picture, names), {
    priority: audience === "public" ? 1 : 0,
  });
  pictureCounter.inc({ audience, fate: "drawn" });
  return { name, data, alt: clip(plainText(picture.alt, names), LONGEST_ALT) };
}

/** The game goes on in text without a picture that cannot be drawn. */
async function orNothing<T>(
  logger: Logger,
  attempt: () => Promise<T>,
): Promise<T | null> {
  try {
    return await attempt();
  } catch (error) {
    logger.warn({ err: error }, "Drawing a picture failed");
    return null;
  }
}

/** For the channel. `null` if there is no picture or it cannot be drawn. */
export function draw(
  illustration: Illustration,
  logger: Logger,
): Promise<Upload | null> {
  return orNothing(logger, async () => {
    const outline = sketch(illustration);
    return outline && paint(outline, "public");
  });
}

/** For a private message with these files. Also `null` while too many pictures are waiting. */
export function redraw(
  illustration: Illustration | undefined,
  logger: Logger,
  files: readonly string[],
): Promise<Upload | "unchanged" | null> {
  return orNothing(logger, async () => {
    const outline = sketch(illustration);
    if (!outline) return null;
    if (files.includes(outline.name)) return "unchanged";
    if (easel.size < MOST_WAITING) return paint(outline, "private");
    pictureCounter.inc({ audience: "private", fate: "skipped" });
    return null;
  });
}
