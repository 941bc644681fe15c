import type { Choice, PickOne } from "../../engine/steps.ts";
import {
  checkAmount,
  type Item,
  joinSeveral,
  type PickAmount,
  type PickSeveral,
  type Picks,
  type Step,
  splitSeveral,
} from "../../engine/steps.ts";
import { plainText, type Text } from "../../engine/text.ts";
import { combinations, type Walk } from "../../engine/walk.ts";
import { matchesAll, overlap, wordsIn } from "../../engine/words.ts";

const MOST_NAMED_ITEMS = 6;

/** A walk so far, with the typed words that no amount has used up. */
interface Trail {
  readonly picks: Picks;
  readonly unread: readonly string[];
  /** What the choices and items on the way are called. */
  readonly labels: readonly Text[];
  /** How many amounts and items on the way were not typed. */
  readonly guesses: number;
}

interface Subset {
  readonly values: string[];
  readonly labels: Text[];
  readonly guesses: number;
}

type Arrival = Walk<unknown> & Trail;

/** One from each in turn, so that no branch crowds out the others. */
export function* interleave<T>(sources: readonly Iterator<T>[]): Generator<T> {
  for (let open = sources; open.length > 0; ) {
    const remaining: Iterator<T>[] = [];
    for (const source of open) {
      const next = source.next();
      if (next.done) continue;
      remaining.push(source);
      yield next.value;
    }
    open = remaining;
  }
}

function wordsOf({ label, keywords }: Item): Text {
  return keywords ? `${label} ${keywords}` : label;
}

function typedWords({ unread }: Trail): string[] {
  // A lone letter is more often the "m" of "12 m" than the start of a name.
  return wordsIn(unread.join(" ")).filter((word) => !/^\p{L}$/u.test(word));
}

/** Walks the steps, going first where the typed words point. */
export class Explorer {
  problem: Text | null = null;

  constructor(private readonly names: readonly string[]) {}

  *walks(open: () => Step<unknown>, trail: Trail): Generator<Arrival> {
    const step = open();
    const via = (
      pick: string,
      labels: readonly Text[],
      guesses: number = 0,
      unread: readonly string[] = trail.unread,
    ): Trail => ({
      picks: [...trail.picks, pick],
      unread,
      labels: [...trail.labels, ...labels],
      guesses: trail.guesses + guesses,
    });
    if (step.kind === "finished") {
      yield { ...trail, end: step };
    } else if (step.kind === "one") {
      const walksBy = (choice: Choice<unknown>): Generator<Arrival> =>
        this.walks(() => choice.next(), via(choice.value, [wordsOf(choice)]));
      for (const tier of this.choiceTiers(step, trail))
        yield* interleave(tier.map(walksBy));
    } else if (step.kind === "several") {
      const walksBy = ({
        values,
        labels,
        guesses,
      }: Subset): Generator<Arrival> =>
        this.walks(
          () => step.next(values),
          via(joinSeveral(values), labels, guesses),
        );
      for (const tier of this.subsetTiers(step, trail))
        yield* interleave(tier.map(walksBy));
    } else {
      const amounts = this.amounts(step, trail);
      yield* interleave(
        amounts.map(([amount, unread]) =>
          this.walks(
            () => step.next(amount),
            via(String(amount), [], Number(unread === trail.unread), unread),
          ),
        ),
      );
    }
  }

  /** Whether the way so far accounts for every word that was typed. */
  private isAllRead(trail: Trail): boolean {
    return matchesAll(
      typedWords(trail),
      plainText(trail.labels.join(" "), this.names),
    );
  }

  /** The items in bands, by how much of each label was typed, the best first. */
  private tiers<T extends Item>(items: readonly T[], trail: Trail): T[][] {
    const words = typedWords(trail);
    if (words.length === 0) return [[...items]];
    const scores = items.map((item) =>
      overlap(words, plainText(wordsOf(item), this.names)),
    );
    return [...new Set(scores)]
      .sort((a, b) => b - a)
      .map((score) => items.filter((_, index) => scores[index] === score));
  }

  private choiceTiers(
    { choices, likely }: PickOne<unknown>,
    trail: Trail,
  ): Choice<unknown>[][] {
    const tiers = this.tiers(choices, trail);
    if (!likely || tiers.length > 1) return tiers;
    const first = choices.filter(({ value }) => likely.includes(value));
    return trail.unread.length === 0
      ? [first]
      : [first, choices.filter((each) => !first.includes(each))];
  }

  private *subsetTiers(
    step: PickSeveral<unknown>,
    trail: Trail,
  ): Generator<Subset[]> {
    const [best = [], ...rest] = this.tiers(step.items, trail);
    const isSought = rest.length > 0;
    const named = isSought ? best.slice(0, MOST_NAMED_ITEMS) : [];
    const ranked = [...best, ...rest.flat()];
    const inOrder = (chosen: readonly Item[]): Subset => ({
      values: step.items
        .filter((item) => chosen.includes(item))
        .map(({ value }) => value),
      labels: chosen.map(wordsOf),
      guesses: chosen.filter((item) => !named.includes(item)).length,
    });
    const likely = (step.likely ?? []).map((pick) =>
      inOrder(
        step.items.filter(({ value }) => splitSeveral(pick).includes(value)),
      ),
    );
    if (!isSought || this.isAllRead(trail)) yield likely;
    if (step.likely && trail.unread.length === 0) return;
    // A word names one item, though several may answer to it.
    const most = Math.min(step.max, named.length, typedWords(trail).length);
    for (let size = most; size >= Math.max(step.min, 1); size--)
      yield [...combinations(named, size)].map(inOrder);
    for (let size = step.min; size <= step.max; size++) {
      for (const chosen of combinations(ranked, size)) yield [inOrder(chosen)];
    }
  }

  /** Each amount that was typed, which may be spread over words ("12.5 m"), then the suggestions. */
  private amounts(
    step: PickAmount<unknown>,
    { unread }: Trail,
  ): [number, readonly string[]][] {
    const typed = unread.flatMap(
      (word, start): [number, readonly string[]][] => {
        if (!/[\d\p{Sc}]/u.test(word)) return [];
        const readings = [3, 2, 1].map((length) => ({
          length,
          amount: step.read(unread.slice(start, start + length).join(" ")),
        }));
        const { length, amount } = readings.find(
          (reading) => reading.amount.ok,
        ) ?? {
          length: 1,
          amount: step.read(word),
        };
        const checked = amount.ok ? checkAmount(step, amount.value) : amount;
        if (checked.ok)
          return [[checked.value, unread.toSpliced(start, length)]];
        this.problem ??= checked.reason;
        return [];
      },
    );
    return [
      ...typed,
      ...step.suggestions.map((amount): [number, readonly string[]] => [
        amount,
        unread,
      ]),
    ];
  }
}
