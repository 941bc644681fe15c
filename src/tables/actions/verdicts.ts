import type { Game } from "../../engine/game.ts";
import type { GameEvent } from "../../engine/rules.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Change } from "../model/change.ts";
import type { Deal } from "../model/deal.ts";
import { offeredSides, sidesOf, sidesOwed, termOf } from "../model/promises.ts";
import { type LoadedTable, viewOf } from "../model/seats.ts";
import type { Table } from "../model/table.ts";

/**
 * Judges promises by public facts alone, so that a verdict can never be early: a move's events,
 * and the spectator's view `before` it.
 */
export function judgePromises(
  change: Change,
  before: unknown,
  events: readonly GameEvent[],
  entry: number,
): void {
  for (const deal of change.table.deals.filter(({ agreed }) => agreed)) {
    for (const { promised, pledge } of sidesOf(deal)) {
      if (pledge.verdict) continue;
      const term = termOf(change.game, promised);
      pledge.tested ||= term.isTested(before);
      const evidence = { before, tested: pledge.tested };
      const [found] = events.flatMap(
        (event) => term.judge(event, evidence) ?? [],
      );
      if (!found) continue;
      const verdict = found === "broken" && pledge.missed ? "defaulted" : found;
      pledge.verdict = { is: verdict, entry };
      change.emit({
        type: "promiseJudged",
        deal: structuredClone(deal),
        promised,
        verdict,
      });
    }
  }
}

/** Whether these events would have decided one of the offer's terms, so that it comes too late. */
export function isOvertakenBy(
  game: Game,
  deal: Deal,
  before: unknown,
  events: readonly GameEvent[],
): boolean {
  return offeredSides(deal).some(({ promised }) =>
    events.some(
      (event) =>
        termOf(game, promised).judge(event, { before, tested: false }) !== null,
    ),
  );
}

/**
 * Notes, before a move is made, whether the clock is making it against the seat's word. The
 * verdict may come only with somebody else's later move, as when the last envelope is decided.
 */
export function noteDefaults(
  loaded: LoadedTable,
  seat: Seat,
  move: unknown,
  byClock: boolean,
): void {
  for (const { promised, pledge } of sidesOwed(loaded.table, seat)) {
    if (termOf(loaded.game, promised).brokenBy(viewOf(loaded, seat), move))
      pledge.missed = byClock;
  }
}

export function reopenVerdicts(table: Table, undoneEntry: number): void {
  for (const { pledge } of table.deals.flatMap((deal) => sidesOf(deal))) {
    if (pledge.verdict?.entry === undoneEntry) pledge.verdict = null;
  }
}
