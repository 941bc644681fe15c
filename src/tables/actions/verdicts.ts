import type { Game } from "../../engine/game.ts";
import { ok, type Result, refuse } from "../../engine/result.ts";
import type { GameEvent } from "../../engine/rules.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import type { Change } from "../model/change.ts";
import type { Deal, VerdictKind } from "../model/deal.ts";
import {
  offeredSides,
  sidesOf,
  sidesOwed,
  sideToDispute,
  sideToJudge,
  typeOfPromise,
} from "../model/promises.ts";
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
      const term = typeOfPromise(change.game, promised);
      pledge.tested ||= term.isTested(before);
      const evidence = { before, tested: pledge.tested };
      const [found] = events.flatMap(
        (event) => term.judge(event, evidence) ?? [],
      );
      if (!found) continue;
      const verdict = found === "broken" && pledge.missed ? "defaulted" : found;
      pledge.verdict = { is: verdict, entry, period: periodOf(change, before) };
      change.emit({
        type: "promiseJudged",
        deal: structuredClone(deal),
        promised,
        verdict,
      });
    }
  }
}

function periodOf({ game }: LoadedTable, view: unknown): number {
  return game.promises?.period(view) ?? 0;
}

/** A promise in free words is judged by whoever it was made to. Its maker can dispute that it was broken. */
export function giveVerdict(
  change: Change,
  seat: Seat,
  dealId: string,
  verdict: Exclude<VerdictKind, "defaulted" | "moot">,
): Result<Text> {
  const { table } = change;
  const disputes = verdict === "disputed";
  const deal = table.deals.find(({ id }) => id === dealId);
  const side =
    deal &&
    (disputes ? sideToDispute(table, deal, seat) : sideToJudge(deal, seat));
  if (!deal || !side)
    return refuse(
      `That promise is not yours to ${disputes ? "dispute" : "judge"}, or you have done so already.`,
    );
  const { promised, pledge } = side;
  const entry = change.emit({
    type: "promiseJudged",
    deal: structuredClone(deal),
    promised,
    verdict,
    ...(!disputes && { judge: seat }),
  });
  const period = periodOf(change, viewOf(change, null));
  pledge.verdict = { entry, period, ...pledge.verdict, is: verdict };
  return ok(
    disputes ? "Your dispute is on the record." : "That is on the record.",
  );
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
        typeOfPromise(game, promised).judge(event, {
          before,
          tested: false,
        }) !== null,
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
    if (
      typeOfPromise(loaded.game, promised).brokenBy(viewOf(loaded, seat), move)
    )
      pledge.missed = byClock;
  }
}

export function reopenVerdicts(table: Table, undoneEntry: number): void {
  for (const { pledge } of table.deals.flatMap((deal) => sidesOf(deal))) {
    if (pledge.verdict?.entry === undoneEntry) pledge.verdict = null;
  }
}
