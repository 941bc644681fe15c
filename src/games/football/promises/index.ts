import type {
  Promised,
  PromiseTypes,
  Trades,
} from "../../../engine/promises.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Event } from "../events.ts";
import type { Move } from "../moves.ts";
import { pendingTaking } from "../rules/deals.ts";
import { ownerAt } from "../rules/holdings.ts";
import { hasFinished } from "../rules/turns.ts";
import type { View } from "../view.ts";
import { notBidding } from "./bidding.ts";
import { type FootballPromise, readCode } from "./codes.ts";
import { notTaking } from "./taking.ts";

function read(promised: Promised): FootballPromise {
  const promise = readCode(promised);
  return promise.deed === "noBid" ? notBidding(promise) : notTaking(promise);
}

function list(view: View, by: Seat, to: Seat | null): string[] {
  const inPlay = (seat: Seat): boolean =>
    !hasFinished(view, ownerAt(view, seat));
  if (view.phase.kind === "over" || !inPlay(by)) return [];
  // Two never bid against each other, since one of them is the seller.
  const mayMeet =
    [...view.owners.keys()].filter(inPlay).length > 2 &&
    (to === null || inPlay(to));
  const bidding = mayMeet ? ["noBid:once", "noBid:lap"] : [];
  const taking = ["noTake:lap", "noTake:game"];
  return view.mover === by && pendingTaking(view) !== null
    ? [...taking, ...bidding]
    : [...bidding, ...taking];
}

export function keepsPromises(
  view: View,
  promises: readonly Promised[],
  move: Move,
): boolean {
  return !promises.some((promised) => read(promised).brokenBy(view, move));
}

/** A promise may come after a bid was sealed. */
export function secondThought(
  view: View,
  promises: readonly Promised[],
): Move | null {
  return keepsPromises(view, promises, { type: "bid", bids: view.ownBids })
    ? null
    : { type: "bid", bids: [] };
}

export const promiseTypes: PromiseTypes<View, Move, Event> = {
  list,
  read,
  period: ({ owners }) => Math.max(...owners.map(({ laps }) => laps)),
  secondThought,
};

export const trades: Trades<View, Move, Event> = {
  offeredBy({ offers, offersMade }, move) {
    const id = offersMade + 1;
    if (move.type === "offer") return { id, to: move.to };
    const countered = offers.find(
      (offer) => move.type === "counter" && offer.id === move.offer,
    );
    return countered ? { id, to: countered.from } : null;
  },
  acceptedBy: (move) => (move.type === "accept" ? move.offer : null),
  doneIn: (event) => (event.type === "traded" ? event.offer.id : null),
  isOpen: ({ offers, agreed }, id) =>
    [...offers, ...agreed].some((offer) => offer.id === id),
};
