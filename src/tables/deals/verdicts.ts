import type { Seat } from "../../engine/seat.ts";
import type { Deal } from "./deal.ts";
import { sidesOf } from "./parties.ts";

/** A promise that was never put to the test is not counted. */
export interface WordRecord {
  readonly kept: number;
  readonly broken: number;
  readonly defaulted: number;
}

/** `counts` is asked of each promise, by who made it and the entry of the log that decided it. */
export function countVerdicts(
  deals: readonly Deal[],
  counts: (by: Seat, entry: number) => boolean,
): WordRecord {
  const record = { kept: 0, broken: 0, defaulted: 0 };
  for (const { promised, pledge } of deals.flatMap((deal) => sidesOf(deal))) {
    const { verdict } = pledge;
    if (verdict && verdict.is !== "moot" && counts(promised.by, verdict.entry))
      record[verdict.is]++;
  }
  return record;
}

export function recordOf(deals: readonly Deal[], seat: Seat): WordRecord {
  return countVerdicts(deals, (by) => by === seat);
}
