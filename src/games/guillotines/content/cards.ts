import { z } from "zod";
import { required } from "../../../engine/result.ts";

export const SUITS = [
  "lightning",
  "diamonds",
  "dishes",
  "bombs",
  "locks",
] as const;
export type Suit = (typeof SUITS)[number];

interface SuitFacts {
  /** As in "1 Bomb" and "2 Bombs". */
  readonly one: string;
  readonly many: string;
  readonly emoji: string;
}

export const SUIT_FACTS: Readonly<Record<Suit, SuitFacts>> = {
  lightning: { one: "Lightning", many: "Lightning", emoji: "⚡" },
  diamonds: { one: "Diamond", many: "Diamonds", emoji: "💎" },
  dishes: { one: "Dish", many: "Dishes", emoji: "📡" },
  bombs: { one: "Bomb", many: "Bombs", emoji: "💣" },
  locks: { one: "Lock", many: "Locks", emoji: "🔒" },
};

/**
 * An index into `CARDS`: identical cards share a number. These numbers are stored, so never reorder
 * the table.
 */
export type Card = number;

interface CardFacts {
  readonly kind: "resource" | "special" | "crisis";
  readonly name: string;
  readonly suit: Suit | null;
  /** Before any doubling. A Crisis scores nothing; what it adds to a price is a penalty. */
  readonly score: number;
  readonly copies: number;
}

const SPECIAL_SCORE = 2;

const CRISIS_NAMES = [
  "Killer Robots",
  "Pandemic",
  "Market Crash",
  "Wildfires",
  "Floods",
  "Doomsday Cult",
  "Housing Crisis",
  "Crop Failure",
  "Oil Spill",
  "Data Leak",
  "Blackout",
  "Heatwave",
] as const;
export type CrisisName = (typeof CRISIS_NAMES)[number];

function resources(suit: Suit): CardFacts[] {
  const { one, many } = SUIT_FACTS[suit];
  return [4, 3, 2].map((copies, index) => {
    const score = index + 1;
    const name = `${score} ${score === 1 ? one : many}`;
    return { kind: "resource", name, suit, score, copies };
  });
}

function special(name: string, copies: number): CardFacts {
  return {
    kind: "special",
    name,
    suit: null,
    score: SPECIAL_SCORE,
    copies,
  };
}

function crisis(name: CrisisName): CardFacts {
  return { kind: "crisis", name, suit: null, score: 0, copies: 1 };
}

export const CARDS: readonly CardFacts[] = [
  ...SUITS.flatMap(resources),
  special("Audit", 2),
  special("Scam", 1),
  special("Game the Market", 1),
  ...CRISIS_NAMES.map(crisis),
];

export const AUDIT: Card = 15;
export const SCAM: Card = 16;
export const GAME_THE_MARKET: Card = 17;
const FIRST_CRISIS: Card = 18;

export const cardSchema = z.int().min(0).lt(CARDS.length);

export function cardFacts(card: Card): CardFacts {
  return required(CARDS[card], "card");
}

export function isCrisis(card: Card): boolean {
  return card >= FIRST_CRISIS;
}

export function crisisName(card: Card): CrisisName {
  return required(CRISIS_NAMES[card - FIRST_CRISIS], "Crisis");
}

const EVERY_COPY = CARDS.flatMap(({ copies }, card) =>
  Array<Card>(copies).fill(card),
);

/** The 45 Resources and 4 Special Actions, which are in play at every level. */
export const ORDINARY_CARDS: readonly Card[] = EVERY_COPY.filter(
  (card) => !isCrisis(card),
);
export const CRISIS_CARDS: readonly Card[] = EVERY_COPY.filter(isCrisis);
