import { z } from "zod";
import { countOf } from "../../../engine/text.ts";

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
 * Identical cards share a number, which is stored and means the same in every box. First come each
 * suit's 1, 2 and 3, then the Special Actions, the box's Crises, and each suit's higher scores.
 */
export type Card = number;

export const HIGHEST_SCORE = 9;
export const MOST_CRISES = 24;

export const AUDIT: Card = 15;
export const SCAM: Card = 16;
export const GAME_THE_MARKET: Card = 17;
export const FIRST_CRISIS: Card = 18;
const FIRST_HIGH: Card = FIRST_CRISIS + MOST_CRISES;
const LOW_SCORES = 3;
const HIGH_SCORES = HIGHEST_SCORE - LOW_SCORES;
export const KINDS_OF_CARD = FIRST_HIGH + SUITS.length * HIGH_SCORES;

export const SPECIAL_IDS = ["audit", "scam", "gameTheMarket"] as const;
export const SPECIAL_NAMES = {
  audit: "Audit",
  scam: "Scam",
  gameTheMarket: "Game the Market",
} as const;

export const cardSchema = z.int().min(0).lt(KINDS_OF_CARD);

export function resourceCard(suit: Suit, score: number): Card {
  const place = SUITS.indexOf(suit);
  return score <= LOW_SCORES
    ? place * LOW_SCORES + score - 1
    : FIRST_HIGH + place * HIGH_SCORES + score - LOW_SCORES - 1;
}

export function resourceName(suit: Suit, score: number): string {
  return countOf(score, SUIT_FACTS[suit].one, SUIT_FACTS[suit].many);
}

/** `null` for a Special Action or a Crisis. */
export function suitOf(card: Card): Suit | null {
  if (card >= AUDIT && card < FIRST_HIGH) return null;
  const place =
    card < AUDIT ? card / LOW_SCORES : (card - FIRST_HIGH) / HIGH_SCORES;
  return SUITS[Math.floor(place)] ?? null;
}

export function isCrisis(card: Card): boolean {
  return card >= FIRST_CRISIS && card < FIRST_HIGH;
}
