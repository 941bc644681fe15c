import { ok, type Result, refuse } from "../../engine/result.ts";
export const MILLION = 1_000_000;

export const BID_STEP = 100_000;

/** Exact, and as short as that allows: £12.5m, £500k, £0. */
export function pounds(amount: number): string {
  if (amount >= MILLION) return `£${amount / MILLION}m`;
  return amount >= 1000 ? `£${amount / 1000}k` : `£${amount}`;
}

const LONGEST = 40;

const UNITS: readonly (readonly [spelling: RegExp, pounds: number])[] = [
  [/^(m|mn|mil|mill|millions?)$/, MILLION],
  [/^(k|thousand|grand)$/, 1000],
];

const AMOUNT =
  /^(?:£|gbp)?\s*([\d.,][\d.,'’_\s]*)([a-z]*?)\s*(?:£|gbp|pounds?|quid)?$/;
const DECIMAL = /^(\d*)(?:[.,](\d+))?$/;
const GROUPED =
  /^([1-9]\d{0,2}([,.'’_ ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;

const UNREADABLE = refuse(
  "I can't read that amount. Try 12.5m, 500k or £12,500,000.",
);

interface Figure {
  readonly whole: string;
  readonly fraction: string;
}

/** "1,250" has two readings, since some people write a comma where others write a point. */
function readingsOf(digits: string): Figure[] {
  const decimal = DECIMAL.exec(digits);
  const grouped = GROUPED.exec(digits);
  return [
    ...(decimal
      ? [{ whole: decimal[1] ?? "", fraction: decimal[2] ?? "" }]
      : []),
    ...(grouped
      ? [
          {
            whole: (grouped[1] ?? "").replace(/\D/g, ""),
            fraction: grouped[3] ?? "",
          },
        ]
      : []),
  ];
}

/** Shifts the point in the text, as 4.1 times a million is not whole in floating point. */
function times({ whole, fraction }: Figure, unit: number): number {
  return Number(`0${whole}.${fraction}0e${Math.log10(unit)}`);
}

/** Nothing here costs less than £1,000, so a small figure without a unit is in millions. */
function inPounds(figure: Figure, unit: number | undefined): number {
  return times(figure, unit ?? (times(figure, 1) < 1000 ? MILLION : 1));
}

/** A grouped figure without a unit is plainly pounds once it is as large as the smallest bid. */
const PLAINLY_POUNDS = 100_000;

/** Reads an amount as people type it: 12.5m, £12,500,000, 12,5m, 12.5, 500k. */
export function readAmount(typed: string): Result<number> {
  const text = typed.trim().toLowerCase();
  if (text.length > LONGEST)
    return refuse(
      `That is too long for an amount: ${LONGEST} characters at most.`,
    );
  const [, digits, suffix] = AMOUNT.exec(text) ?? [];
  if (digits === undefined) return UNREADABLE;
  const unit = UNITS.find(([spelling]) => spelling.test(suffix ?? ""))?.[1];
  if (suffix && unit === undefined) return UNREADABLE;

  const tidied = digits
    .trim()
    .replace(/\s*([.,])\s*/g, "$1")
    .replace(/\s+/g, " ");
  const [amount, ifGrouped] = readingsOf(tidied).map((figure) =>
    inPounds(figure, unit),
  );
  if (amount === undefined) return UNREADABLE;
  if (ifGrouped !== undefined) {
    if (
      unit === undefined &&
      ifGrouped >= PLAINLY_POUNDS &&
      tidied.includes(",")
    )
      return ok(ifGrouped);
    if (unit === undefined || !tidied.includes("."))
      return refuse(
        `That could mean ${pounds(amount)} or ${pounds(ifGrouped)}. Type the one you mean.`,
      );
  }
  if (!Number.isInteger(amount)) return refuse("Money comes in whole pounds.");
  return Number.isSafeInteger(amount)
    ? ok(amount)
    : refuse("Nobody has that much.");
}
