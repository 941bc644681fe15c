import { done, ok, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { nameOf, type Text, timeOf } from "../../engine/text.ts";
import type { Change } from "../model/change.ts";
import { reachableAt } from "../model/clocks.ts";
import type { Deal, Quote, SideName } from "../model/deal.ts";
import { newPromise } from "../model/deal.ts";
import { suitsItsMaker } from "../model/haggling.ts";
import { LIMITS } from "../model/limits.ts";
import { isInOwnWords } from "../model/own-words.ts";
import { isPossibleTerm } from "../model/possible-terms.ts";
import {
  answerersOf,
  codesOf,
  nextDealId,
  offersBy,
  offersTo,
} from "../model/promises.ts";
import {
  backroomAt,
  isComputer,
  type LoadedTable,
  playerIn,
} from "../model/seats.ts";
import type { Table } from "../model/table.ts";

const CLOSED =
  "That offer is no longer open to you. /deal list shows the ones that are.";

/** A deal before it is made. Its terms are codes. */
export interface Proposition {
  readonly to: Seat | null;
  readonly gives: readonly string[];
  readonly wants: readonly string[];
  readonly secret: boolean;
  readonly threat?: boolean;
  readonly note?: string | null;
  /** The id of whoever typed the note. */
  readonly noteBy?: string | null;
  readonly quote?: Quote | null;
  /** The id of the game's own trade that carries it. */
  readonly trade?: number;
}

function kindOf({
  to,
  gives,
  wants,
  threat,
  trade,
}: Proposition): Deal["kind"] {
  if (threat) return "threat";
  if (wants.length > 0 || trade !== undefined) return "offer";
  // A note alone may be a question, so a rival is asked to answer it.
  return gives.length > 0 || to === null ? "declaration" : "offer";
}

export function dealFrom(
  from: Seat,
  proposition: Proposition,
  id: string,
): Deal {
  const { to, secret, note = null, noteBy = null, quote = null } = proposition;
  const kind = kindOf(proposition);
  return {
    id,
    kind,
    from,
    to,
    toTable: to === null,
    secret,
    counters: null,
    trade: proposition.trade ?? null,
    gives: proposition.gives.map(newPromise),
    wants: proposition.wants.map(newPromise),
    note,
    noteBy,
    quote,
    entry: Number.MAX_SAFE_INTEGER,
    agreed: kind !== "offer",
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

/** When and how word of a deal will reach `recipient`, unless that is at once and in the channel. */
function deliveryNote({ table, now }: Change, deal: Deal, seat: Seat): Text {
  const player = playerIn(table, seat);
  const { userId, habits, computer } = player;
  const who = nameOf(seat);
  if (userId === null) return "";
  if (computer !== null)
    return ` The computer is playing ${who}'s seat, so it waits until they are back.`;
  if (deal.secret && !habits.dm && !habits.secretDm)
    return ` ${who} takes no DMs from me, so it waits for their next panel.`;
  const at = reachableAt(table, player, now);
  const when = at > now ? timeOf(at) : "now";
  if (deal.secret)
    return ` I'll DM ${who} ${when}. If their DMs are closed, it waits for their next panel.`;
  return at > now ? ` I'll ping ${who} ${when}.` : "";
}

/** What was said in a back room goes only to somebody who is in it, and only in secret. */
export function mayQuote(
  table: Table,
  { to, secret, quote }: Pick<Proposition, "to" | "secret" | "quote">,
): boolean {
  if (!quote?.backroomId) return true;
  const hearer = secret && to !== null ? playerIn(table, to).userId : null;
  const room = backroomAt(table, quote.backroomId);
  return room?.userIds.some((userId) => userId === hearer) ?? false;
}

function checkSide(
  loaded: LoadedTable,
  deal: Deal,
  name: SideName,
): Result<null> {
  const { from, to, kind, trade } = deal;
  const codes = codesOf(deal[name]);
  const typed = codes.filter(isInOwnWords);
  if (codes.length > LIMITS.termsPerSide || typed.length > 1)
    return refuse(
      `Each side can have ${LIMITS.termsPerSide} terms, and one of them in own words. Take one out.`,
    );
  if (new Set(codes).size < codes.length)
    return refuse("That names one term twice. Take one out.");
  if (
    typed.length > 0 &&
    to !== null &&
    playerIn(loaded.table, to).userId === null
  )
    return refuse(
      "A computer can't keep or judge a promise in your own words. Pick one of the terms.",
    );
  const side = { name, from, to, threat: kind === "threat" };
  // The terms of a loan are on no list: the game has checked them with its trade.
  const fits = (code: string): boolean =>
    isInOwnWords(code) || trade !== null || isPossibleTerm(loaded, side, code);
  return codes.every(fits)
    ? done
    : refuse(
        `The game has moved on, and what you ${name === "gives" ? "give" : "want"} no longer fits. Pick it again.`,
      );
}

export function checkTerms(loaded: LoadedTable, deal: Deal): Result<null> {
  const { to, note, gives, wants } = deal;
  if (note !== null && [...note].length > LIMITS.noteLength) {
    return refuse(
      `A note can have ${LIMITS.noteLength} characters. Yours has ${[...note].length}.`,
    );
  }
  if (deal.kind === "threat" && to === null)
    return refuse("A threat is made to one rival. Name them.");
  if (deal.kind === "threat" && gives.length === 0)
    return refuse("A threat needs something that you will do.");
  if (gives.length + wants.length === 0 && note === null && !deal.quote)
    return refuse("An offer needs a term or a note.");
  if (deal.secret && to === null)
    return refuse("An offer to the whole table can't be secret. Name a rival.");
  const given = checkSide(loaded, deal, "gives");
  return given.ok ? checkSide(loaded, deal, "wants") : given;
}

const MADE = {
  offer: "Your offer is made.",
  declaration: "Your word is given. It needs no answer.",
  threat: "Your threat is made. It needs no answer.",
} as const;

export function makeOffer(change: Change, deal: Deal): Result<Text> {
  const { table } = change;
  const allowed = mayOffer(table, deal.from);
  if (!allowed.ok) return allowed;
  if (deal.id !== nextDealId(table, deal.from)) {
    return refuse(
      "You have made an offer since you began this one. Start again with /deal pledge.",
    );
  }
  if (!mayQuote(table, deal)) deal.quote = null;
  const sound = checkTerms(change, deal);
  if (!sound.ok) return sound;
  playerIn(table, deal.from).dealsIssued++;
  // An open offer's id is posted, and the seat's own count would betray its secret ones.
  if (!deal.secret) deal.id = String(++table.publicIds);
  if (deal.note !== null) deal.noteBy ??= playerIn(table, deal.from).userId;
  if (deal.quote)
    table.quoted = [...new Set([...table.quoted, deal.quote.authorId])];
  openOffer(change, deal);
  if (deal.to !== null)
    return ok(MADE[deal.kind] + deliveryNote(change, deal, deal.to));
  return ok(
    deal.agreed ? "Your word is given." : "Your offer is on the table.",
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
  // A computer reviews its offers only after public moves, and may have made another deal since.
  const isFromComputer =
    isComputer(table, deal.from) && !isComputer(table, seat);
  if (accept && isFromComputer && !suitsItsMaker(change, deal))
    return refuse("The computer has thought better of that offer.");
  recordAnswer(change, seat, deal, accept);
  return ok(
    `${accept ? "It's a deal." : "Declined."}${deliveryNote(change, deal, deal.from)}`,
  );
}

export function recordAnswer(
  change: Change,
  seat: Seat,
  deal: Deal,
  accept: boolean,
): void {
  const { table } = change;
  if (accept) {
    deal.toTable = deal.to === null;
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
}

/** The terms of an offer, as they stand for whoever counters it. */
export function turnedRound(offer: Deal): Record<SideName, string[]> {
  return { gives: codesOf(offer.wants), wants: codesOf(offer.gives) };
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
    // An open counter must not show that there was a secret offer.
    if (secret || !countered.value.secret)
      counter.counters = turnedRound(countered.value);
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
