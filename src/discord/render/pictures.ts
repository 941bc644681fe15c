import { hash } from "node:crypto";
import PQueue from "p-queue";
import type { Logger } from "pino";
import { LONGEST_ALT } from "../../engine/art/alt-text.ts";
import type { Picture } from "../../engine/picture.ts";
import { plainText } from "../../engine/text.ts";
import { renderPicture } from "../drawing/render.ts";
import { pictureCounter } from "../metrics.ts";
import { clip } from "./markdown.ts";
import type { Upload } from "./screen.ts";

/** Drawing is most of the bot's work and memory, so the whole process shares one queue. */
const queue = new PQueue({ concurrency: 2 });

/** Beyond this, a private reply gives the position in words rather than send its picture late. */
const MOST_WAITING = 10;

type Audience = "public" | "private";

export interface PreparedPicture {
  readonly picture: Picture;
  /** Made from its content, so that a message which shows it already needs no upload. */
  name(): string;
  /** `null` if drawing fails, or too many pictures are waiting for a private one to join them. */
  draw(audience: Audience): Promise<Upload | null>;
}

/** `null` if there is no picture to show. The game goes on in words if one has `failed`. */
export function prepare(
  describe: () => Picture | null,
  names: readonly string[],
  logger: Logger,
): PreparedPicture | "failed" | null {
  const warn = (error: unknown): null => {
    logger.warn({ err: error }, "Drawing a picture failed");
    return null;
  };
  let picture: Picture | null;
  try {
    picture = describe();
  } catch (error) {
    return warn(error) ?? "failed";
  }
  if (picture === null) return null;
  let digest: string | undefined;
  const name = (): string => {
    digest ??= hash("sha1", JSON.stringify([picture, names]));
    return `${digest.slice(0, 12)}.png`;
  };
  const draw = async (audience: Audience): Promise<Upload | null> => {
    if (audience === "private" && queue.size >= MOST_WAITING) {
      pictureCounter.inc({ audience, fate: "skipped" });
      return null;
    }
    const data = await queue.add(() => renderPicture(picture, names), {
      priority: audience === "public" ? 1 : 0,
    });
    pictureCounter.inc({ audience, fate: "drawn" });
    const alt = clip(plainText(picture.alt, names), LONGEST_ALT);
    return { name: name(), data, alt };
  };
  return { picture, name, draw: (audience) => draw(audience).catch(warn) };
}

/** For the channel. `null` if there is no picture or it cannot be drawn. */
export async function drawPublic(
  describe: () => Picture | null,
  names: readonly string[],
  logger: Logger,
): Promise<Upload | null> {
  const picture = prepare(describe, names, logger);
  return picture === "failed" ? null : (picture?.draw("public") ?? null);
}
