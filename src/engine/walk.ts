import { pickOne, type Random, shuffled } from "./random.ts";
import { type Finished, joinSeveral, type Picks, type Step } from "./steps.ts";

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

/** Every walk, lazily and depth first. Of an amount, only the suggestions are tried. */
export function* everyWalk<T>(
  step: Step<T>,
  picks: Picks = [],
): Generator<Walk<T>> {
  switch (step.kind) {
    case "finished":
      yield { picks, end: step };
      return;
    case "one":
      for (const choice of step.choices)
        yield* everyWalk(choice.next(), [...picks, choice.value]);
      return;
    case "several": {
      const all = step.items.map(({ value }) => value);
      for (let size = step.min; size <= step.max; size++) {
        for (const values of combinations(all, size)) {
          yield* everyWalk(step.next(values), [...picks, joinSeveral(values)]);
        }
      }
      return;
    }
    case "amount":
      for (const amount of step.suggestions) {
        yield* everyWalk(step.next(amount), [...picks, String(amount)]);
      }
  }
}
