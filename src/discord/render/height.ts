import type { Picture } from "../../engine/picture.ts";
import { plainText, type Text } from "../../engine/text.ts";
import { paginate } from "./markdown.ts";
import { type Row, splitRows } from "./screen.ts";

// Rough heights in pixels on a phone 360 wide, for choosing how much goes on a page.
// `npm run bench screens` measures the real ones.

export const SCREEN_HEIGHT = 570;

/** A private message's heading and footer, and the margins of one embed. */
export const FRAME_HEIGHT = 86;
export const LINE_HEIGHT = 18;

const LETTERS_IN_LINE = 35;
const MENU_HEIGHT = 45;
const BUTTON = { height: 41, row: 304, padding: 40, letter: 7.35, emoji: 24 };
const PICTURE = { width: 270, margins: 28 };

/** As long as "in 23 hours", which is how Discord shows a moment. */
const MOMENT = "x".repeat(11);

/** Outside bold text, which must not be cut in two. */
const SENTENCE_END = /(?<=[.!?]) (?=(?:[^*]*\*\*[^*]*\*\*)*[^*]*$)/;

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

/** In an embed of its own. */
export function pictureHeight(picture: Picture | null): number {
  return picture
    ? (picture.height * PICTURE.width) / picture.width + PICTURE.margins
    : 0;
}

/** Buttons that are too wide for a row wrap, as words do. */
export function buttonsHeight(
  buttons: readonly {
    readonly label: Text;
    readonly emoji?: string | undefined;
  }[],
  names: readonly string[],
): number {
  let height = 0;
  let room = 0;
  for (const { label, emoji } of buttons) {
    const letters = plainText(label, names).length;
    const width =
      BUTTON.padding + letters * BUTTON.letter + (emoji ? BUTTON.emoji : 0);
    if (width > room) {
      height += BUTTON.height;
      room = BUTTON.row;
    }
    room -= width;
  }
  return height;
}

export function rowsHeight(
  rows: readonly Row[],
  names: readonly string[],
): number {
  return splitRows(rows)
    .map((row) => ("kind" in row ? MENU_HEIGHT : buttonsHeight(row, names)))
    .reduce((sum, height) => sum + height, 0);
}

/** What a private message with one embed and these controls has left for words and a picture. */
export function roomAbove(rows: readonly Row[]): number {
  return SCREEN_HEIGHT - FRAME_HEIGHT - rowsHeight(rows, []);
}

export function sentencesOf(line: Text): Text[] {
  return line.split(SENTENCE_END);
}

/** Gathers lines into pages `room` pixels tall. A line that is taller is cut between sentences. */
export function pagesOf(
  lines: readonly Text[],
  room: number,
  names: readonly string[],
): Text[][] {
  const heightOf = (line: Text): number => textHeight([line], names);
  const parts = lines.flatMap((line) =>
    heightOf(line) > room ? sentencesOf(line) : line,
  );
  // `paginate` counts one between each two items.
  return paginate(parts, room, (line) => heightOf(line) - 1);
}
