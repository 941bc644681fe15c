import type { Seat, Viewer } from "../../engine/seat.ts";
import type { Deal, StoredPromise } from "./deal.ts";
import { dealsKnownTo } from "./deal-words.ts";
import { holderAt, wasAmong } from "./holders.ts";
import { judgedIn } from "./promises.ts";
import type { Reputation } from "./reputation.ts";
import { earnedReputationOf } from "./reputation.ts";
import type { LoadedTable } from "./seats.ts";
import { personalityAt, viewOf } from "./seats.ts";
import type { Table } from "./table.ts";

// What a computer thinks of its rivals. It has no memory but the deals that it may know of.

function recordKnownTo(
  table: Table,
  seat: Seat,
  rival: Seat,
  listener: Viewer = seat,
): Reputation {
  const heard =
    listener === seat
      ? null
      : new Set(dealsKnownTo(table, listener).map(({ id }) => id));
  const theirs = dealsKnownTo(table, seat).filter(
    ({ id, from, to }) =>
      (heard?.has(id) ?? true) && (from === rival || to === rival),
  );
  return earnedReputationOf(table, holderAt(table, rival, Infinity), theirs);
}

/** A stranger is trusted as if they had kept this many promises and broken `DOUBT`. */
const CREDIT = 4;
const DOUBT = 1;
export const TRUST_IN_STRANGER = CREDIT / (CREDIT + DOUBT);
/** One broken promise undoes this many kept ones. */
const BREACH = 5;

/** The chance, from 0 to 1, that the rival keeps a promise, going only by what the listener knows too. */
export function trustIn(
  table: Table,
  seat: Seat,
  rival: Seat,
  listener: Viewer = seat,
): number {
  const { kept, broken, defaulted } = recordKnownTo(
    table,
    seat,
    rival,
    listener,
  );
  const good = CREDIT + kept;
  return good / (good + DOUBT + defaulted + BREACH * broken);
}

/** Those who have broken their word to the computer, and whom it has not yet forgiven. */
export function betrayersOf(loaded: LoadedTable, seat: Seat): Seat[] {
  const { table, game } = loaded;
  const isBroken = ({ verdict }: StoredPromise): boolean =>
    verdict?.is === "broken";
  const breached = table.deals.filter(
    ({ gives, wants }) => gives.some(isBroken) || wants.some(isBroken),
  );
  const betrayers = judgedIn(breached)
    .filter(({ deal, promised, role, verdict }) => {
      if (role !== "promise" || verdict.is !== "broken") return false;
      if (promised.by === seat || (promised.to ?? seat) !== seat) return false;
      const age =
        (game.promises?.period(viewOf(loaded, null)) ?? 0) -
        (verdict.period ?? 0);
      return (
        age < personalityAt(table, seat).memory &&
        [seat, promised.by].every((party) =>
          wasAmong(table, party, [party], deal.entry),
        )
      );
    })
    .map(({ promised }) => promised.by);
  return [...new Set(betrayers)];
}

/** The chance, from 0 to 1, that a threat is meant. Each one that was never carried out makes the next count for less. */
export function credibilityOf(table: Table, seat: Seat, threat: Deal): number {
  const { carriedOut, bluffs } = recordKnownTo(table, seat, threat.from);
  const earlier = table.deals.filter(
    ({ kind, from, to, entry }) =>
      kind === "threat" &&
      from === threat.from &&
      to === seat &&
      entry < threat.entry,
  );
  return Math.min(
    1,
    (1 + 2 * carriedOut) / (2 + 2 * earlier.length + 3 * bluffs),
  );
}
