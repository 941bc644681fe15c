import type { Seat } from "../../../engine/seat.ts";
import type { Square } from "../content/board.ts";
import { squareAt } from "../content/box.ts";
import type { Bundle, Offer, Tabletop } from "../state.ts";
import { payRival } from "./bank.ts";
import { ownerAt } from "./holdings.ts";
import type { Play } from "./play.ts";
import { giveUp, receive } from "./squads.ts";

/** Judged on public holdings alone: a sealed bid ties up no cash. */
export function holds(table: Tabletop, seat: Seat, bundle: Bundle): boolean {
  const { cash, loose } = ownerAt(table, seat);
  return bundle.cash <= cash && bundle.cards.every((id) => loose.includes(id));
}

function stillStands(table: Tabletop, offer: Offer): boolean {
  return (
    holds(table, offer.from, offer.give) && holds(table, offer.to, offer.take)
  );
}

/** The whole deal happens, or it lapses if either side can no longer give its part. */
export function carryOut(play: Play, offer: Offer): void {
  if (!stillStands(play.state, offer)) {
    play.events.push({ type: "offerClosed", offer, how: "lapsed" });
    return;
  }
  const { from, to, give, take } = offer;
  play.events.push({ type: "traded", offer });
  payRival(play, from, to, give.cash - take.cash);
  giveUp(play, from, give.cards);
  giveUp(play, to, take.cards);
  receive(play, from, take.cards);
  receive(play, to, give.cards);
}

/** The squares that take a card from the mover or a rival. */
export const TAKING_SQUARES: readonly Square["kind"][] = [
  "managerFired",
  "transferWindow",
  "signFromRival",
];

/** The square that the mover has landed on, if it may yet take a card from somebody. */
export function pendingTaking(table: Tabletop): Square["kind"] | null {
  const { kind } = squareAt(table.box, ownerAt(table, table.mover).square);
  const pending = ["double", "fire", "swap", "poach"].includes(
    table.phase.kind,
  );
  return pending && TAKING_SQUARES.includes(kind) ? kind : null;
}

/**
 * House rule: a deal waits for an auction to close, so that every bid can be paid, and for a square
 * that takes a card, so that nobody can trade their way out of it.
 */
export function dealsWait(table: Tabletop): boolean {
  return (
    table.phase.kind === "auction" ||
    (table.box.rules.dealsWaitForSquares && pendingTaking(table) !== null)
  );
}

export function carryOutAgreed(play: Play): void {
  for (const offer of play.state.agreed) carryOut(play, offer);
  play.state.agreed = [];
}

export function lapseOffers({ state, events }: Play): void {
  for (const offer of state.offers) {
    if (stillStands(state, offer)) continue;
    state.offers = state.offers.filter((other) => other !== offer);
    events.push({ type: "offerClosed", offer, how: "lapsed" });
  }
}
