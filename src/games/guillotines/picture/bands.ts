import {
  GOLD,
  INK,
  PAPER,
  RED,
  SHADE,
  WHITE,
} from "../../../engine/art/poster.ts";
import { group, headline, rect, WIDTH } from "../../../engine/art/shapes.ts";
import type { Picture, Shape } from "../../../engine/picture.ts";
import type { Text } from "../../../engine/text.ts";
import {
  ALL_CATEGORIES,
  type Category,
  categoryName,
} from "../content/assets.ts";

/** A strip across the whole width. The table's and the panel's pictures are stacks of them. */
export interface Band {
  readonly height: number;
  /** Whether the Markets' columns run behind it. */
  readonly striped?: boolean;
  readonly shapes: readonly Shape[];
}

export const COLUMN = 62;

/** Whatever belongs to a category stands in the column of its Market. */
export function columnLeft(category: Category): number {
  return 50 + category * COLUMN;
}

export function columnMiddle(category: Category): number {
  return columnLeft(category) + COLUMN / 2;
}

/** Names the columns. Those that the Rebels demand are in red. */
export function headingBand(
  corner: string,
  demanded: readonly Category[] = [],
): Band {
  const style = { size: 13.5, width: COLUMN - 4, fill: WHITE };
  return {
    height: 20,
    shapes: [
      rect(0, 0, WIDTH, 20, { fill: INK }),
      ...demanded.map((category) =>
        rect(columnLeft(category) + 1, 2, COLUMN - 2, 18, { fill: RED }),
      ),
      headline(corner, 25, 10.5, { ...style, width: 46, fill: GOLD }),
      ...ALL_CATEGORIES.map((category) =>
        headline(
          categoryName(category).toUpperCase(),
          columnMiddle(category),
          10.5,
          style,
        ),
      ),
    ],
  };
}

export function stacked(bands: readonly Band[], alt: Text): Picture {
  let bottom = 0;
  const shapes = bands.map(({ height, striped, shapes }) => {
    const stripes = (striped ? [0, 2, 4] : []).map((category) =>
      rect(columnLeft(category), 0, COLUMN, height, { fill: SHADE }),
    );
    bottom += height;
    return group(0, bottom - height, [...stripes, ...shapes]);
  });
  return { width: WIDTH, height: bottom, background: PAPER, shapes, alt };
}
