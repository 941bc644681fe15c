import type { Shape } from "./shapes.ts";
import { fillIn, type Text } from "./text.ts";

/** Pictures are measured in the pixels of a phone, which shows them about this wide. */
export const WIDTH = 360;

/** No text is set smaller, so all of it can be read on that phone. */
export const SMALLEST_TEXT = 11;

/** A picture as plain data. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly background: string;
  /** From the back to the front. */
  readonly shapes: readonly Shape[];
  /** What the picture shows, for a screen reader. */
  readonly alt: Text;
}

/** A game's pictures, made only from views. */
export interface Pictures<View> {
  /** From the spectator's view. A finished game has a picture of its own. */
  table(view: View): Picture;
  hand(view: View): Picture;
}

export const LONGEST_ALT = 1024;
const LONGEST_NAME = "n".repeat(32);

/** As many of the sentences as fit Discord's limit whatever the names, so give the essentials first. */
export function altText(sentences: readonly Text[]): Text {
  const kept: Text[] = [];
  let room = LONGEST_ALT;
  for (const sentence of sentences) {
    room -= fillIn(sentence, {
      name: () => LONGEST_NAME,
      time: String,
      verbatim: (typed) => typed,
      bold: "",
    }).length;
    if (room-- < 0) break;
    kept.push(sentence);
  }
  return kept.join(" ");
}
