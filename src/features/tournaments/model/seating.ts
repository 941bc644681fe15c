import type { Lobby } from "../../../engine/options.ts";
import { required } from "../../../engine/result.ts";

// Who plays whom. People are known here by their entrant's number.

const DAY_MINUTES = 1440;

/** How many tables up or down the standings somebody may be moved, to avoid a repeat. */
const REACH = 3;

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
    const apart = tables
      .flatMap(pairsIn)
      .reduce((total, pair) => total + minutesApart(pair), 0);
    return { tables, apart };
  });
  const [best] = ways.sort((a, b) => a.apart - b.apart);
  return required(best, "seating").tables.map((table) =>
    table.map(({ number }) => number),
  );
}

function pairKey([one, other]: readonly [number, number]): string {
  return one < other ? `${one} ${other}` : `${other} ${one}`;
}

/** Swaps two people between the tables if that makes for fewer repeats, trying the nearest in rank first. */
function swapIfBetter(
  upper: number[],
  lower: number[],
  repeatsAt: (table: readonly number[]) => number,
): boolean {
  const before = repeatsAt(upper) + repeatsAt(lower);
  if (before === 0) return false;
  for (const [high, one] of [...upper.entries()].toReversed()) {
    for (const [low, other] of lower.entries()) {
      const after =
        repeatsAt(upper.with(high, other)) + repeatsAt(lower.with(low, one));
      if (after >= before) continue;
      upper[high] = other;
      lower[low] = one;
      return true;
    }
  }
  return false;
}

/** `ranked` has the leader first. With `leadersMeet`, the top table is theirs whoever has met before. */
export function seatByStanding(
  ranked: readonly number[],
  sizes: readonly number[],
  earlierTables: readonly (readonly number[])[],
  leadersMeet: boolean,
): number[][] {
  const met = new Set(earlierTables.flatMap(pairsIn).map(pairKey));
  const repeatsAt = (table: readonly number[]): number =>
    pairsIn(table).filter((pair) => met.has(pairKey(pair))).length;
  const tables = cut(ranked, sizes);
  const free = tables.slice(leadersMeet ? 1 : 0);
  for (let improved = true; improved; ) {
    improved = false;
    for (const [index, upper] of free.entries())
      for (const lower of free.slice(index + 1, index + 1 + REACH))
        if (swapIfBetter(upper, lower, repeatsAt)) improved = true;
  }
  return tables;
}
