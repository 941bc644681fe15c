import type { Text } from "./text.ts";

/** A picture as plain data. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  /** All that the picture shows, for a screen reader. */
  readonly alt: Text;
}

/** A game's pictures, made only from views. */
export interface Pictures<View> {
  /** From the spectator's view. A finished game has a picture of its own. */
  table(view: View): Picture;
  hand(view: View): Picture;
}
