import { z } from "zod";
import { ALL_CATEGORIES, type Category } from "./assets.ts";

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

/** The category that is listed most often, and the first of equals. */
export function mostNeeded(needs: readonly Category[]): Category {
  const counts = ALL_CATEGORIES.map(
    (category) => needs.filter((need) => need === category).length,
  );
  return counts.indexOf(Math.max(...counts));
}
