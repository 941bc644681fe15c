import { required } from "../../../engine/result.ts";
import { EDITIONS, type InEdition } from "../editions.ts";
import { MILLION } from "../money.ts";
import { CLUBS, SPONSORS } from "./clubs.ts";

export const POSITIONS = [
  "goalkeeper",
  "defender",
  "midfielder",
  "forward",
] as const;
export type Position = (typeof POSITIONS)[number];

/** There is one pile for each kind. */
export const KINDS = [
  ...POSITIONS,
  "manager",
  "club",
  "stadium",
  "sponsor",
] as const;
export type Kind = (typeof KINDS)[number];

export const LINE_UP_KINDS = [...POSITIONS, "manager"] as const;
export type LineUpKind = (typeof LINE_UP_KINDS)[number];

/** What a complete team needs. */
export const LINE_UP: Readonly<Record<LineUpKind, number>> = {
  goalkeeper: 1,
  defender: 4,
  midfielder: 4,
  forward: 2,
  manager: 1,
};

/** A card's place in `CARDS`. */
export type CardId = number;

export interface Card {
  readonly id: CardId;
  readonly kind: Kind;
  /** Unlike any other card's. */
  readonly name: string;
  /** Which of the twenty sets in `CLUBS` it is from. Sponsors have none. */
  readonly set: number | null;
  /** Face value, in pounds. */
  readonly value: number;
  /** What a sponsor pays at Sponsor Payout; 0 for other cards. */
  readonly payout: number;
}

type Range = readonly [least: number, most: number];

/** House rule: the rulebook prints neither players' values nor sponsors' payouts. In millions. */
const PLAYER_VALUES: Readonly<Record<Position, Range>> = {
  goalkeeper: [3, 9],
  defender: [2, 10],
  midfielder: [3, 12],
  forward: [5, 15],
};
const SPONSOR_PAYOUTS: Range = [5, 15];

function spreadEvenly(
  [least, most]: Range,
  rank: number,
  count: number,
): number {
  return (
    (least + Math.floor(((rank + 0.5) * (most - least + 1)) / count)) * MILLION
  );
}

/** A club has one player from each band of a position's values, so no club outclasses the rest. */
function playerValue(position: Position, club: number, band: number): number {
  const stagger = 5 * POSITIONS.indexOf(position) + 9 * band;
  const rank = band * CLUBS.length + ((7 * club + stagger) % CLUBS.length);
  return spreadEvenly(
    PLAYER_VALUES[position],
    rank,
    LINE_UP[position] * CLUBS.length,
  );
}

const SHIRTS = POSITIONS.flatMap((position) =>
  Array.from({ length: LINE_UP[position] }, (_, band) => ({ position, band })),
);

type Printed = Pick<Card, "kind" | "name" | "value">;

const CLUB_CARDS = CLUBS.flatMap(
  ({ name, stadium, manager, players }, club) => {
    const printed: Printed[] = [
      ...SHIRTS.map(({ position, band }, shirt) => ({
        kind: position,
        name: required(players[shirt], "player's name"),
        value: playerValue(position, club, band),
      })),
      { kind: "manager", name: manager, value: 10 * MILLION },
      { kind: "club", name, value: 10 * MILLION },
      { kind: "stadium", name: stadium, value: 20 * MILLION },
    ];
    return printed.map((card) => ({ ...card, set: club, payout: 0 }));
  },
);

const SPONSOR_CARDS = SPONSORS.map((name, rank) => ({
  kind: "sponsor" as const,
  name,
  value: 10 * MILLION,
  set: null,
  payout: spreadEvenly(SPONSOR_PAYOUTS, rank, SPONSORS.length),
}));

export const CARDS: readonly Card[] = [...CLUB_CARDS, ...SPONSOR_CARDS].map(
  ({ kind, name, set, value, payout }, id) => ({
    id,
    kind,
    name,
    set,
    value,
    payout,
  }),
);

export function cardOf(id: CardId): Card {
  return required(CARDS[id], "card");
}

/** The club that a card plays for, as a place in `CLUBS`. House rule: several sets may share one. */
export function clubOfCard(game: InEdition, id: CardId): number | null {
  const { set } = cardOf(id);
  return set === null ? null : set % EDITIONS.of(game).clubs;
}

export function faceValue(cards: readonly CardId[]): number {
  let total = 0;
  for (const id of cards) total += cardOf(id).value;
  return total;
}

export function ofKind(cards: readonly CardId[], kind: Kind): CardId[] {
  return cards.filter((id) => cardOf(id).kind === kind);
}

/** The players and managers among these cards. */
export function lineUpCards(cards: readonly CardId[]): CardId[] {
  return LINE_UP_KINDS.flatMap((kind) => ofKind(cards, kind));
}

export function isPosition(kind: Kind): kind is Position {
  return (
    kind === "goalkeeper" ||
    kind === "defender" ||
    kind === "midfielder" ||
    kind === "forward"
  );
}

export function isPlayer(id: CardId): boolean {
  return isPosition(cardOf(id).kind);
}

export function dearestFirst(cards: readonly CardId[]): CardId[] {
  return cards.toSorted((a, b) => cardOf(b).value - cardOf(a).value || a - b);
}

/** A value for each kind of card. */
export function byKind<T>(make: (kind: Kind) => T): Record<Kind, T> {
  return {
    goalkeeper: make("goalkeeper"),
    defender: make("defender"),
    midfielder: make("midfielder"),
    forward: make("forward"),
    manager: make("manager"),
    club: make("club"),
    stadium: make("stadium"),
    sponsor: make("sponsor"),
  };
}
