import { plainText, type Text } from "../../engine/text.ts";
import { type Button, type Row, splitRows } from "../screen.ts";

// Rough heights in pixels on a phone 360 wide, for choosing how much news a panel has room for.
// `npm run bench:screens` measures the real ones.

export const SCREEN_HEIGHT = 570;

/** A private message's heading and footer, and the margins of one embed. */
export const FRAME_HEIGHT = 100;

/** The tallest picture that a panel may have, in an embed of its own. */
export const PICTURE_HEIGHT = 165;

export const LINE_HEIGHT = 18;
const LETTERS_IN_LINE = 36;
const ROW = { height: 40, width: 290 };
const BUTTON = { padding: 40, letter: 7.5 };

/** As long as "in 23 hours", which is how Discord shows a moment. */
const MOMENT = "x".repeat(11);

export function textHeight(
  lines: readonly Text[],
  names: readonly string[],
): number {
  return lines
    .map((line) => plainText(line.replace(/\{time:\d+\}/g, MOMENT), names))
    .flatMap((line) => line.split("\n"))
    .map(({ length }) => Math.ceil(length / LETTERS_IN_LINE) * LINE_HEIGHT)
    .reduce((sum, height) => sum + height, 0);
}

/** Buttons that are too wide for a row wrap, as words do. */
function linesOf(buttons: readonly Button[], names: readonly string[]): number {
  let lines = 0;
  let room = 0;
  for (const { label } of buttons) {
    const width =
      BUTTON.padding + plainText(label, names).length * BUTTON.letter;
    if (width > room) {
      lines++;
      room = ROW.width;
    }
    room -= width;
  }
  return lines;
}

export function rowsHeight(
  rows: readonly Row[],
  names: readonly string[],
): number {
  return splitRows(rows)
    .map((row) => ("kind" in row ? 1 : linesOf(row, names)) * ROW.height)
    .reduce((sum, height) => sum + height, 0);
}
