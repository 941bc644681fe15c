import type { Game } from "../../engine/game.ts";
import type { Trade } from "../../engine/promises.ts";
import type { Result } from "../../engine/result.ts";
import { ok } from "../../engine/result.ts";
import type { GameEvent } from "../../engine/rules.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import type { Change } from "../model/change.ts";
import type { Deal } from "../model/deal.ts";
import { describeDeal } from "../model/deal-words.ts";
import { nextDealId } from "../model/promises.ts";
import { type LoadedTable, playerIn, viewOf } from "../model/seats.ts";
import { dealFrom, makeOffer, openOffer, type Proposition } from "./offers.ts";

// Promises that go with one of a game's own trades, as a loan does. The game's rules know nothing
// of them.

/** The trade that this move would offer, if it is to a person, who can keep and judge a promise. */
export function tradeThatMayCarry(
  loaded: LoadedTable,
  seat: Seat,
  move: unknown,
): Trade | null {
  const trade = loaded.game.trades?.offeredBy(viewOf(loaded, seat), move);
  return trade && playerIn(loaded.table, trade.to).userId !== null
    ? trade
    : null;
}

export function addToTrade(
  change: Change,
  seat: Seat,
  { id, to }: Trade,
  promises: Pick<Proposition, "gives" | "wants">,
): Result<Deal> {
  const proposition = { ...promises, to, secret: false, trade: id };
  const deal = dealFrom(seat, proposition, nextDealId(change.table, seat));
  const made = makeOffer(change, deal);
  return made.ok ? ok(deal) : made;
}

/** Opens the deal that a counter has taken along. */
export function carryOver(change: Change, deal: Deal): void {
  const id = String(++change.table.publicIds);
  openOffer(change, { ...structuredClone(deal), id });
}

/** A move's receipt, with the promise that went with it. */
export function withPromise(
  loaded: LoadedTable,
  label: Text,
  deal: Deal | undefined,
): Text {
  return deal
    ? `${label}. ${describeDeal(loaded, deal).replace(/\.$/, "")}`
    : label;
}

export function agreeWithTrade(change: Change, deal: Deal): void {
  if (deal.agreed || deal.to === null) return;
  deal.agreed = true;
  deal.entry = change.emit({
    type: "offerAnswered",
    deal: structuredClone(deal),
    seat: deal.to,
    accepted: true,
  });
}

export function agreeWithTrades(
  change: Change,
  events: readonly GameEvent[],
): void {
  const done = events.map((event) => change.game.trades?.doneIn(event));
  for (const deal of change.table.deals) {
    if (deal.trade !== null && done.includes(deal.trade))
      agreeWithTrade(change, deal);
  }
}

export function hasLostItsTrade(
  { trades, rules }: Game,
  { trade }: Deal,
  state: unknown,
): boolean {
  return trade !== null && !trades?.isOpen(rules.view(state, null), trade);
}
