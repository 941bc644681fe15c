import type { Seat } from "../../../engine/seat.ts";
import type { Text } from "../../../engine/text.ts";
import {
  type Interest,
  interestOf,
  ranked,
  rivalry,
} from "../appraisal/interest.ts";
import { paydaysOf } from "../appraisal/paydays.ts";
import { cardOf, faceValue, isPlayer, ofKind } from "../content/box.ts";
import type { CardId } from "../content/cards.ts";
import { MILLION, pounds } from "../money.ts";
import type { Move, MoveOf } from "../moves.ts";
import { fillsGap } from "../needs.ts";
import { dealsWait, pendingTaking } from "../rules/deals.ts";
import { countGaps, ownerAt } from "../rules/holdings.ts";
import { partnersFor } from "../rules/offers.ts";
import { without } from "../rules/squads.ts";
import { hasFinished } from "../rules/turns.ts";
import type { Offer, Tabletop } from "../state.ts";

/** The least that makes another's offer worth taking. */
const WORTH_TAKING = MILLION;
/** The least that makes it worth troubling a rival. */
const WORTH_ASKING = 15 * MILLION;
/** About a lap. */
const CIRCUITS_BETWEEN_OFFERS = 5;

type Cards = readonly CardId[];

/** Two seats weighing a deal. `mine` is the proposer's interest and `theirs` the recipient's. */
interface Negotiation {
  readonly table: Tabletop;
  readonly from: Seat;
  readonly to: Seat;
  readonly mine: Interest;
  readonly theirs: Interest;
}

function negotiation(table: Tabletop, from: Seat, to: Seat): Negotiation {
  return {
    table,
    from,
    to,
    mine: interestOf(table, from),
    theirs: interestOf(table, to),
  };
}

/** Each side's gain, less the harm of helping the other. `paid` is negative when the proposer is paid. */
function advantages(
  { table, mine, theirs }: Negotiation,
  give: Cards,
  take: Cards,
  paid: number,
): { proposer: number; recipient: number } {
  const own = mine(take, give, -paid);
  const other = theirs(give, take, paid);
  return {
    proposer: own - rivalry(table) * other,
    recipient: other - rivalry(table) * own,
  };
}

interface Proposal {
  readonly move: MoveOf<"offer">;
  readonly advantage: number;
}

/** These cards at the price best for the proposer, in whole millions, that the rival has reason to accept. */
function atBestPrice(talks: Negotiation, give: Cards, take: Cards): Proposal[] {
  const isAcceptable = (millions: number): boolean =>
    advantages(talks, give, take, millions * MILLION).recipient > WORTH_TAKING;
  let low = -Math.floor(ownerAt(talks.table, talks.to).cash / MILLION);
  let high = Math.floor(ownerAt(talks.table, talks.from).cash / MILLION);
  if (!isAcceptable(high)) return [];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (isAcceptable(middle)) high = middle;
    else low = middle + 1;
  }
  const paid = high * MILLION;
  return [
    {
      move: {
        type: "offer",
        to: talks.to,
        give: { cash: Math.max(0, paid), cards: give },
        take: { cash: Math.max(0, -paid), cards: take },
      },
      advantage: advantages(talks, give, take, paid).proposer,
    },
  ];
}

function worthAsking(proposals: readonly Proposal[]): Proposal[] {
  return ranked(
    proposals.filter(({ advantage }) => advantage > WORTH_ASKING),
    ({ advantage }) => advantage,
  );
}

/**
 * So as not to pester people: one offer at a time, and about one a lap. It is made as the seat's
 * turn ends, so that its own roll does not spoil the offer before anybody can answer.
 */
export function mayAsk(table: Tabletop, seat: Seat): boolean {
  const waitedLongEnough =
    table.turn - ownerAt(table, seat).offeredOn >=
    CIRCUITS_BETWEEN_OFFERS * table.owners.length;
  return (
    waitedLongEnough &&
    table.mover !== seat &&
    ownerAt(table, seat).rolledOn === table.turn - 1 &&
    table.phase.kind === "roll" &&
    table.offers.every(({ from }) => from !== seat)
  );
}

/** Those who have finished are left in peace. */
function rivalsToAsk(table: Tabletop, seat: Seat): Seat[] {
  return partnersFor(table, seat).filter(
    (rival) => !hasFinished(table, ownerAt(table, rival)),
  );
}

/** Whether a rival is about to take a player, and could take back one that they had just sold. */
function mayBeTakenBack(table: Tabletop, seat: Seat, cards: Cards): boolean {
  const square = pendingTaking(table);
  return (
    (square === "signFromRival" || square === "transferWindow") &&
    table.mover !== seat &&
    !dealsWait(table) &&
    cards.some((id) => isPlayer(table.box, id))
  );
}

/** Whether a waiting deal or an auction may change the seat's squad before it gets these cards. */
function mayBeOvertaken(table: Tabletop, seat: Seat, cards: Cards): boolean {
  const { phase, agreed } = table;
  const lots =
    phase.kind === "auction" && phase.bidders.includes(seat) ? phase.cards : [];
  return (
    agreed.some(({ from, to }) => from === seat || to === seat) ||
    cards.some(
      (card) =>
        ofKind(table.box, lots, cardOf(table.box, card).kind).length > 0,
    )
  );
}

