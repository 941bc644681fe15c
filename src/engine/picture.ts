import type { Decision } from "./decision.ts";
import type { Text } from "./text.ts";

/** Colours are CSS colours. What is left out is not painted. */
export interface Paint {
  readonly fill?: string;
  readonly stroke?: string;
  /** The stroke's width: 1 unless given. */
  readonly line?: number;
  readonly dashed?: boolean;
}

interface Placed {
  readonly x: number;
  readonly y: number;
}

/** Placed by its top left corner. */
export interface Rect extends Placed, Paint {
  readonly kind: "rect";
  readonly width: number;
  readonly height: number;
  readonly radius?: number;
}

export interface Path extends Paint {
  readonly kind: "path";
  /** SVG path data. */
  readonly data: string;
}

/** One of the game-icons.net set, by its name there. Placed by its centre. */
export interface Icon extends Placed {
  readonly kind: "icon";
  readonly name: string;
  readonly size: number;
  readonly fill: string;
}

export interface Lettering {
  readonly size: number;
  readonly fill: string;
  /** Longer text is squeezed, and then cut short. */
  readonly width: number;
  readonly align: "left" | "center" | "right";
  /** `poster` is for headlines and numbers, `plain` for names and small print. */
  readonly face: "poster" | "plain";
  /** Shown instead when the text has a name in it that the fonts cannot spell. */
  readonly fallbackLabel?: string;
}

/** One line of text. `x` is the edge or centre that it aligns to, `y` the middle of its capitals. */
export interface Label extends Placed, Lettering {
  readonly kind: "label";
  readonly text: Text;
}

export interface Pose {
  /** Clockwise, in degrees. */
  readonly turn?: number;
  readonly scale?: number;
}

/** Shapes drawn about an origin of their own. */
export interface Group extends Placed, Pose {
  readonly kind: "group";
  readonly shapes: readonly Shape[];
}

export type Shape = Rect | Path | Icon | Label | Group;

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
  /**
   * For a replay: the table with what each of `seats` holds in secret. Without it, a replay shows
   * the table and every seat's `handCaption`.
   */
  faceUp?(view: View, seats: readonly View[]): Picture;
  /** A short picture of what the seat needs for this decision, or `null` if words are enough. */
  hand(view: View, decision: Decision | undefined): Picture | null;
}
