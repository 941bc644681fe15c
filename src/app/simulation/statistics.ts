/** The normal quantile for 95% confidence. */
const Z = 1.959964;

export interface Share {
  readonly share: number;
  /** Wilson's 95% score interval. */
  readonly low: number;
  readonly high: number;
}

/** `null` when there were no trials to take a share of. */
export function shareOf(successes: number, trials: number): Share | null {
  if (trials === 0) return null;
  const share = successes / trials;
  const pull = (Z * Z) / trials;
  const centre = (share + pull / 2) / (1 + pull);
  const reach =
    (Z * Math.sqrt((share * (1 - share) + pull / 4) / trials)) / (1 + pull);
  return {
    share,
    low: Math.max(0, centre - reach),
    high: Math.min(1, centre + reach),
  };
}

export function median(values: readonly number[]): number | null {
  const sorted = values.toSorted((one, other) => one - other);
  const below = sorted[Math.ceil(sorted.length / 2) - 1];
  const above = sorted[Math.floor(sorted.length / 2)];
  return below === undefined || above === undefined
    ? null
    : (below + above) / 2;
}
