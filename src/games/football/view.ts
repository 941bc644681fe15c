import { required } from "../../engine/result.ts";
import type { Seat, Viewer } from "../../engine/seat.ts";
import { byKind, type Kind } from "./content/cards.ts";
import type { Bid, State, Tabletop } from "./state.ts";

/** Holdings and cash are public; pile order and other people's bids are not. */
export interface View extends Tabletop {
  readonly viewer: Viewer;
  readonly pileSizes: Readonly<Record<Kind, number>>;
  readonly ownBids: readonly Bid[];
}

export function viewOf(state: State, viewer: Viewer): View {
  return {
    viewer,
    box: state.box,
    edition: state.edition,
    laps: state.laps,
    quick: state.quick,
    first: state.first,
    mover: state.mover,
    turn: state.turn,
    dice: state.dice,
    phase: state.phase,
    owners: state.owners,
    bin: state.bin,
    offers: state.offers,
    agreed: state.agreed,
    offersMade: state.offersMade,
    ledger: state.ledger,
    pileSizes: byKind((kind) => state.piles[kind].length),
    ownBids: state.bids.filter((bid) => bid.seat === viewer),
  };
}

/** For views that are sure to be a seat's, such as one with a decision to make. */
export function seatOf(view: View): Seat {
  return required(view.viewer, "seat");
}
