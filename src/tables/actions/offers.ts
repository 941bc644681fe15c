import { done, ok, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { nameOf, type Text } from "../../engine/text.ts";
import type { Change } from "../model/change.ts";
import type { Deal, Pledge } from "../model/deal.ts";
import { LIMITS } from "../model/limits.ts";
import {
  answerersOf,
  nextDealId,
  offersBy,
  offersTo,
} from "../model/promises.ts";
import { playerIn } from "../model/seats.ts";
import type { Table } from "../model/table.ts";
import type { Proposition } from "./offer-steps.ts";

const CLOSED =
  "That offer is no longer open to you. /deal list shows the ones that are.";

export function dealFrom(
  from: Seat,
  draft: Proposition,
  id: string,
  note: string | null,
): Deal {
  const pledge = (code: string | null): Pledge | null =>
    code === null
      ? null
      : { code, missed: false, tested: false, verdict: null };
  return {
    id,
    from,
    to: draft.to,
    secret: draft.secret,
    gives: pledge(draft.gives),
    wants: pledge(draft.wants),
    note,
    noteBy: null,
    entry: Number.MAX_SAFE_INTEGER,
    // A word to the whole table that asks nothing back needs nobody's consent.
    agreed: draft.to === null && draft.wants === null,
    declinedBy: [],
  };
}

export function mayOffer(table: Table, seat: Seat): Result<null> {
  if (offersBy(table, seat).length >= LIMITS.openOffersPerPlayer) {
    return refuse(
      `You have ${LIMITS.openOffersPerPlayer} offers open, the limit. Withdraw one from /deal list.`,
    );
  }
  if (playerIn(table, seat).dealsIssued >= LIMITS.dealsPerPlayer) {
    return refuse(
      `You have made ${LIMITS.dealsPerPlayer} offers in this game, the limit.`,
    );
  }
  return done;
}

/** What the sender should know about how word of a deal will reach `recipient`. */
function deliveryNote(table: Table, deal: Deal, recipient: Seat): Text {
  const { habits, computer } = playerIn(table, recipient);
  if (!deal.secret || computer !== null) return "";
  return habits.dm
    ? ` I'll send ${nameOf(recipient)} a DM. If theirs are closed, it waits for their next panel.`
    : ` ${nameOf(recipient)} takes no DMs from me, so it waits for their next panel.`;
}

export function makeOffer(change: Change, deal: Deal): Result<Text> {
  const { table } = change;
  const allowed = mayOffer(table, deal.from);
  if (!allowed.ok) return allowed;
  if (deal.id !== nextDealId(table, deal.from)) {
    return refuse(
      "You have made an offer since you began this one. Start again with /deal pledge.",
    );
  }
  if (deal.note !== null && [...deal.note].length > LIMITS.noteLength) {
    return refuse(
      `A note can have ${LIMITS.noteLength} characters. Yours has ${[...deal.note].length}.`,
    );
  }
  if (!deal.gives && !deal.wants && deal.note === null)
    return refuse("An offer needs a term or a note.");
  playerIn(table, deal.from).dealsIssued++;
  // An open offer's id is posted, and the seat's own count would betray its secret ones.
  if (!deal.secret) deal.id = String(++table.publicIds);
  deal.noteBy = deal.note === null ? null : playerIn(table, deal.from).userId;
  openOffer(change, deal);
  if (deal.agreed) return ok("Your word is given.");
  return ok(
    deal.to === null
      ? "Your offer is on the table."
      : `Your offer is made.${deliveryNote(table, deal, deal.to)}`,
  );
}

export function openOffer(change: Change, deal: Deal): void {
  change.table.deals.push(deal);
  deal.entry = change.emit({ type: "offerMade", deal: structuredClone(deal) });
}

/** Takes the unanswered offers that `fits` off the table, and returns them. */
export function lapseOffers(
  change: Change,
  fits: (offer: Deal) => boolean,
): Deal[] {
  const { table } = change;
  const lapsed = table.deals.filter((deal) => !deal.agreed && fits(deal));
  table.deals = table.deals.filter((deal) => !lapsed.includes(deal));
  for (const deal of lapsed)
    change.emit({ type: "offerLapsed", deal: structuredClone(deal) });
  return lapsed;
}

export function offerOpenTo(
  table: Table,
  seat: Seat,
  dealId: string,
): Result<Deal> {
  if (offersBy(table, seat).some(({ id }) => id === dealId)) {
    return refuse(
      "That offer is your own. You can withdraw it from /deal list.",
    );
  }
  const deal = offersTo(table, seat).find(({ id }) => id === dealId);
  return deal ? ok(deal) : refuse(CLOSED);
}

/** Takes the offer off the seat's hands, and off the table once nobody is left to answer it. */
function turnDown(table: Table, seat: Seat, deal: Deal): void {
  deal.declinedBy.push(seat);
  if (answerersOf(table, deal).length === 0) {
    table.deals = table.deals.filter((other) => other !== deal);
  }
}

export function answerOffer(
  change: Change,
  seat: Seat,
  dealId: string,
  accept: boolean,
): Result<Text> {
  const { table } = change;
  const open = offerOpenTo(table, seat, dealId);
  if (!open.ok) return open;
  const deal = open.value;
  if (accept) {
    deal.to = seat;
    deal.agreed = true;
  } else {
    turnDown(table, seat, deal);
  }
  const entry = change.emit({
    type: "offerAnswered",
    deal: structuredClone(deal),
    seat,
    accepted: accept,
  });
  if (accept) deal.entry = entry;
  if (playerIn(table, seat).computer === null)
    playerIn(table, deal.from).unreadAnswers++;
  return ok(
    `${accept ? "It's a deal." : "Declined."}${deliveryNote(table, deal, deal.from)}`,
  );
}

/** A counter turns the offer down. A secret one must look, to those who saw the offer, like a plain no. */
export function counterOffer(
  change: Change,
  counteredId: string,
  counter: Deal,
): Result<Text> {
  const { from, to, secret } = counter;
  const countered = offerOpenTo(change.table, from, counteredId);
  if (countered.ok && countered.value.from === to) {
    if (secret && !countered.value.secret) {
      answerOffer(change, from, counteredId, false);
    } else {
      turnDown(change.table, from, countered.value);
      change.emit({ type: "offerCountered", deal: countered.value });
    }
  }
  return makeOffer(change, counter);
}

export function withdrawOffer(
  change: Change,
  seat: Seat,
  dealId: string,
): Result<Text> {
  const deal = offersBy(change.table, seat).find(({ id }) => id === dealId);
  if (!deal)
    return refuse("That offer is not yours to withdraw, or has been answered.");
  change.table.deals = change.table.deals.filter((other) => other !== deal);
  change.emit({ type: "offerWithdrawn", deal });
  return ok("Withdrawn.");
}
