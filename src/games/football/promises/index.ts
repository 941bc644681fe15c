import type {
  Promised,
  PromiseSpan,
  PromiseTypes,
  Trade,
  Trades,
} from "../../../engine/promises.ts";
import { refuse } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Event } from "../events.ts";
import type { Move } from "../moves.ts";
import { pendingTaking } from "../rules/deals.ts";
import { ownerAt } from "../rules/holdings.ts";
import { hasFinished } from "../rules/turns.ts";
import type { View } from "../view.ts";
import { seatOf } from "../view.ts";
import { bidding, notBidding } from "./bidding.ts";
import { type FootballPromise, readCode } from "./codes.ts";
import { debtIn, loanWith, repaying } from "./loans.ts";
import { notTaking, taking } from "./taking.ts";

const TYPES = {
  noBid: notBidding,
  noTake: notTaking,
  bid: bidding,
  take: taking,
};

function read(promised: Promised): FootballPromise {
  const debt = debtIn(promised);
  if (debt) return repaying(debt);
  const promise = readCode(promised);
  return TYPES[promise.deed](promise);
}

function list(view: View, by: Seat, to: Seat | null): string[] {
  const inPlay = (seat: Seat): boolean =>
    !hasFinished(view, ownerAt(view, seat));
  if (view.phase.kind === "over" || !inPlay(by)) return [];
  // Two never bid against each other, since one of them is the seller.
  const mayMeet =
    [...view.owners.keys()].filter(inPlay).length > 2 &&
    (to === null || inPlay(to));
  const codes = [...(mayMeet ? ["noBid:once"] : []), "noTake:lap"];
  return view.mover === by && pendingTaking(view) !== null
    ? codes.toReversed()
    : codes;
}

/** Whatever could be promised not to be done can be threatened. */
function threats(view: View, by: Seat, to: Seat): string[] {
  return list(view, by, to).map((code) =>
    code.startsWith("noBid") ? "bid:once" : "take:once",
  );
}

function spans(view: View, promised: Promised): PromiseSpan[] {
  if (!promised.code.startsWith("no")) return [];
  const { deed, span } = readCode(promised);
  const lap = ownerAt(view, promised.by).laps + 1;
  return [
    { id: "once", label: "The next chance only", code: `${deed}:once` },
    // What was offered in the last lap for "through the next" now means this one.
    {
      id: "lap",
      label: "This lap",
      code: `${deed}:${span === lap ? lap : "lap"}`,
    },
    ...(lap < view.laps
      ? [
          {
            id: "next",
            label: "Through the next lap",
            code: `${deed}:${lap + 1}`,
          },
        ]
      : []),
    { id: "game", label: "The whole game", code: `${deed}:game` },
  ];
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
  const bids = view.ownBids;
  return bids.length === 0 ||
    keepsPromises(view, promises, { type: "bid", bids })
    ? null
    : { type: "bid", bids: [] };
}

export const promiseTypes: PromiseTypes<View, Move, Event> = {
  list,
  threats,
  spans,
  read,
  period: ({ owners }) => Math.max(...owners.map(({ laps }) => laps)),
  secondThought,
};

function offeredBy({ offers, offersMade }: View, move: Move): Trade | null {
  const id = offersMade + 1;
  if (move.type === "offer") return { id, to: move.to, counters: null };
  const countered = offers.find(
    (offer) => move.type === "counter" && offer.id === move.offer,
  );
  return countered ? { id, to: countered.from, counters: countered.id } : null;
}

export const trades: Trades<View, Move, Event> = {
  offeredBy,
  withdrawal: (offer) => ({ type: "withdraw", offer }),
  loan(view, move, typed) {
    const to = offeredBy(view, move)?.to;
    if (to === undefined || (move.type !== "offer" && move.type !== "counter"))
      return refuse("Only a trade can carry a loan.");
    return loanWith(view, { ...move, from: seatOf(view), to }, typed);
  },
  acceptedBy: (move) => (move.type === "accept" ? move.offer : null),
  doneIn: (event) => (event.type === "traded" ? event.offer.id : null),
  isOpen: ({ offers, agreed }, id) =>
    [...offers, ...agreed].some((offer) => offer.id === id),
};
