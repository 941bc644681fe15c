import type { Lobby } from "../../../engine/options.ts";
import { required } from "../../../engine/result.ts";
import { sumOf } from "../../../engine/sum.ts";

// Who plays whom. People are known here by their entrant's number.

type Seating = readonly (readonly number[])[];

const DAY_MINUTES = 1440;

/** How many places the search may try for one round. It is enough to try every seating of a small field. */
const MOST_TRIED = 150_000;

/** As even as can be, the largest first. A table is over `wanted` only to spare another a computer. */
export function tableSizes(
  people: number,
  wanted: number,
  { minSeats, maxSeats }: Pick<Lobby, "minSeats" | "maxSeats">,
): number[] {
  let tables = Math.ceil(people / wanted);
  while (
    tables > 1 &&
    Math.floor(people / tables) < minSeats &&
    Math.ceil(people / (tables - 1)) <= maxSeats
  )
    tables--;
  return Array.from({ length: tables }, (_, index) =>
    Math.ceil((people - index) / tables),
  );
}

function cut<T>(people: readonly T[], sizes: readonly number[]): T[][] {
  const left = [...people];
  return sizes.map((size) => left.splice(0, size));
}

function pairsIn<T>(table: readonly T[]): [T, T][] {
  return table.flatMap((one, index) =>
    table.slice(index + 1).map((other): [T, T] => [one, other]),
  );
}

export interface Sleeper {
  readonly number: number;
  /** The middle of their night, in minutes after midnight UTC. `null` if it is not known. */
  readonly night: number | null;
}

function minutesApart([one, other]: readonly [Sleeper, Sleeper]): number {
  if (one.night === null || other.night === null) return 0;
  const gap = Math.abs(one.night - other.night);
  return Math.min(gap, DAY_MINUTES - gap);
}

/** Round the clock, from wherever that leaves the least time between neighbours. Unknown hours come last. */
export function seatByHours(
  people: readonly Sleeper[],
  sizes: readonly number[],
): number[][] {
  const known = people
    .filter(({ night }) => night !== null)
    .sort((a, b) => Number(a.night) - Number(b.night));
  const unknown = people.filter(({ night }) => night === null);
  const ways = Array.from({ length: Math.max(1, known.length) }, (_, from) => {
    const tables = cut(
      [...known.slice(from), ...known.slice(0, from), ...unknown],
      sizes,
    );
    return { tables, apart: sumOf(tables.flatMap(pairsIn), minutesApart) };
  });
  const [best] = ways.sort((a, b) => a.apart - b.apart);
  return required(best, "seating").tables.map((table) =>
    table.map(({ number }) => number),
  );
}

/** How often each pair has shared a table. */
class Meetings {
  private readonly counts = new Map<number, Map<number, number>>();

  add(tables: Seating, times: number = 1): void {
    for (const pair of tables.flatMap(pairsIn))
      for (const [one, other] of [pair, [pair[1], pair[0]] as const]) {
        const own = this.counts.get(one) ?? new Map<number, number>();
        this.counts.set(one, own.set(other, (own.get(other) ?? 0) + times));
      }
  }

  /** How often somebody has met these people, in all. */
  with(one: number, others: readonly number[]): number {
    const own = this.counts.get(one);
    return sumOf(others, (other) => own?.get(other) ?? 0);
  }

  repeatsAt(table: readonly number[]): number {
    return sumOf(table, (one) => this.with(one, table)) / 2;
  }
}

/** Swaps two people between the tables if that makes for fewer repeats, trying the nearest in rank first. */
function swapIfBetter(
  upper: number[],
  lower: number[],
  met: Meetings,
): boolean {
  const before = met.repeatsAt(upper) + met.repeatsAt(lower);
  if (before === 0) return false;
  for (const [high, one] of [...upper.entries()].toReversed()) {
    for (const [low, other] of lower.entries()) {
      const after =
        met.repeatsAt(upper.with(high, other)) +
        met.repeatsAt(lower.with(low, one));
      if (after >= before) continue;
      upper[high] = other;
      lower[low] = one;
      return true;
    }
  }
  return false;
}

/** Quick at any size, but it can miss the best seating. */
function seatBySwaps(
  ranked: readonly number[],
  sizes: readonly number[],
  met: Meetings,
): Seating {
  const tables = cut(ranked, sizes);
  for (let improved = true; improved; ) {
    improved = false;
    for (const [index, upper] of tables.entries())
      for (const lower of tables.slice(index + 1))
        if (swapIfBetter(upper, lower, met)) improved = true;
  }
  return tables;
}

/** Tries seatings in the order of the standings, until it has tried `MOST_TRIED` places. */
class Search {
  private tried = 0;

  constructor(
    private readonly ranked: readonly number[],
    private readonly sizes: readonly number[],
    private readonly met: Meetings,
  ) {}

  /** The first seating with at most so many repeats, after which `roundsAhead` more rounds need none. */
  find(repeats: number, roundsAhead: number): Seating | undefined {
    for (const seating of this.seatings(this.ranked, this.sizes, repeats)) {
      if (roundsAhead === 0) return seating;
      this.met.add(seating);
      const canGoOn = this.find(0, roundsAhead - 1);
      this.met.add(seating, -1);
      if (canGoOn) return seating;
    }
    return undefined;
  }

  /** The best placed of those who are `left` heads the next table. */
  private *seatings(
    left: readonly number[],
    sizes: readonly number[],
    repeats: number,
  ): Generator<Seating> {
    if (left.length === 0) yield [];
    for (const size of new Set(sizes)) {
      const later = sizes.toSpliced(sizes.indexOf(size), 1);
      const head = left.slice(0, 1);
      for (const table of this.tables(head, left, 1, size, repeats)) {
        const rest = left.filter((one) => !table.includes(one));
        this.tried += left.length / 4;
        const spare = repeats - this.met.repeatsAt(table);
        for (const others of this.seatings(rest, later, spare))
          yield [table, ...others];
      }
    }
  }

  /** Each way to fill a table with people from `left`, from place `from` on. */
  private *tables(
    seated: number[],
    left: readonly number[],
    from: number,
    size: number,
    repeats: number,
  ): Generator<number[]> {
    if (seated.length === size) return yield seated;
    for (let place = from; place < left.length; place++) {
      if (this.tried++ >= MOST_TRIED) return;
      const one = required(left[place], "entrant");
      const spare = repeats - this.met.with(one, seated);
      if (spare >= 0)
        yield* this.tables([...seated, one], left, place + 1, size, spare);
    }
  }
}

/**
 * Seats people by standing, so that no pair meets again while that can be avoided. A seating with no
 * repeats can force some later on, so it looks ahead through the rounds that follow. `ranked` has the leader first.
 */
export function seatByStanding(
  ranked: readonly number[],
  sizes: readonly number[],
  earlierTables: Seating,
  roundsAhead: number,
): number[][] {
  const met = new Meetings();
  met.add(earlierTables);
  const search = new Search(ranked, sizes, met);
  let best: Seating | undefined;
  for (let ahead = 0; ahead <= roundsAhead; ahead++) {
    const found = search.find(0, ahead);
    if (!found) break;
    best = found;
  }
  let better = best ? undefined : seatBySwaps(ranked, sizes, met);
  while (better) {
    best = better;
    const repeats = sumOf(best, (table) => met.repeatsAt(table));
    better = search.find(repeats - 1, 0);
  }
  return required(best, "seating").map((table) => [...table]);
}
