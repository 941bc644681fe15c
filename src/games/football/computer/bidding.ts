import type { Seat } from "../../../engine/seat.ts";
import { interestOf } from "../appraisal/interest.ts";
import { dearestFirst } from "../content/box.ts";
import type { CardId } from "../content/cards.ts";
import type { MoveOf } from "../moves.ts";
import { lowestBid, roundDownToStep } from "../rules/bidding.ts";
import { ownerAt } from "../rules/holdings.ts";
import type { Auction, Tabletop } from "../state.ts";

/** The share of a card's benefit that a sealed bid usually gives away. */
export const USUAL_BID_SHARE = 0.4;

/** Bids for every card worth having, giving away `bidShare` of what each would gain at the lowest bid. */
export function bidsAt(
  table: Tabletop,
  seat: Seat,
  auction: Auction,
  bidShare: number,
): MoveOf<"bid"> {
  const interest = interestOf(table, seat);
  const { cash } = ownerAt(table, seat);
  const bids: { card: CardId; amount: number }[] = [];
  let spent = 0;
  let gained = 0;
  for (const card of dearestFirst(table.box, auction.cards)) {
    const lowest = lowestBid(table.box, card, auction.reserve);
    if (spent + lowest > cash) continue;
    const cards = [...bids.map((bid) => bid.card), card];
    const gainAt = (amount: number): number =>
      interest(cards, [], -spent - amount) - gained;
    const most = gainAt(lowest);
    if (most <= 0) continue;
    let raise = Math.min(bidShare * most, cash - spent - lowest);
    // When cash is tight, each pound bid costs more than a pound.
    const cost = most - gainAt(lowest + raise);
    if (cost > bidShare * most) raise *= (bidShare * most) / cost;
    const amount = lowest + roundDownToStep(raise);
    bids.push({ card, amount });
    gained += gainAt(amount);
    spent += amount;
  }
  return { type: "bid", bids };
}
