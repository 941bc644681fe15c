import { z } from "zod";
import { required } from "../../../engine/result.ts";

/** An index into `CATEGORIES`. Each category has one Market, so it also names that Market. */
export type Category = number;

/** An Asset's number tells its category, and its place in the box's list for it. See `assetAt`. */
export type Asset = number;

export const CATEGORIES = [
  { id: "toys", name: "Toys", emoji: "🛥️" },
  { id: "influence", name: "Influence", emoji: "📣" },
  { id: "legacy", name: "Legacy", emoji: "🏛️" },
  { id: "power", name: "Power", emoji: "⚔️" },
  { id: "vanity", name: "Vanity", emoji: "👑" },
] as const;

export const CATEGORY_IDS = CATEGORIES.map(({ id }) => id);
export const ALL_CATEGORIES: readonly Category[] = [...CATEGORIES.keys()];
export const [TOYS, INFLUENCE, LEGACY, POWER, VANITY] = [
  0, 1, 2, 3, 4,
] as const;

/** In one category. */
export const MOST_ASSETS = 10;

const RUN = 5;
const BLOCK = RUN * CATEGORIES.length;

export const categorySchema = z.int().min(0).lt(CATEGORIES.length);
export const assetSchema = z
  .int()
  .min(0)
  .lt(MOST_ASSETS * CATEGORIES.length);

/** These numbers are stored. The first five of each category are 0 to 24, and the next five 25 to 49. */
export function assetAt(category: Category, place: number): Asset {
  return Math.floor(place / RUN) * BLOCK + category * RUN + (place % RUN);
}

export function categoryOf(asset: Asset): Category {
  return Math.floor((asset % BLOCK) / RUN);
}

/** The first in its category's list. */
export function isBunkerAsset(asset: Asset): boolean {
  return asset < BLOCK && asset % RUN === 0;
}

export function categoryName(category: Category): string {
  return required(CATEGORIES[category], "category").name;
}

export function categoryEmoji(category: Category): string {
  return required(CATEGORIES[category], "category").emoji;
}
