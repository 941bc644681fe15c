import { refuse } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import { nameOf } from "../../../engine/text.ts";
import { pounds } from "../money.ts";
import type { MoveOf } from "../moves.ts";
import type { Bundle, Offer, Tabletop } from "../state.ts";
import { carryOut, dealsWait, holds } from "./deals.ts";
import { ownerAt, rivalsOf } from "./holdings.ts";
import { changeOwner, type Objection, type Play } from "./play.ts";
import { hasRepeats, NAMED_TWICE } from "./squads.ts";

export const MOST_OPEN_OFFERS = 10;

/** House rule: cash in a deal goes in these steps, so that every figure stays short enough to read. */
export const DEAL_STEP = 10_000;

type Terms = Omit<Offer, "id">;
type Answer = MoveOf<"accept" | "decline" | "withdraw" | "counter">;

function isEmpty({ cash, cards }: Bundle): boolean {
  return cash === 0 && cards.length === 0;
}

/** A deal that is agreed but waiting still counts as open. */
export function mayOffer(table: Tabletop, seat: Seat): boolean {
  return (
    [...table.offers, ...table.agreed].filter(({ from }) => from === seat)
      .length < MOST_OPEN_OFFERS
  );
}

/** The rivals to whom the seat could make an offer now. One side must have something to give. */
export function partnersFor(table: Tabletop, seat: Seat): Seat[] {
  const hasAnything = (side: Seat): boolean => {
    const { cash, loose } = ownerAt(table, side);
    return cash >= DEAL_STEP || loose.length > 0;
  };
  return mayOffer(table, seat)
    ? rivalsOf(table, seat).filter(
        (rival) => hasAnything(seat) || hasAnything(rival),
      )
    : [];
}

/** Who pays cash in an offer, on balance. Where nobody does, a price is asked of its maker. */
export function payerOf({ from, to, give, take }: Offer): Seat {
  return give.cash >= take.cash ? from : to;
}

function checkTerms(
  table: Tabletop,
  { from, to, give, take }: Terms,
): Objection {
  if (to === from || table.owners[to] === undefined)
    return refuse("Make your offer to a rival at this table.");
  if (!mayOffer(table, from))
    return refuse(
      `You already have ${MOST_OPEN_OFFERS} offers open. Withdraw one first.`,
    );
  if (isEmpty(give) && isEmpty(take))
    return refuse(
      "Nothing for nothing is not a deal. Add a card or some cash.",
    );
  if (hasRepeats(give.cards) || hasRepeats(take.cards)) return NAMED_TWICE;
  if (give.cash % DEAL_STEP !== 0 || take.cash % DEAL_STEP !== 0)
    return refuse(`Cash in a deal goes in steps of ${pounds(DEAL_STEP)}.`);
  if (!holds(table, from, give))
    return refuse(
      "You can only offer cash that you have and your own loose cards.",
    );
  if (!holds(table, to, take))
    return refuse(
      `You can only ask for cash and loose cards that ${nameOf(to)} has.`,
    );
  return null;
}

export function makeOffer(
  play: Play,
  terms: Terms,
  counter: boolean,
): Objection {
  const { state } = play;
  const objection = checkTerms(state, terms);
  if (objection) return objection;
  const offer = { id: ++state.offersMade, ...terms };
  state.offers = [...state.offers, offer];
  changeOwner(play, terms.from, { offeredOn: state.turn });
  play.events.push({ type: "offered", offer, counter });
  return null;
}

function accept(play: Play, offer: Offer): void {
  const { state } = play;
  if (!dealsWait(state)) {
    carryOut(play, offer);
    return;
  }
  const { square } = ownerAt(state, state.mover);
  state.agreed = [...state.agreed, offer];
  play.events.push({
    type: "agreed",
    offer,
    ...(state.phase.kind !== "auction" && { square }),
  });
}

export function answerOffer(play: Play, seat: Seat, move: Answer): Objection {
  const { state } = play;
  const offer = state.offers.find(({ id }) => id === move.offer);
  if (offer === undefined) return refuse("That offer is no longer open.");
  if (move.type === "withdraw") {
    if (seat !== offer.from)
      return refuse("You can only withdraw an offer that you made.");
  } else if (seat !== offer.to) {
    return refuse(`Only ${nameOf(offer.to)} can answer that offer.`);
  }
  state.offers = state.offers.filter((other) => other !== offer);
  if (move.type === "counter")
    return makeOffer(
      play,
      { from: seat, to: offer.from, give: move.give, take: move.take },
      true,
    );
  if (move.type === "accept") accept(play, offer);
  else
    play.events.push({
      type: "offerClosed",
      offer,
      how: move.type === "decline" ? "declined" : "withdrawn",
    });
  return null;
}
