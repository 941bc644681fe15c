import type { PickAmount, Step } from "../../../engine/steps.ts";
import type { Text } from "../../../engine/text.ts";
import { readAmount } from "../amounts.ts";
import { pounds } from "../money.ts";

type Range = Pick<
  PickAmount<unknown>,
  "min" | "max" | "increment" | "suggestions"
>;

/** Asks for money. `max` and the suggestions may be rough: only legal amounts are kept. */
export function askAmount<T>(
  prompt: Text,
  range: Range,
  next: (amount: number) => Step<T>,
): PickAmount<T> {
  const { min, increment } = range;
  const legal = (amount: number): number =>
    min +
    Math.floor((Math.max(min, Math.min(amount, range.max)) - min) / increment) *
      increment;
  return {
    kind: "amount",
    prompt,
    min,
    max: legal(range.max),
    increment,
    suggestions: [...new Set(range.suggestions.map(legal))].sort(
      (a, b) => a - b,
    ),
    read: readAmount,
    write: pounds,
    next,
  };
}
