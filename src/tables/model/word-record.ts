import type { Text } from "../../engine/text.ts";
import type { Deal } from "./deal.ts";
import {
  distinctHolders,
  type Holder,
  holderAt,
  holderName,
  isSameHolder,
} from "./holders.ts";
import { sidesOf } from "./promises.ts";
import type { Table } from "./table.ts";

/** A promise that was never put to the test is not counted. */
export interface WordRecord {
  readonly kept: number;
  readonly broken: number;
  readonly defaulted: number;
}

/** A promise stays with its seat, so it counts for whoever sat there when it was judged. */
export function wordRecordOf(
  table: Table,
  holder: Holder,
  deals: readonly Deal[] = table.deals,
): WordRecord {
  const record = { kept: 0, broken: 0, defaulted: 0 };
  for (const { promised, pledge } of deals.flatMap((deal) => sidesOf(deal))) {
    const { verdict } = pledge;
    if (!verdict || verdict.is === "moot") continue;
    if (isSameHolder(holderAt(table, promised.by, verdict.entry), holder))
      record[verdict.is]++;
  }
  return record;
}

/** The record of each present holder, and of each former one who has one. */
export function wordRecords(
  table: Table,
  deals: readonly Deal[] = table.deals,
): (WordRecord & { readonly name: Text })[] {
  return distinctHolders(table).flatMap((holder) => {
    const record = wordRecordOf(table, holder, deals);
    const hasAny = Object.values(record).some((count) => count > 0);
    return hasAny || holder.through === null
      ? { ...record, name: holderName(holder) }
      : [];
  });
}
