import type { Logger } from "pino";
import { prepare } from "./pictures.ts";
import { type Contents, type Screen, withImage } from "./screen.ts";

export interface Layout {
  /** What can be sent at once. */
  readonly now: Contents;
  /** The edit that brings the picture, or the position in words if it cannot be drawn. */
  readonly later?: () => Promise<Contents>;
  /** Whether the message has this picture already, so `later` is needed only if it has lost it since. */
  readonly isUnchanged?: () => boolean;
}

export interface Surroundings {
  readonly mayAttachFiles: boolean;
  readonly names: readonly string[];
  readonly logger: Logger;
}

/** Chooses between a screen's picture and its words. `shown` names the picture that is there now. */
export function layOut(
  screen: Screen,
  { mayAttachFiles, names, logger }: Surroundings,
  shown: string | undefined,
): Layout {
  const { text = "", embeds = [], rows = [], uploads = [] } = screen;
  const { illustrated } = screen;
  const plain = { text, embeds, rows, uploads };
  if (!illustrated) return { now: plain };
  const inWords = (): Contents => ({
    ...plain,
    embeds: illustrated.inWords?.() ?? illustrated.embeds(null),
  });
  if (!mayAttachFiles) return { now: inWords() };

  const prepared = prepare(illustrated.picture, names, logger);
  if (prepared === "failed") return { now: inWords() };
  const short = illustrated.embeds(prepared?.picture ?? null);
  if (prepared === null) return { now: { ...plain, embeds: short } };

  const showing = (image: string | undefined): Contents => ({
    text,
    embeds: withImage(short, image),
    rows,
  });
  // The last picture stays until the new one is ready, so that the controls do not jump.
  const now = {
    ...showing(shown),
    ...(shown === undefined && { uploads: [] }),
  };
  const later = async (): Promise<Contents> => {
    const upload = await prepared.draw("private");
    return upload ? { ...showing(upload.name), uploads: [upload] } : inWords();
  };
  return { now, later, isUnchanged: () => prepared.name() === shown };
}
