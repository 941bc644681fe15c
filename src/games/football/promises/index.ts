import type { Promised, PromiseTypes } from "../../../engine/promises.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Event } from "../events.ts";
import type { Move } from "../moves.ts";
import { pendingTaking } from "../rules/deals.ts";
import { hasFinished } from "../rules/finishing.ts";
import { ownerAt } from "../rules/holdings.ts";
import type { View } from "../view.ts";
import { notBidding } from "./bidding.ts";
import { type FootballPromiseType, readPromise } from "./pledge.ts";
import { notTaking } from "./taking.ts";

function read(promised: Promised): FootballPromiseType {
  const pledge = readPromise(promised);
  return pledge.deed === "noBid" ? notBidding(pledge) : notTaking(pledge);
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

export const terms: PromiseTypes<View, Move, Event> = {
  list,
  read,
  period: ({ owners }) => Math.max(...owners.map(({ laps }) => laps)),
  secondThought,
};
