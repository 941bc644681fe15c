import type { Game } from "../../engine/game.ts";
import type { Promised, Term } from "../../engine/pledges.ts";
import { required } from "../../engine/result.ts";
import type { GameEvent } from "../../engine/rules.ts";
import type { Seat } from "../../engine/seat.ts";
import { nameOf, type Text } from "../../engine/text.ts";
import type { Deal, Pledge } from "./deal.ts";
import { type LoadedTable, playerIn, seatsWhere, viewOf } from "./seats.ts";
import type { Table } from "./table.ts";

// Who is party to a deal, and what each owes.

/** One side of a deal. */
export interface Side {
  readonly promised: Promised;
  readonly pledge: Pledge;
}

/** `taker` stands in for the other party to an offer that is open to the whole table. */
export function sidesOf(
  { from, to, gives, wants }: Deal,
  taker: Seat | null = to,
): Side[] {
  const sides: Side[] = [];
  if (gives)
    sides.push({ promised: { by: from, to, code: gives.code }, pledge: gives });
  if (wants && taker !== null)
    sides.push({
      promised: { by: taker, to: from, code: wants.code },
      pledge: wants,
    });
  return sides;
}

export function termOf(
  game: Game,
  promised: Promised,
): Term<unknown, unknown, GameEvent> {
  return required(game.terms, "terms for pledges").read(promised);
}

/** The sides that the seat has agreed to and not yet been judged on. */
export function sidesOwed(table: Table, seat: Seat): Side[] {
  return table.deals
    .flatMap((deal) => (deal.agreed ? sidesOf(deal) : []))
    .filter(
      ({ promised, pledge }) => promised.by === seat && pledge.verdict === null,
    );
}

export function promisesOf(table: Table, seat: Seat): Promised[] {
  return sidesOwed(table, seat).map(({ promised }) => promised);
}

/** Any rival will do as the taker, to learn which occasions an open offer is about. */
export function offeredSides(deal: Deal): Side[] {
  return sidesOf(deal, deal.to ?? (deal.from === 0 ? 1 : 0));
}

export function mayAnswer(deal: Deal, seat: Seat): boolean {
  return (
    !deal.agreed &&
    deal.from !== seat &&
    (deal.to ?? seat) === seat &&
    !deal.declinedBy.includes(seat)
  );
}

/** Whether the seat is party to an unanswered offer about this occasion. */
export function hasOpenOfferAbout(
  { table, game }: LoadedTable,
  seat: Seat,
  occasion: string,
): boolean {
  return table.deals
    .filter(
      (deal) => mayAnswer(deal, seat) || (!deal.agreed && deal.from === seat),
    )
    .flatMap(offeredSides)
    .some(({ promised }) => termOf(game, promised).occasion === occasion);
}

/** Names the seat's next offer while it is drafted, and for good if it is secret. */
export function nextDealId(table: Table, seat: Seat): string {
  return `${seat}-${playerIn(table, seat).dealsIssued + 1}`;
}

export function offersTo(table: Table, seat: Seat): Deal[] {
  return table.deals.filter((deal) => mayAnswer(deal, seat));
}

export function offersBy(table: Table, seat: Seat): Deal[] {
  return table.deals.filter(({ agreed, from }) => !agreed && from === seat);
}

export function answerersOf(table: Table, deal: Deal): Seat[] {
  return seatsWhere(table, (_, seat) => mayAnswer(deal, seat));
}

export function warningsFor(
  loaded: LoadedTable,
  seat: Seat,
  move: unknown,
): Text[] {
  return promisesOf(loaded.table, seat)
    .map((promised) => termOf(loaded.game, promised))
    .filter((term) => term.brokenBy(viewOf(loaded, seat), move))
    .map(
      (term) =>
        `⚠️ **This would break your word:** ${nameOf(seat)} promised to ${term.words}.`,
    );
}
