import type { Shape } from "./shapes.ts";
import type { Text } from "./text.ts";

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
