import { pickOne, type Random, shuffled } from "./random.ts";
import {
  checkAmount,
  type Finished,
  joinSeveral,
  type Picks,
  type Step,
} from "./steps.ts";

/** One way through the steps, and where it ends. */
export interface Walk<T> {
  readonly picks: Picks;
  readonly end: Finished<T>;
}

export function randomWalk<T>(
  step: Step<T>,
  random: Random,
  picks: Picks = [],
): Walk<T> {
  switch (step.kind) {
    case "finished":
      return { picks, end: step };
    case "one": {
      const choice = pickOne(step.choices, random);
      return randomWalk(choice.next(), random, [...picks, choice.value]);
    }
    case "several": {
      const count =
        step.min +
        random.below(Math.min(step.max, step.items.length) - step.min + 1);
      const chosen = new Set(shuffled(step.items, random).slice(0, count));
      const values = step.items
        .filter((item) => chosen.has(item))
        .map(({ value }) => value);
      return randomWalk(step.next(values), random, [
        ...picks,
        joinSeveral(values),
      ]);
    }
    case "amount": {
      const rungs = Math.floor((step.max - step.min) / step.increment) + 1;
      const amount = step.min + random.below(rungs) * step.increment;
      return randomWalk(step.next(amount), random, [...picks, String(amount)]);
    }
  }
}

/** Every way to take `size` of the items, keeping their order. */
export function* combinations<T>(
  items: readonly T[],
  size: number,
): Generator<T[]> {
  if (size === 0) {
    yield [];
    return;
  }
  for (const [index, item] of items.entries()) {
    if (items.length - index < size) return;
    for (const rest of combinations(items.slice(index + 1), size - 1))
      yield [item, ...rest];
  }
}

/** Every walk, lazily and depth first. Of an amount, only `amounts` and the suggestions are tried. */
export function* everyWalk<T>(
  step: Step<T>,
  picks: Picks = [],
  amounts: readonly number[] = [],
): Generator<Walk<T>> {
  switch (step.kind) {
    case "finished":
      yield { picks, end: step };
      return;
    case "one":
      for (const choice of step.choices)
        yield* everyWalk(choice.next(), [...picks, choice.value], amounts);
      return;
    case "several": {
      const all = step.items.map(({ value }) => value);
      for (let size = step.min; size <= step.max; size++) {
        for (const values of combinations(all, size)) {
          yield* everyWalk(
            step.next(values),
            [...picks, joinSeveral(values)],
            amounts,
          );
        }
      }
      return;
    }
    case "amount":
      for (const amount of new Set([...amounts, ...step.suggestions])) {
        if (checkAmount(step, amount).ok)
          yield* everyWalk(
            step.next(amount),
            [...picks, String(amount)],
            amounts,
          );
      }
  }
}

/** The same text for two moves that differ only in the order of their lists and fields. */
function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).sort()}]`;
  if (typeof value !== "object" || value === null) return String(value);
  const fields = Object.entries(value).flatMap(([key, field]) =>
    field === undefined ? [] : `${key}:${canonical(field)}`,
  );
  return `{${fields.sort()}}`;
}

/** Trades have millions of walks. */
const MOST_WALKS = 20_000;

/** The picks that build this result, if they can be found. */
export function walkTo<T>(first: Step<T>, result: T): Walk<T> | null {
  const wanted = canonical(result);
  const amounts = (wanted.match(/\d+/g) ?? []).map(Number);
  let walks = 0;
  for (const walk of everyWalk(first, [], amounts)) {
    if (canonical(walk.end.result) === wanted) return walk;
    if (++walks === MOST_WALKS) break;
  }
  return null;
}
