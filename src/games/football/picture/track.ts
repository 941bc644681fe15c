import { counter } from "../../../engine/art/counters.ts";
import { GOLD, INK, PAPER, RED, WHITE } from "../../../engine/art/poster.ts";
import {
  group,
  headline,
  icon,
  type Point,
  rect,
  SMALLEST_TEXT,
  WIDTH,
} from "../../../engine/art/shapes.ts";
import type { Shape } from "../../../engine/picture.ts";
import type { Square } from "../content/board.ts";
import type { Box } from "../content/box.ts";
import type { Kind, Position } from "../content/cards.ts";
import type { View } from "../view.ts";
import { KIND_CODES } from "../wording/squads.ts";
import { inMillions } from "./art.ts";

/** From one corner to the next, in squares of the usual size. A board of other than forty stretches them. */
const SIDE = 10;
export const SQUARE = { width: WIDTH / (SIDE + 1), height: 36 };
export const BOARD_HEIGHT = (SIDE + 1) * SQUARE.height;

export const POSITION_COLOURS: Readonly<Record<Position, string>> = {
  goalkeeper: "#d9c6f2",
  defender: "#b5d9f2",
  midfielder: "#bfe3b4",
  forward: "#ffc7ad",
};

/** An icon, a word and the paper that they are printed on. Trouble is black, and windfalls are gold. */
type Sign = readonly [icon: string, word: string, paper: string];

export const PILE_SIGNS: Readonly<Record<Exclude<Kind, Position>, Sign>> = {
  manager: ["tie", "BOSS", PAPER],
  club: ["shield", "CLUB", PAPER],
  stadium: ["coliseum", "STAD", PAPER],
  sponsor: ["shaking-hands", "SPON", PAPER],
};

const SIGNS: Readonly<
  Record<Exclude<Square["kind"], "sign" | "signAny" | "buy">, Sign>
> = {
  whistle: ["whistle", "GO", RED],
  champions: ["trophy-cup", "CUP", GOLD],
  freeTransfer: ["trash-can", "BIN", GOLD],
  transferDeal: ["money-stack", "", GOLD],
  sponsorPayout: ["two-coins", "PAY", GOLD],
  loanComplete: ["present", "LOAN", GOLD],
  transferWindow: ["card-exchange", "SWAP", PAPER],
  signFromRival: ["domino-mask", "GRAB", PAPER],
  yellowCard: ["", "MISS", INK],
  redCard: ["", "OFF", INK],
  injured: ["ambulance", "HURT", INK],
  postponed: ["raining", "RAIN", INK],
  managerFired: ["boot-kick", "SACK", INK],
  relegation: ["falling", "DROP", INK],
};

type Size = typeof SQUARE;

function tile({ width, height }: Size, fill: string): Shape {
  return rect((1 - width) / 2, (1 - height) / 2, width - 1, height - 1, {
    fill,
  });
}

/** A square, about its centre. One of less than the usual size keeps its emblem, and may lose its word. */
export function face(box: Box, square: Square, size: Size = SQUARE): Shape[] {
  const squashed = Math.min(1, size.height / SQUARE.height);
  const top = -7 * squashed;
  const word = (text: string, fill: string): Shape =>
    headline(text, 0, 10 * squashed, {
      size: SMALLEST_TEXT,
      width: size.width - 2,
      fill,
    });
  if (square.kind === "sign" || square.kind === "signAny") {
    const [code, colour] =
      square.kind === "sign"
        ? [KIND_CODES[square.position], POSITION_COLOURS[square.position]]
        : ["ANY", WHITE];
    return [
      tile(size, colour),
      headline(String(square.count), 0, top, {
        size: 17 * squashed,
        width: 20,
        fill: INK,
      }),
      word(code, INK),
    ];
  }
  const [name, text, paper] =
    square.kind === "buy" ? PILE_SIGNS[square.pile] : SIGNS[square.kind];
  const ink = paper === INK || paper === RED ? WHITE : INK;
  const emblem =
    name === ""
      ? rect(-5.5, -7.5, 11, 15, {
          fill: square.kind === "redCard" ? RED : GOLD,
          radius: 1.5,
        })
      : icon(name, 0, 0, 18, ink);
  if (size.width < SQUARE.width) return [tile(size, paper), emblem];
  const label =
    square.kind === "transferDeal"
      ? inMillions(box.contents.transferDeal)
      : text;
  return [
    tile(size, paper),
    group(0, top, [emblem], { scale: squashed }),
    word(label, ink),
  ];
}

/** Clockwise from the top left corner. The corners keep their size, and the rest share each side. */
function placeOf(
  index: number,
  squares: number,
): { centre: Point; size: Size } {
  const cornerAt = (side: number): number => Math.round((side * squares) / 4);
  const side = [1, 2, 3].filter((each) => index >= cornerAt(each)).length;
  const place = index - cornerAt(side);
  const stretch =
    place === 0 ? 1 : (SIDE - 1) / (cornerAt(side + 1) - cornerAt(side) - 1);
  const distance =
    side * SIDE + (place === 0 ? 0 : 0.5 + (place - 0.5) * stretch);
  const along = (from: number): number =>
    Math.min(SIDE, Math.max(0, distance - from)) -
    Math.min(SIDE, Math.max(0, distance - from - 2 * SIDE));
  const { width, height } = SQUARE;
  return {
    centre: [(along(0) + 0.5) * width, (along(SIDE) + 0.5) * height],
    size:
      side % 2 === 0
        ? { width: width * stretch, height }
        : { width, height: height * stretch },
  };
}

/** A lone piece leaves the square's word showing. Those who share a square stand in a ring on it. */
function pieces(view: View, square: number): Shape[] {
  const seats = [...view.owners.keys()].filter(
    (seat) => view.owners[seat]?.square === square,
  );
  const [first, second] = seats;
  if (first === undefined) return [];
  const base = { fill: WHITE, stroke: INK, line: 2 };
  if (second === undefined)
    return [
      rect(-15.5, -17, 31, 20, { ...base, radius: 10 }),
      counter(first, 0, -6, 23),
    ];
  const [size, spread] = [19 - seats.length, 6 + seats.length / 2];
  return [
    rect(-15.5, -17, 31, 34, { ...base, radius: 10 }),
    ...seats.map((seat, index) => {
      const angle = Math.PI / 3 + (2 * Math.PI * index) / seats.length;
      return counter(
        seat,
        -spread * Math.cos(angle),
        -spread * Math.sin(angle),
        size,
      );
    }),
  ];
}

/** The squares round the edge of the picture, with the pieces on them. */
export function track(view: View): Shape[] {
  const { board } = view.box;
  return board.map((square, index) => {
    const { centre, size } = placeOf(index, board.length);
    return group(...centre, [
      ...face(view.box, square, size),
      ...pieces(view, index),
    ]);
  });
}