/** When a team is a card or two short, asks to buy one of them. */
export function offerForMissingCard(table: Tabletop, seat: Seat): Move | null {
  const owner = ownerAt(table, seat);
  if (countGaps(table.box, owner.loose) > 2) return null;
  const proposals = rivalsToAsk(table, seat).flatMap((to) => {
    const talks = negotiation(table, seat, to);
    return ownerAt(table, to)
      .loose.filter((card) => fillsGap(table.box, owner, card))
      .flatMap((card) => atBestPrice(talks, [], [card]));
  });
  return worthAsking(proposals)[0]?.move ?? null;
}

/** The most cards that a computer's offer names. */
const LARGEST_DEAL = 4;

/** Adds cards to either side, one at a time, while each is worth more in its new hands. */
function growingDeals(talks: Negotiation): Proposal[] {
  const { table, from, to, mine, theirs } = talks;
  const jointGain = ({ give, take }: { give: Cards; take: Cards }): number => {
    const paid = faceValue(table.box, take) - faceValue(table.box, give);
    return mine(take, give, -paid) + theirs(give, take, paid);
  };
  const proposals: Proposal[] = [];
  let deal: { give: Cards; take: Cards } = { give: [], take: [] };
  for (let size = 1; size <= LARGEST_DEAL; size++) {
    const { give, take } = deal;
    const [larger] = ranked(
      [
        ...without(ownerAt(table, from).loose, give).map((card) => ({
          give: [...give, card],
          take,
        })),
        ...without(ownerAt(table, to).loose, take).map((card) => ({
          give,
          take: [...take, card],
        })),
      ],
      jointGain,
    );
    if (
      larger === undefined ||
      jointGain(larger) < jointGain(deal) + WORTH_TAKING
    )
      break;
    deal = larger;
    proposals.push(...atBestPrice(talks, deal.give, deal.take));
  }
  return proposals;
}

/** Looks through every rival's squad for the best purchase, sale or exchange. */
export function bestOffer(table: Tabletop, seat: Seat): Move | null {
  const proposals = rivalsToAsk(table, seat).flatMap((to) =>
    growingDeals(negotiation(table, seat, to)),
  );
  return worthAsking(proposals)[0]?.move ?? null;
}

function isRisky(table: Tabletop, { to, give, take }: Offer): boolean {
  const isGift = take.cash === 0 && take.cards.length === 0;
  return (
    !isGift &&
    (mayBeTakenBack(table, to, give.cards) ||
      mayBeOvertaken(table, to, give.cards))
  );
}

/** Why it has declined, with the price that it would have taken if there is one. */
export function reasonAgainst(table: Tabletop, offer: Offer): Text {
  const { from, to, give, take } = offer;
  if (isRisky(table, offer))
    return "Ask again once this auction, transfer or waiting deal is settled.";
  if (give.cards.length + take.cards.length === 0)
    return "I am no bank. I neither lend money nor give it away.";
  const [best] = atBestPrice(
    negotiation(table, from, to),
    give.cards,
    take.cards,
  );
  if (!best)
    return "I want more for that than all your cash. Add a card that I need, or ask for less.";
  const [asked, paid] = [best.move.give.cash, best.move.take.cash];
  if (asked > 0) return `Pay me ${pounds(asked)} for that, and I will sign.`;
  return `I would pay ${paid > 0 ? pounds(paid) : "nothing"} for that, and no more.`;
}

/**
 * Accepts what serves it, counters if some price suits both sides, and declines the rest. Another
 * computer never counters such a price, so two of them cannot haggle for ever.
 */
export function answer(
  table: Tabletop,
  offer: Offer,
  mayCounter: boolean,
): Move {
  const { id, from, to, give, take } = offer;
  if (isRisky(table, offer)) return { type: "decline", offer: id };
  const { recipient } = advantages(
    negotiation(table, from, to),
    give.cards,
    take.cards,
    give.cash - take.cash,
  );
  if (recipient > WORTH_TAKING) return { type: "accept", offer: id };
  const [counter] =
    mayCounter && partnersFor(table, to).includes(from)
      ? atBestPrice(negotiation(table, to, from), take.cards, give.cards)
      : [];
  if (counter === undefined || counter.advantage <= WORTH_TAKING)
    return { type: "decline", offer: id };
  return {
    type: "counter",
    offer: id,
    give: counter.move.give,
    take: counter.move.take,
  };
}

/** Whether the recipient has played a whole turn since the offer was made, or never will. */
function hasHadTime(table: Tabletop, { from, to }: Offer): boolean {
  const recipient = ownerAt(table, to);
  const { offeredOn } = ownerAt(table, from);
  return hasFinished(table, recipient)
    ? table.turn > offeredOn
    : recipient.rolledOn >= offeredOn && table.turn > recipient.rolledOn;
}

function isRegretted(
  table: Tabletop,
  { from, to, give, take }: Offer,
): boolean {
  const paid = give.cash - take.cash;
  return (
    advantages(negotiation(table, from, to), give.cards, take.cards, paid)
      .proposer < 0
  );
}

function shouldWithdraw(table: Tabletop, offer: Offer): boolean {
  const { from, to, take } = offer;
  if (table.mover === to && mayBeTakenBack(table, from, take.cards))
    return true;
  const mayGo = hasHadTime(table, offer) || paydaysOf(table, from).length === 0;
  return mayGo && isRegretted(table, offer);
}

/** Takes back an offer that no longer serves, once there has been time to answer it. */
export function withdrawalOfBadOffer(table: Tabletop, seat: Seat): Move | null {
  const bad = table.offers.find(
    (offer) => offer.from === seat && shouldWithdraw(table, offer),
  );
  return bad ? { type: "withdraw", offer: bad.id } : null;
}
