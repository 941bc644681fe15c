import { z } from "zod";
import type { Text } from "../../engine/text.ts";
import { countOf } from "../../engine/text.ts";
import type { Deal, VerdictKind } from "./deal.ts";
import {
  distinctHolders,
  type Holder,
  holderAt,
  holderName,
  isSameHolder,
} from "./holders.ts";
import { isInOwnWords } from "./own-words.ts";
import { type Judged, judgedIn } from "./promises.ts";
import type { Table } from "./table.ts";

/** It is stored in results. A promise that was never put to the test, or was let off, is not counted. */
export const reputationSchema = z.object({
  kept: z.number(),
  broken: z.number(),
  defaulted: z.number(),
  /** Promises in free words, which people judge, are counted apart. */
  ownKept: z.number().default(0),
  ownBroken: z.number().default(0),
  disputed: z.number().default(0),
  /** Promises of either kind that were left open with the seat. */
  walkedAway: z.number().default(0),
  /** Threats that were put to the test. */
  carriedOut: z.number().default(0),
  bluffs: z.number().default(0),
});
export type Reputation = z.infer<typeof reputationSchema>;

/** A promise counts for whoever made it, and counts once however often they repeated it. */
function judgedOn(
  table: Table,
  holder: Holder,
  judged: readonly Judged[],
): Judged[] {
  const own = judged.filter(({ promised, deal }) =>
    isSameHolder(holderAt(table, promised.by, deal.entry), holder),
  );
  const keyOf = ({ promised, role, verdict }: Judged): string =>
    [promised.to, promised.code, role, verdict.is, verdict.entry].join();
  // Of repeats, one that was bargained for counts for most.
  const bargains = own.filter(({ deal }) => deal.kind === "offer");
  return [
    ...new Map([...own, ...bargains].map((one) => [keyOf(one), one])).values(),
  ];
}

function recordFrom(judged: readonly Judged[]): Reputation {
  const count = (kind: VerdictKind, own: boolean): number =>
    judged.filter(
      ({ verdict, promised, role }) =>
        role === "promise" &&
        verdict.is === kind &&
        isInOwnWords(promised.code) === own,
    ).length;
  const threats = (kind: VerdictKind): number =>
    judged.filter(
      ({ verdict, role }) => role === "threat" && verdict.is === kind,
    ).length;
  return {
    kept: count("kept", false),
    broken: count("broken", false),
    defaulted: count("defaulted", false),
    ownKept: count("kept", true),
    ownBroken: count("broken", true),
    disputed: count("disputed", true),
    walkedAway: count("walkedAway", false) + count("walkedAway", true),
    carriedOut: threats("kept"),
    bluffs: threats("broken"),
  };
}

export function reputationOf(
  table: Table,
  holder: Holder,
  deals: readonly Deal[],
): Reputation {
  return recordFrom(judgedOn(table, holder, judgedIn(deals)));
}

/**
 * So that a name cannot be farmed, a kept promise counts here only if its hearer agreed to it or
 * judged it, and only one to each rival in a Round or lap. Both parties must be `isWitness`.
 */
export function earnedReputationOf(
  table: Table,
  holder: Holder,
  deals: readonly Deal[],
  isWitness: (party: Holder) => boolean = () => true,
): Reputation {
  const credited = new Set<string>();
  const counts = ({
    deal,
    promised: { by, code },
    verdict,
  }: Judged): boolean => {
    if (verdict.is !== "kept") return true;
    const other = by === deal.from ? deal.to : deal.from;
    if (other === null) return false;
    if (deal.kind !== "offer" && !isInOwnWords(code)) return false;
    const parties = [by, other].map((seat) =>
      holderAt(table, seat, deal.entry),
    );
    const pair = `${other} ${verdict.period ?? `entry ${verdict.entry}`}`;
    if (!parties.every(isWitness) || credited.has(pair)) return false;
    credited.add(pair);
    return true;
  };
  return recordFrom(judgedOn(table, holder, judgedIn(deals)).filter(counts));
}

/** What goes into `/stats`: only what was earned among people. */
export function lastingReputationOf(table: Table, holder: Holder): Reputation {
  return earnedReputationOf(
    table,
    holder,
    table.deals,
    ({ isPerson }) => isPerson,
  );
}

/** "kept 3 of 4; in own words, kept 1 of 3 (1 disputed)". Empty if nothing has been judged. */
export function describeReputation(record: Reputation): Text {
  const score = (
    kept: number,
    failed: number,
    some: number,
    how: Text,
  ): Text =>
    kept + failed + some === 0
      ? ""
      : `kept ${kept} of ${kept + failed + some}${some > 0 ? ` (${some} ${how})` : ""}`;
  const { kept, broken, defaulted, ownKept, ownBroken, disputed } = record;
  const { walkedAway, carriedOut, bluffs } = record;
  const own = score(ownKept, ownBroken, disputed, "disputed");
  return [
    score(kept, broken, defaulted, "lost to the clock"),
    own && `in own words, ${own}`,
    walkedAway > 0 && `walked away from ${walkedAway}`,
    carriedOut + bluffs > 0 &&
      `carried out ${carriedOut} of ${countOf(carriedOut + bluffs, "threat")}`,
  ]
    .filter(Boolean)
    .join("; ");
}

/** A line for each holder who has a record. */
export function recordLines(
  table: Table,
  deals: readonly Deal[] = table.deals,
): Text[] {
  return reputations(table, deals).flatMap((record) => {
    const words = describeReputation(record);
    return words ? `${record.name}: ${words}` : [];
  });
}

/** The record of each present holder, and of each former one who has one. */
export function reputations(
  table: Table,
  deals: readonly Deal[] = table.deals,
): (Reputation & { readonly name: Text })[] {
  const judged = judgedIn(deals);
  return distinctHolders(table).flatMap((holder) => {
    const record = recordFrom(judgedOn(table, holder, judged));
    const hasAny = Object.values(record).some((count) => count > 0);
    return hasAny || holder.through === null
      ? { ...record, name: holderName(holder) }
      : [];
  });
}
