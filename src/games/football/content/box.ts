import { type AnyBox, boxesOf } from "../../../engine/box.ts";
import { folded } from "../../../engine/box-fields.ts";
import { required } from "../../../engine/result.ts";
import { sumOf } from "../../../engine/sum.ts";
import { nameFromBox, type Text } from "../../../engine/text.ts";
import type { Square } from "./board.ts";
import {
  byKind,
  type CardId,
  isPosition,
  KINDS,
  type Kind,
  LINE_UP_KINDS,
} from "./cards.ts";
import { EDITIONS } from "./editions.ts";
import { type Contents, format } from "./format.ts";

export interface Card {
  readonly id: CardId;
  readonly kind: Kind;
  /** Its kind's place in `KINDS`. */
  readonly pile: number;
  /** Unlike any other card's. */
  readonly name: Text;
  /** A place in the box's `clubs`. Sponsors have none. */
  readonly club: number | null;
  /** Face value, in pounds. */
  readonly value: number;
  /** What a sponsor pays at Sponsor Payout; 0 for other cards. */
  readonly payout: number;
}

export interface Club {
  readonly name: Text;
  /** Three letters, for where the name will not fit. */
  readonly code: string;
  /** Shirt and trim. */
  readonly colours: readonly [string, string];
}

/** The contents, arranged for looking things up. */
interface Unpacked extends Pick<Contents, "rules"> {
  readonly board: readonly Square[];
  readonly clubs: readonly Club[];
  readonly cards: readonly Card[];
  /** The mean face value of each pile. */
  readonly meanValues: Readonly<Record<Kind, number>>;
  /** How often a lap lands on each kind of square, on average. */
  readonly landingsALap: Readonly<Partial<Record<Square["kind"], number>>>;
  /** The cards that a lap's own squares bring, on average. */
  readonly cardsALap: Readonly<Record<Kind, number>>;
}

export type Box = AnyBox<Contents> & Unpacked;

export const MEAN_ROLL = 7;

/** Even a kind that no square offers turns up now and then, from a rival or the Bin. */
const RAREST = 0.5;

function cardsIn({ cards, sponsors, clubs, prices }: Contents): Card[] {
  const clubNames = clubs.map(({ name }) => folded(name));
  const clubbed = cards.map(({ name, position: kind, club, value }) => ({
    name,
    kind,
    value: isPosition(kind)
      ? required(value, "value")
      : (value ?? prices[kind]),
    club: clubNames.indexOf(folded(club)),
    payout: 0,
  }));
  const sponsoring = sponsors.map(({ name, payout, value }) => ({
    name,
    kind: "sponsor" as const,
    value: value ?? prices.sponsor,
    club: null,
    payout,
  }));
  return [...clubbed, ...sponsoring].map((card, id) => ({
    ...card,
    id,
    pile: KINDS.indexOf(card.kind),
    name: nameFromBox(card.name),
  }));
}

function cardsOffered(square: Square, kind: Kind): number {
  if (square.kind === "sign")
    return square.position === kind ? square.count : 0;
  return Number(square.kind === "buy" && square.pile === kind);
}

function unpack(contents: Contents): Unpacked {
  const { rules, board, clubs } = contents;
  const cards = cardsIn(contents);

  return {
    rules,
    board,
    clubs: clubs.map(({ name, code, shirt, trim }) => ({
      name: nameFromBox(name),
      code,
      colours: [shirt, trim],
    })),
    cards,
    meanValues: byKind((kind) => {
      const pile = cards.filter((card) => card.kind === kind);
      return sumOf(pile, ({ value }) => value) / Math.max(1, pile.length);
    }),
    landingsALap: Object.fromEntries(
      board.map(({ kind }) => [
        kind,
        board.filter((other) => other.kind === kind).length / MEAN_ROLL,
      ]),
    ),
    cardsALap: byKind((kind) => {
      const offered = sumOf(board, (square) => cardsOffered(square, kind));
      return Math.max(RAREST, offered) / MEAN_ROLL;
    }),
  };
}

export const BOXES = boxesOf(format, EDITIONS, unpack);

export function cardOf(box: Box, id: CardId): Card {
  return required(box.cards[id], "card");
}

export function clubOf(box: Box, club: number): Club {
  return required(box.clubs[club], "club");
}

export function squareAt(box: Box, index: number): Square {
  return required(box.board[index], "square");
}

export function faceValue(box: Box, cards: readonly CardId[]): number {
  let total = 0;
  for (const id of cards) total += cardOf(box, id).value;
  return total;
}

export function ofKind(
  box: Box,
  cards: readonly CardId[],
  kind: Kind,
): CardId[] {
  return cards.filter((id) => cardOf(box, id).kind === kind);
}

/** The players and managers among these cards. */
export function lineUpCards(box: Box, cards: readonly CardId[]): CardId[] {
  return LINE_UP_KINDS.flatMap((kind) => ofKind(box, cards, kind));
}

export function isPlayer(box: Box, id: CardId): boolean {
  return isPosition(cardOf(box, id).kind);
}

export function dearestFirst(box: Box, cards: readonly CardId[]): CardId[] {
  return cards.toSorted(
    (a, b) => cardOf(box, b).value - cardOf(box, a).value || a - b,
  );
}
