import { refuse } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Text } from "../../../engine/text.ts";
import type { Box } from "../content/box.ts";
import { cardOf } from "../content/box.ts";
import type { CardId } from "../content/cards.ts";
import { BID_STEP, pounds } from "../money.ts";
import type { MoveOf } from "../moves.ts";
import type { Auction, Tabletop } from "../state.ts";
import { ownerAt, rivalsOf } from "./holdings.ts";
import type { Objection } from "./play.ts";
import { hasRepeats, NAMED_TWICE } from "./squads.ts";
import { hasFinished } from "./turns.ts";

export function roundDownToStep(amount: number): number {
  return Math.floor(amount / BID_STEP) * BID_STEP;
}

/** Why a seat that is not among an auction's bidders cannot bid. */
export function whyNotBidding(table: Tabletop, seat: Seat): Text {
  if (seat === table.mover) return "You are the seller, so you cannot bid.";
  return hasFinished(table, ownerAt(table, seat))
    ? "You have finished your last lap, so you cannot bid."
    : "You cannot afford anything in this auction.";
}

/** A declined card goes for more than face value; an owner's own card for its reserve or more. */
export function lowestBid(
  box: Box,
  card: CardId,
  reserve: number | null,
): number {
  return reserve ?? cardOf(box, card).value + BID_STEP;
}

/** The mover's rivals who have not finished, clockwise. */
export function rivalsInPlay(table: Tabletop): Seat[] {
  return rivalsOf(table, table.mover).filter(
    (seat) => !hasFinished(table, ownerAt(table, seat)),
  );
}

/** Those of them who can afford a card, clockwise: the order in which ties are won. */
export function biddersFor(
  table: Tabletop,
  cards: readonly CardId[],
  reserve: number | null,
): Seat[] {
  return rivalsInPlay(table).filter((seat) =>
    cards.some(
      (card) =>
        lowestBid(table.box, card, reserve) <= ownerAt(table, seat).cash,
    ),
  );
}

export const OFF_STEP = refuse(
  `Amounts at auction go in steps of ${pounds(BID_STEP)}.`,
);

export function checkBids(
  box: Box,
  auction: Auction,
  cash: number,
  bids: MoveOf<"bid">["bids"],
): Objection {
  if (hasRepeats(bids.map(({ card }) => card))) return NAMED_TWICE;
  let total = 0;
  for (const { card, amount } of bids) {
    if (!auction.cards.includes(card))
      return refuse(
        `${box.cards[card]?.name ?? "That"} is not in this auction.`,
      );
    const lowest = lowestBid(box, card, auction.reserve);
    if (amount < lowest)
      return refuse(
        `Bids for ${cardOf(box, card).name} start at ${pounds(lowest)}.`,
      );
    if (amount % BID_STEP !== 0) return OFF_STEP;
    total += amount;
  }
  return total > cash
    ? refuse(`Your bids come to ${pounds(total)} and you have ${pounds(cash)}.`)
    : null;
}
