import { z } from "zod";
import {
  ALL_CATEGORIES,
  type Category,
  INFLUENCE,
  LEGACY,
  POWER,
  TOYS,
  VANITY,
} from "./assets.ts";
import type { Suit } from "./cards.ts";

export const BILLIONAIRE_IDS = [
  "tech",
  "aristocrat",
  "media",
  "war",
  "property",
] as const;
export type Billionaire = (typeof BILLIONAIRE_IDS)[number];
export const billionaireSchema = z.enum(BILLIONAIRE_IDS);

export const ASSETS_TO_WIN = 5;

interface BillionaireFacts {
  readonly name: string;
  readonly suit: Suit;
  readonly needsTwo: Category;
  /** How many Assets of each category make their five. */
  readonly needs: readonly number[];
}

function sheet(
  name: string,
  suit: Suit,
  needsTwo: Category,
  needsNone: Category,
): BillionaireFacts {
  const needs = ALL_CATEGORIES.map(() => 1)
    .with(needsTwo, 2)
    .with(needsNone, 0);
  return { name, suit, needsTwo, needs };
}

/** What each needs is a house rule, as are all suits but the Tech Overlord's and the War Profiteer's. */
export const BILLIONAIRES: Readonly<Record<Billionaire, BillionaireFacts>> = {
  tech: sheet("Tech Overlord", "lightning", TOYS, LEGACY),
  aristocrat: sheet("Aristocrat", "diamonds", LEGACY, INFLUENCE),
  media: sheet("Media Baron", "dishes", INFLUENCE, POWER),
  war: sheet("War Profiteer", "bombs", POWER, VANITY),
  property: sheet("Property Speculator", "locks", VANITY, TOYS),
};
