import { refuse } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import { cardOf } from "../content/box.ts";
import type { CardId } from "../content/cards.ts";
import { BID_STEP, pounds } from "../money.ts";
import type { MoveOf } from "../moves.ts";
import type { Auction, Bid } from "../state.ts";
import { payBank, payRival } from "./bank.ts";
import {
  biddersFor,
  checkBids,
  OFF_STEP,
  rivalsInPlay,
  whyNotBidding,
} from "./bidding.ts";
import { carryOutAgreed } from "./deals.ts";
import { ownerAt } from "./holdings.ts";
import { putUnderPiles } from "./piles.ts";
import type { Objection, Play } from "./play.ts";
import { giveUp, notLoose, receive, without } from "./squads.ts";
import { endTurn } from "./turns.ts";

function open(
  play: Play,
  cards: readonly CardId[],
  reserve: number | null,
  bidders: readonly Seat[],
): void {
  play.state.phase = {
    kind: "auction",
    cards,
    reserve,
    bidders,
    waiting: bidders,
  };
  play.events.push({
    type: "auctionOpened",
    seat: play.state.mover,
    cards,
    reserve,
  });
}

function leaveUnsold(
  play: Play,
  cards: readonly CardId[],
  kept: boolean,
): void {
  if (cards.length === 0) return;
  if (!kept) putUnderPiles(play, cards);
  play.events.push({ type: "unsold", seller: play.state.mover, cards, kept });
}

/** House rule: all the players that the mover declined go to one sealed auction. */
export function auctionDeclined(play: Play, cards: readonly CardId[]): void {
  const bidders = biddersFor(play.state, cards, null);
  if (bidders.length > 0) {
    open(play, cards, null, bidders);
    return;
  }
  leaveUnsold(play, cards, false);
  endTurn(play);
}

/** House rule: once on their turn, before rolling, the mover may auction a loose card. */
export function auctionOwnCard(
  play: Play,
  { card, reserve }: MoveOf<"auction">,
): Objection {
  const { state } = play;
  if (state.phase.kind !== "roll" || state.phase.auctioned)
    return refuse(
      "You can put one card up for auction each turn, before you roll.",
    );
  if (!ownerAt(state, state.mover).loose.includes(card))
    return notLoose(state.box, card);
  if (reserve < BID_STEP)
    return refuse(`The lowest reserve is ${pounds(BID_STEP)}.`);
  if (reserve % BID_STEP !== 0) return OFF_STEP;
  if (rivalsInPlay(state).length === 0)
    return refuse("Your rivals have all finished, so nobody is left to bid.");
  const bidders = biddersFor(state, [card], reserve);
  if (bidders.length === 0)
    return refuse(
      `No rival can afford ${pounds(reserve)}. Try a lower reserve.`,
    );
  open(play, [card], reserve, bidders);
  return null;
}

/** The highest pays their bid, and a tie goes to the next clockwise. The bank takes the face value of a declined card. */
function sellToHighest(play: Play, auction: Auction, card: CardId): Bid[] {
  const seller = play.state.mover;
  const clockwise = (bid: Bid): number => auction.bidders.indexOf(bid.seat);
  const bids = play.state.bids
    .filter((bid) => bid.card === card)
    .sort((a, b) => b.amount - a.amount || clockwise(a) - clockwise(b));
  const [winner] = bids;
  if (winner === undefined) return [];
  const bankShare =
    auction.reserve === null ? cardOf(play.state.box, card).value : 0;
  const profit = winner.amount - bankShare;
  payBank(play, winner.seat, bankShare, "purchases");
  payRival(play, winner.seat, seller, profit);
  play.events.push({ type: "hammered", seller, card, bids, profit });
  return [winner];
}

function close(play: Play, auction: Auction): void {
  const { state } = play;
  const ownCard = auction.reserve !== null;
  const winners = auction.cards.flatMap((card) =>
    sellToHighest(play, auction, card),
  );
  const sold = winners.map(({ card }) => card);
  play.revealed = true;
  state.bids = [];
  if (ownCard) giveUp(play, state.mover, sold);
  // Each winner's cards arrive together, so that a new team picks from all of them.
  for (const seat of auction.bidders) {
    const won = winners
      .filter((bid) => bid.seat === seat)
      .map(({ card }) => card);
    if (won.length > 0) receive(play, seat, won);
  }
  leaveUnsold(play, without(auction.cards, sold), ownCard);
  carryOutAgreed(play);
  if (ownCard) state.phase = { kind: "roll", auctioned: true };
  else endTurn(play);
}

/** That a bidder has answered is public. What they answered, and any change of mind, is not. */
export function bid(play: Play, seat: Seat, move: MoveOf<"bid">): Objection {
  const { state, events } = play;
  const auction = state.phase;
  if (auction.kind !== "auction") return refuse("There is no auction now.");
  if (!auction.bidders.includes(seat))
    return refuse(whyNotBidding(state, seat));
  const objection = checkBids(
    state.box,
    auction,
    ownerAt(state, seat).cash,
    move.bids,
  );
  if (objection) return objection;

  const bids = move.bids.map(({ card, amount }) => ({ seat, card, amount }));
  state.bids = [...state.bids.filter((other) => other.seat !== seat), ...bids];
  events.push({ type: "bidNoted", only: [seat], seat, bids });
  if (!auction.waiting.includes(seat)) return null;

  events.push({ type: "bidSealed", seat });
  const waiting = auction.waiting.filter((other) => other !== seat);
  if (waiting.length > 0) state.phase = { ...auction, waiting };
  else close(play, auction);
  return null;
}
