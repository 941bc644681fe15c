import { ordinal, type Rating, rate, rating } from "openskill";
import { required } from "../../engine/result.ts";
import type { Skill } from "../../store/results.ts";

/** OpenSkill's cautious estimate, which begins at 0, on a scale that begins at 1,000. */
function skillOf({ mu, sigma }: Rating): Skill {
  return { mu, sigma, points: Math.round(1000 + 20 * ordinal({ mu, sigma })) };
}

export const NOVICE: Skill = skillOf(rating());

/** A lower rank is better, and equals share one. */
export function rateField<T extends Skill & { readonly rank: number }>(
  field: readonly T[],
): T[] {
  const teams = rate(
    field.map(({ mu, sigma }) => [{ mu, sigma }]),
    { rank: field.map(({ rank }) => rank) },
  );
  return field.map((player, index) => ({
    ...player,
    ...skillOf(required(teams[index]?.[0], "new rating")),
  }));
}
