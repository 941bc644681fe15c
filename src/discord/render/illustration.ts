import { createHash } from "node:crypto";
import type { Logger } from "pino";
import type { Picture } from "../../engine/picture.ts";
import { plainText } from "../../engine/text.ts";
import { renderPicture } from "../../pictures/render.ts";
import { clip } from "./markdown.ts";
import type { Upload } from "./payload.ts";

/** A picture that is not yet described or drawn, since either may fail or not be needed. */
export interface Illustration {
  readonly names: readonly string[];
  describe(): Picture | undefined;
}

/**
 * `null` if there is no picture or it cannot be drawn: the game goes on in text. The file is
 * named by its content, so `alreadyShown` can spare drawing it again.
 */
export async function draw(
  illustration: Illustration | undefined,
  logger: Logger,
  alreadyShown: readonly string[] = [],
): Promise<Upload | "unchanged" | null> {
  try {
    const picture = illustration?.describe();
    if (!illustration || !picture) return null;
    const { names } = illustration;
    const name = `${createHash("sha1")
      .update(JSON.stringify([picture, names]))
      .digest("hex")
      .slice(0, 12)}.png`;
    if (alreadyShown.includes(name)) return "unchanged";
    return {
      name,
      data: await renderPicture(picture, names),
      alt: clip(plainText(picture.alt, names), 1024),
    };
  } catch (error) {
    logger.warn({ err: error }, "Drawing a picture failed");
    return null;
  }
}
