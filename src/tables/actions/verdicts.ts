import type { Game } from "../../engine/game.ts";
import { ok, type Result, refuse } from "../../engine/result.ts";
import type { GameEvent } from "../../engine/rules.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import type { Change } from "../model/change.ts";
import type { Deal, VerdictKind } from "../model/deal.ts";
import { wasAmong } from "../model/holders.ts";
import { LIMITS } from "../model/limits.ts";
import { isInOwnWords } from "../model/own-words.ts";
import type { Term } from "../model/promises.ts";
import {
  isDefied,
  isJudgingOpen,
  offeredTerms,
  termsInForce,
  termsOf,
  termsOwed,
  termToDispute,
  termToJudge,
  typeOfPromise,
} from "../model/promises.ts";
import { type LoadedTable, playerIn, viewOf } from "../model/seats.ts";
import type { Table } from "../model/table.ts";
import { DAY } from "../model/time.ts";

/** Somebody who is called a liar in the last hour of judging still has this long to answer. */
const TIME_TO_DISPUTE = 2 * DAY;

function periodOf({ game }: LoadedTable, view: unknown): number {
  return game.promises?.period(view) ?? 0;
}

/** When a verdict was given. */
interface Occasion {
  readonly entry: number;
  readonly period: number;
}

function record(
  change: Change,
  deal: Deal,
  term: Term,
  is: VerdictKind,
  occasion: Occasion,
): void {
  term.stored.verdict = { is, ...occasion };
  change.emit({
    type: "promiseJudged",
    deal: structuredClone(deal),
    term,
    verdict: is,
  });
}

/** One defied demand is enough. If they all run out undefied, the threat is never put to the test. */
function followDemands(change: Change, deal: Deal, occasion: Occasion): void {
  if (deal.kind !== "threat" || deal.wants.length === 0) return;
  const isSpent = deal.wants.every(({ verdict }) => verdict !== null);
  if (!isDefied(deal) && !isSpent) return;
  const over = isDefied(deal) ? "demand" : "threat";
  for (const term of termsOf(deal)) {
    if (term.role === over && !term.stored.verdict)
      record(change, deal, term, "moot", occasion);
  }
}

/** Pays debts from a move's trades, the oldest first, so that one payment never settles two. */
function takePayments(
  { table, game }: LoadedTable,
  events: readonly GameEvent[],
  entry: number,
): void {
  const trades = events.filter(
    (event) => typeof game.trades?.doneIn(event) === "number",
  );
  for (const event of trades) {
    let used = 0;
    for (const { promised, stored } of table.deals.flatMap(termsInForce)) {
      const sum = typeOfPromise(game, promised).paidBy?.(event, used) ?? 0;
      if (sum > 0) stored.payments.push({ sum, entry });
      used += sum;
    }
  }
}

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
  const occasion = { entry, period: periodOf(change, before) };
  takePayments(change, events, entry);
  for (const deal of change.table.deals) {
    for (const term of termsInForce(deal)) {
      const { promised, stored } = term;
      const type = typeOfPromise(change.game, promised);
      stored.tested ||= type.isTested(before);
      const evidence = { before, events, tested: stored.tested };
      const [found] = events.flatMap(
        (event) => type.judge(event, evidence) ?? [],
      );
      if (!found) continue;
      const isDefault = found === "broken" && stored.missed;
      record(change, deal, term, isDefault ? "defaulted" : found, occasion);
    }
    followDemands(change, deal, occasion);
  }
}

/** A promise in own words is judged by whoever it was made to. Its maker can dispute that it was broken. */
export function giveVerdict(
  change: Change,
  seat: Seat,
  dealId: string,
  verdict: "kept" | "broken" | "letOff" | "disputed",
): Result<Text> {
  const { table, now } = change;
  if (!isJudgingOpen(table))
    return refuse(
      `That is closed. Promises can be judged for ${LIMITS.judgingDays} days after Game over.`,
    );
  const disputes = verdict === "disputed";
  const deal = table.deals.find(({ id }) => id === dealId);
  const term =
    deal && (disputes ? termToDispute : termToJudge)(table, deal, seat);
  if (!deal || !term)
    return refuse(
      `That promise is not yours to ${disputes ? "dispute" : "judge"}, or you have done so already.`,
    );
  const parties = [deal.from, deal.to ?? deal.from];
  const entry = change.emit({
    type: "promiseJudged",
    deal: structuredClone(deal),
    term,
    verdict,
    alone: parties.some(
      (party) => !wasAmong(table, party, [party], deal.entry),
    ),
    ...(!disputes && { judge: seat }),
  });
  const occasion = { entry, period: periodOf(change, viewOf(change, null)) };
  term.stored.verdict = { ...occasion, ...term.stored.verdict, is: verdict };
  followDemands(change, deal, occasion);
  if (verdict === "broken" && table.judgingUntil !== null)
    table.judgingUntil = Math.max(table.judgingUntil, now + TIME_TO_DISPUTE);
  return ok(
    disputes ? "Your dispute is on the record." : "That is on the record.",
  );
}

/** A deal is between people, so what is still open in it ends when either gives up the seat. */
export function endPromisesOf(change: Change, seat: Seat): void {
  const { table } = change;
  const period = periodOf(change, viewOf(change, null));
  const isPerson = playerIn(table, seat).userId !== null;
  for (const deal of table.deals) {
    if (!deal.agreed || (deal.from !== seat && deal.to !== seat)) continue;
    for (const term of termsOf(deal).filter(({ stored }) => !stored.verdict)) {
      const walks =
        isPerson && term.role === "promise" && term.promised.by === seat;
      const occasion = { entry: table.entries + 1, period };
      record(change, deal, term, walks ? "walkedAway" : "ended", occasion);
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
  // What goes with a trade lasts as long as the trade, which must never be accepted without it.
  if (deal.trade !== null) return false;
  return offeredTerms(deal).some(({ promised }) => {
    const type = typeOfPromise(game, promised);
    return events.some(
      (event) => type.judge(event, { before, events, tested: false }) !== null,
    );
  });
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
  for (const { promised, stored } of termsOwed(loaded.table, seat)) {
    if (
      typeOfPromise(loaded.game, promised).brokenBy(viewOf(loaded, seat), move)
    )
      stored.missed = byClock;
  }
}

export function reopenVerdicts(table: Table, undoneEntry: number): void {
  for (const { stored } of table.deals.flatMap((deal) => termsOf(deal))) {
    if (stored.verdict?.entry === undoneEntry) stored.verdict = null;
    stored.payments = stored.payments.filter(
      ({ entry }) => entry !== undoneEntry,
    );
  }
}

/** At the game's end, leaves time to judge and dispute promises in own words, if there are any. */
export function openJudging({ table, now }: Change): void {
  const terms = table.deals.flatMap((deal) => termsOf(deal));
  if (terms.some(({ promised }) => isInOwnWords(promised.code)))
    table.judgingUntil = now + LIMITS.judgingDays * DAY;
}
