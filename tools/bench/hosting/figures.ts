export interface Figure {
  readonly measure: string;
  readonly value: number;
  /** Without one, it is only for the record. */
  readonly atMost?: number;
  readonly atLeast?: number;
}

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** Prints the figures, and returns whether all met their targets. One that is not a number has not. */
export function report(figures: readonly Figure[]): boolean {
  const met = ({ value, atMost = Infinity, atLeast = -Infinity }: Figure) =>
    value <= atMost && value >= atLeast;
  for (const figure of figures) {
    const { measure, value, atMost, atLeast } = figure;
    const target = [
      atMost === undefined ? "" : `at most ${atMost}`,
      atLeast === undefined ? "" : `at least ${atLeast}`,
      met(figure) ? "" : " MISSED",
    ];
    console.log(
      `${measure.padEnd(66)}${value.toFixed(2).padStart(9)}  ${target.filter(Boolean).join(" ")}`,
    );
  }
  return figures.every(met);
}
