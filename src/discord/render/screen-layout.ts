import type { Context } from "../context.ts";
import { type Contents, type Screen, withImage } from "../screen.ts";
import { BLANK } from "./payload.ts";
import { prepare } from "./pictures.ts";

export interface Layout {
  /** What can be sent at once. */
  readonly now: Contents;
  /** The edit that brings the picture, or the position in words if it cannot be drawn. */
  readonly later?: () => Promise<Contents>;
  /** Whether the message has this picture already, so `later` is needed only if it has lost it since. */
  readonly isUnchanged?: () => boolean;
}

/** Chooses between a screen's picture and its words. `shown` names the picture that is there now. */
export function layOut(
  screen: Screen,
  context: Context,
  shown: string | undefined,
): Layout {
  const { text = "", sheets = [], rows = [], uploads = [] } = screen;
  const { notice, illustrated } = screen;
  const withSheets = (chosen: typeof sheets): Contents => {
    if (!notice) return { text, sheets: chosen, rows };
    return chosen.length > 0
      ? { text, sheets: [...chosen, { lines: [notice] }], rows }
      : { text: `${text}\n${notice}`.trim(), sheets: [], rows };
  };
  if (!illustrated) return { now: { ...withSheets(sheets), uploads } };
  const inWords = (): Contents => ({
    ...withSheets(illustrated.inWords?.() ?? illustrated.sheets(null)),
    uploads,
  });
  if (!context.mayAttachFiles) return { now: inWords() };

  const { names } = context.renderOptions;
  const prepared = prepare(illustrated.picture, names, context.services.logger);
  if (prepared === "failed") return { now: inWords() };
  const short = illustrated.sheets(prepared?.picture ?? null);
  if (prepared === null) return { now: { ...BLANK, ...withSheets(short) } };

  // The last picture stays until the new one is ready, so that the controls do not jump.
  const now = {
    ...withSheets(withImage(short, shown)),
    ...(shown === undefined && { uploads: [] }),
  };
  const later = async (): Promise<Contents> => {
    const upload = await prepared.draw("private");
    if (!upload) return inWords();
    const pictured = withImage(short, upload.name);
    return { ...withSheets(pictured), uploads: [upload] };
  };
  return { now, later, isUnchanged: () => prepared.name() === shown };
}
