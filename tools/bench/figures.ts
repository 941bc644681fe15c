import { showTable } from "./performance-page.ts";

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

/** One that is not a number has met no target. */
function isMet({ value, atMost = Infinity, atLeast = -Infinity }: Figure) {
  return value <= atMost && value >= atLeast;
}

function targetOf(figure: Figure): string {
  const { atMost, atLeast } = figure;
  return [
    atLeast === undefined ? "" : `at least ${atLeast}`,
    atMost === undefined ? "" : `at most ${atMost}`,
    isMet(figure) ? "" : "MISSED",
  ]
    .filter(Boolean)
    .join(", ");
}

export function rounded(value: number): number {
  return Math.abs(value) < 100 ? Number(value.toFixed(2)) : Math.round(value);
}

/** Shows the figures as one table, and fails the run if any has missed its target. */
export function showFigures(section: string, figures: readonly Figure[]): void {
  showTable(
    section,
    ["Measure", "Result", "Target"],
    figures.map((each) => [each.measure, rounded(each.value), targetOf(each)]),
  );
  if (!figures.every(isMet)) process.exitCode = 1;
}
