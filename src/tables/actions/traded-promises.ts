import type { Game } from "../../engine/game.ts";
import type { Trade } from "../../engine/promises.ts";
import type { Result } from "../../engine/result.ts";
import type { GameEvent } from "../../engine/rules.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import type { Change } from "../model/change.ts";
import type { Deal } from "../model/deal.ts";
import { nextDealId } from "../model/promises.ts";
import { type LoadedTable, playerIn, viewOf } from "../model/seats.ts";
import { dealFrom, makeOffer, type Proposition } from "./offers.ts";

// Promises in free words that go with one of a game's own trades, as a loan does. The game knows
// nothing of them.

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
): Result<Text> {
  const terms = { ...promises, to, secret: false };
  const deal = dealFrom(seat, terms, nextDealId(change.table, seat), null);
  return makeOffer(change, { ...deal, trade: id });
}

export function agreeWithTrades(
  change: Change,
  events: readonly GameEvent[],
): void {
  const done = events.map((event) => change.game.trades?.doneIn(event));
  for (const deal of change.table.deals) {
    const { trade, to: seat } = deal;
    if (trade === null || seat === null || !done.includes(trade)) continue;
    deal.agreed = true;
    deal.entry = change.emit({
      type: "offerAnswered",
      deal: structuredClone(deal),
      seat,
      accepted: true,
    });
  }
}

export function hasLostItsTrade(
  { trades, rules }: Game,
  { trade }: Deal,
  state: unknown,
): boolean {
  return trade !== null && !trades?.isOpen(rules.view(state, null), trade);
}
