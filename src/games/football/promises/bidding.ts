import type { Verdict } from "../../../engine/promises.ts";
import type { Seat } from "../../../engine/seat.ts";
import { interestOf } from "../appraisal/interest.ts";
import type { Event } from "../events.ts";
import { fillsGap } from "../needs.ts";
import { lowestBid } from "../rules/bidding.ts";
import { ownerAt } from "../rules/holdings.ts";
import type { Auction } from "../state.ts";
import type { View } from "../view.ts";
import {
  type FootballPromise,
  FULL_WORTH,
  isOver,
  type PromiseCode,
  protects,
  spanInWords,
  threatTo,
  verdictAtEnd,
  whoIsOwed,
} from "./codes.ts";

/** What the auctions after this one add to a promise's worth. */
const LATER = { once: 0, lap: 0.2, game: 0.6 } as const;

/** The open auction, if the promiser and somebody that they promised may both bid in it. */
function sharedAuction({ phase }: View, promise: PromiseCode): Auction | null {
  if (phase.kind !== "auction" || !phase.bidders.includes(promise.by))
    return null;
  return phase.bidders.some((seat) => protects(promise, seat)) ? phase : null;
}

/** Whether the event is the last that an auction gives as it closes. */
function closes(event: Event, { cards }: Auction): boolean {
  return (
    event.type === "unsold" ||
    (event.type === "hammered" && event.card === cards.at(-1))
  );
}

function judge(
  promise: PromiseCode,
  event: Event,
  auction: Auction | null,
  tested: boolean,
): Verdict | null {
  if (auction !== null) {
    if (
      event.type === "hammered" &&
      event.bids.some(({ seat }) => seat === promise.by)
    )
      return "broken";
    if (promise.span === "once" && closes(event, auction)) return "kept";
  }
  return isOver(promise, event)
    ? verdictAtEnd(tested && promise.span !== "once")
    : null;
}

/** What the viewer would gain by winning every card that they want at its lowest bid, from 0 to 1. */
function gainIn(view: View, seat: Seat, { cards, reserve }: Auction): number {
  const interest = interestOf(view, seat);
  const { cash } = ownerAt(view, seat);
  const gains = cards
    .filter((card) => lowestBid(view.box, card, reserve) <= cash)
    .map((card) =>
      Math.max(0, interest([card], [], -lowestBid(view.box, card, reserve))),
    );
  return Math.min(
    1,
    gains.reduce((total, gain) => total + gain, 0) / FULL_WORTH,
  );
}

function worth(view: View, promise: PromiseCode): number {
  const { viewer } = view;
  if (viewer === null) return 0;
  const auction = sharedAuction(view, promise);
  const gain = auction?.bidders.includes(viewer)
    ? gainIn(view, viewer, auction)
    : null;
  const later = typeof promise.span === "number" ? 0.35 : LATER[promise.span];
  if (viewer === promise.by) return -Math.min(1, (gain ?? 0.1) + later);
  if (!protects(promise, viewer)) return 0;
  const rival = ownerAt(view, promise.by);
  const competes = auction?.cards.some((card) =>
    fillsGap(view.box, rival, card),
  );
  return (gain === null ? 0.1 : gain * (competes ? 0.6 : 0.1)) + later / 2;
}

/** Bids are sealed, so the only sure way not to bid against somebody is to pass. */
export function notBidding(promise: PromiseCode): FootballPromise {
  const { mine: you, yours: me } = whoIsOwed(promise);
  const span = spanInWords(promise, {
    mine: "at our next auction",
    yours: "at our next auction",
  });
  return {
    mine: `I'll pass rather than bid against ${you} ${span.mine}`,
    yours: `you pass rather than bid against ${me} ${span.yours}`,
    abstains: true,
    occasion: "auction",
    isTested: (view) => sharedAuction(view, promise) !== null,
    judge: (event, { before, tested }) =>
      judge(promise, event, sharedAuction(before, promise), tested),
    brokenBy: (view, move) =>
      move.type === "bid" &&
      move.bids.length > 0 &&
      sharedAuction(view, promise) !== null,
    worth: (view) => worth(view, promise),
  };
}

export function bidding(promise: PromiseCode): FootballPromise {
  return threatTo(notBidding(promise), ["bid"], {
    mine: "I'll bid against you at our next auction",
    yours: "you bid against me at our next auction",
  });
}
