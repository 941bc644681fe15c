import { z } from "zod";
import { required } from "../../../engine/result.ts";

/** An index into `CATEGORIES`. Each category has one Market, so it also names that Market. */
export type Category = number;

/** Five to a category, its Bunker Asset first. These numbers are stored: never reorder them. */
export type Asset = number;

interface CategoryFacts {
  readonly name: string;
  readonly emoji: string;
  readonly assets: readonly string[];
}

export const CATEGORIES: readonly CategoryFacts[] = [
  {
    name: "Toys",
    emoji: "🛥️",
    assets: [
      "Private Island",
      "Mega Yacht",
      "Space Programme",
      "Jet Fleet",
      "Deep-Sea Submarine",
    ],
  },
  {
    name: "Influence",
    emoji: "📣",
    assets: [
      "Political Lobbyists",
      "Think Tank",
      "Social Network",
      "Newspaper Chain",
      "Tame Senator",
    ],
  },
  {
    name: "Legacy",
    emoji: "🏛️",
    assets: [
      "Corporate Enclave",
      "Cryogenic Lab",
      "Scam Charity",
      "Family Dynasty",
      "University Wing",
    ],
  },
  {
    name: "Power",
    emoji: "⚔️",
    assets: [
      "Mercenary Army",
      "Spy Satellites",
      "Water Rights",
      "Private Bank",
      "Lithium Mines",
    ],
  },
  {
    name: "Vanity",
    emoji: "👑",
    assets: [
      "Noble Estate",
      "Celebrity Spouse",
      "Art Masterpieces",
      "Football Club",
      "Ghostwritten Memoir",
    ],
  },
];

export const [TOYS, INFLUENCE, LEGACY, POWER, VANITY] = [
  0, 1, 2, 3, 4,
] as const;
export const ALL_CATEGORIES: readonly Category[] = [...CATEGORIES.keys()];

const ASSETS_PER_CATEGORY = 5;
const ASSET_NAMES = CATEGORIES.flatMap(({ assets }) => assets);
export const ALL_ASSETS: readonly Asset[] = [...ASSET_NAMES.keys()];

export const categorySchema = z.int().min(0).lt(CATEGORIES.length);
export const assetSchema = z.int().min(0).lt(ALL_ASSETS.length);

export function categoryOf(asset: Asset): Category {
  return Math.floor(asset / ASSETS_PER_CATEGORY);
}

export function isBunkerAsset(asset: Asset): boolean {
  return asset % ASSETS_PER_CATEGORY === 0;
}

export function assetName(asset: Asset): string {
  return required(ASSET_NAMES[asset], "Asset");
}

export function categoryName(category: Category): string {
  return required(CATEGORIES[category], "category").name;
}

export function categoryEmoji(category: Category): string {
  return required(CATEGORIES[category], "category").emoji;
}
