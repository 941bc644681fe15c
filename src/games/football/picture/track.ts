import { counter } from "../../../art/counters.ts";
import { GOLD, INK, PAPER, RED, WHITE } from "../../../art/poster.ts";
import {
  box,
  disc,
  group,
  headline,
  icon,
  type Point,
  WIDTH,
} from "../../../art/shapes.ts";
import type { Shape } from "../../../engine/picture.ts";
import { BOARD, type Square } from "../content/board.ts";
import type { Kind, Position } from "../content/cards.ts";
import type { View } from "../view.ts";

const SIDE = BOARD.length / 4;
export const SQUARE = WIDTH / (SIDE + 1);

export const POSITION_ART: Readonly<
  Record<Position, { readonly code: string; readonly colour: string }>
> = {
  goalkeeper: { code: "GK", colour: "#d9c6f2" },
  defender: { code: "DEF", colour: "#b5d9f2" },
  midfielder: { code: "MID", colour: "#bfe3b4" },
  forward: { code: "FWD", colour: "#ffc7ad" },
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
  whistle: ["whistle", "START", RED],
  champions: ["trophy-cup", "CUP", GOLD],
  freeTransfer: ["trash-can", "BIN", GOLD],
  transferDeal: ["money-stack", "£15m", GOLD],
  sponsorPayout: ["two-coins", "PAY", GOLD],
  loanComplete: ["present", "LOAN", GOLD],
  transferWindow: ["card-exchange", "SWAP", PAPER],
  signFromRival: ["domino-mask", "POACH", PAPER],
  yellowCard: ["", "MISS", INK],
  redCard: ["", "OFF", INK],
  injured: ["ambulance", "HURT", INK],
  postponed: ["raining", "RAIN", INK],
  managerFired: ["boot-kick", "SACK", INK],
  relegation: ["falling", "DROP", INK],
};

function tile(fill: string): Shape {
  return box(-SQUARE / 2 + 0.5, -SQUARE / 2 + 0.5, SQUARE - 1, SQUARE - 1, {
    fill,
  });
}

function face(square: Square): Shape[] {
  const word = (text: string, fill: string): Shape =>
    headline(text, 0, 9.5, { size: 11, width: SQUARE - 4, fill });
  if (square.kind === "sign" || square.kind === "signAny") {
    const { code, colour } =
      square.kind === "sign"
        ? POSITION_ART[square.position]
        : { code: "ANY", colour: WHITE };
    return [
      tile(colour),
      headline(String(square.count), 0, -6, { size: 16, width: 20, fill: INK }),
      word(code, INK),
    ];
  }
  const [name, text, paper] =
    square.kind === "buy" ? PILE_SIGNS[square.pile] : SIGNS[square.kind];
  const ink = paper === INK || paper === RED ? WHITE : INK;
  const emblem =
    name === ""
      ? box(-5, -13, 10, 14, {
          fill: square.kind === "redCard" ? RED : GOLD,
          radius: 1.5,
        })
      : icon(name, 0, -6, 17, ink);
  return [tile(paper), emblem, word(text, ink)];
}

/** Clockwise from the top left corner. */
function centreOf(index: number): Point {
  const along = (from: number): number =>
    Math.min(SIDE, Math.max(0, index - from)) -
    Math.min(SIDE, Math.max(0, index - from - 2 * SIDE));
  return [(along(0) + 0.5) * SQUARE, (along(SIDE) + 0.5) * SQUARE];
}

/** Those who share a square stand in a ring on it. */
function pieces(view: View, square: number): Shape[] {
  const seats = [...view.owners.keys()].filter(
    (seat) => view.owners[seat]?.square === square,
  );
  if (seats.length === 0) return [];
  const [size, spread] =
    seats.length === 1 ? [23, 0] : [18 - seats.length, 6 + seats.length / 2];
  return [
    disc(0, 0, SQUARE / 2 - 1.5, { fill: WHITE, stroke: INK, line: 2 }),
    ...seats.map((seat, index) => {
      const angle = (2 * Math.PI * index) / seats.length;
      return counter(
        seat,
        -spread * Math.cos(angle),
        -spread * Math.sin(angle),
        size,
      );
    }),
  ];
}

/** The forty squares round the edge of the picture, with the pieces on them. */
export function track(view: View): Shape[] {
  return BOARD.map((square, index) =>
    group(...centreOf(index), [...face(square), ...pieces(view, index)]),
  );
}
