import type { Game } from "../../engine/game.ts";
import type { Promised, PromiseType } from "../../engine/promises.ts";
import { required } from "../../engine/result.ts";
import type { GameEvent } from "../../engine/rules.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Deal, StoredPromise } from "./deal.ts";
import { wasAmong } from "./holders.ts";
import { isInOwnWords, ownWordsType } from "./own-words.ts";
import { type LoadedTable, playerIn, seatsWhere, viewOf } from "./seats.ts";
import type { Table } from "./table.ts";

// Who is party to a deal, and what each owes.

/** One side of a deal. */
export interface Side {
  readonly promised: Promised;
  readonly pledge: StoredPromise;
}

/** `taker` stands in for the other party to an offer that is open to the whole table. */
export function sidesOf(
  { from, to, toTable, gives, wants }: Deal,
  taker: Seat | null = to,
): Side[] {
  const sides: Side[] = [];
  if (gives)
    sides.push({
      promised: { by: from, to: toTable ? null : to, code: gives.code },
      pledge: gives,
    });
  if (wants && taker !== null)
    sides.push({
      promised: { by: taker, to: from, code: wants.code },
      pledge: wants,
    });
  return sides;
}

/** A promise with its verdict. */
export interface Judged {
  readonly deal: Deal;
  readonly promised: Promised;
  readonly verdict: NonNullable<StoredPromise["verdict"]>;
}

export function judgedIn(deals: readonly Deal[]): Judged[] {
  return deals.flatMap((deal) =>
    sidesOf(deal).flatMap(({ promised, pledge: { verdict } }) =>
      verdict ? { deal, promised, verdict } : [],
    ),
  );
}

export function typeOfPromise(
  game: Game,
  promised: Promised,
): PromiseType<unknown, unknown, GameEvent> {
  if (isInOwnWords(promised.code)) return ownWordsType(promised.code);
  return required(game.promises, "terms for pledges").read(promised);
}

/** The sides that the seat has agreed to and not yet been judged on. */
export function sidesOwed(table: Table, seat: Seat): Side[] {
  return table.deals
    .flatMap((deal) => (deal.agreed ? sidesOf(deal) : []))
    .filter(
      ({ promised, pledge }) => promised.by === seat && pledge.verdict === null,
    );
}

/** What the seat still owes of the game's own terms. */
export function promisesOf(table: Table, seat: Seat): Promised[] {
  return sidesOwed(table, seat)
    .map(({ promised }) => promised)
    .filter(({ code }) => !isInOwnWords(code));
}

/** Any rival will do as the taker, to learn which occasions an open offer is about. */
export function offeredSides(deal: Deal): Side[] {
  return sidesOf(deal, deal.to ?? (deal.from === 0 ? 1 : 0));
}

/** Unanswered, and not part of a trade. */
export function isOffer({ agreed, trade }: Deal): boolean {
  return !agreed && trade === null;
}

export function mayAnswer(deal: Deal, seat: Seat): boolean {
  return (
    isOffer(deal) &&
    deal.from !== seat &&
    (deal.to ?? seat) === seat &&
    !deal.declinedBy.includes(seat)
  );
}

export function isAbout(game: Game, deal: Deal, occasion: string): boolean {
  return offeredSides(deal).some(
    ({ promised }) => typeOfPromise(game, promised).occasion === occasion,
  );
}

/** Names the seat's next offer while it is drafted, and for good if it is secret. */
export function nextDealId(table: Table, seat: Seat): string {
  return `${seat}-${playerIn(table, seat).dealsIssued + 1}`;
}

export function offersTo(table: Table, seat: Seat): Deal[] {
  return table.deals.filter((deal) => mayAnswer(deal, seat));
}

export function offersBy(table: Table, seat: Seat): Deal[] {
  return table.deals.filter((deal) => isOffer(deal) && deal.from === seat);
}

export function answerersOf(table: Table, deal: Deal): Seat[] {
  return seatsWhere(table, (_, seat) => mayAnswer(deal, seat));
}

/** The promise in free words that the seat has yet to judge. Any rival may judge one that nobody accepted. */
export function sideToJudge(deal: Deal, seat: Seat): Side | undefined {
  const isParty = deal.from === seat || (deal.to ?? seat) === seat;
  return (deal.agreed && isParty ? sidesOf(deal) : []).find(
    ({ promised, pledge }) =>
      isInOwnWords(pledge.code) && !pledge.verdict && promised.by !== seat,
  );
}

/** The seat's promise in free words that was judged broken. One who took the seat later has no say. */
export function sideToDispute(
  table: Table,
  deal: Deal,
  seat: Seat,
): Side | undefined {
  return sidesOf(deal).find(
    ({ promised: { by }, pledge: { code, verdict } }) =>
      isInOwnWords(code) &&
      verdict?.is === "broken" &&
      wasAmong(table, seat, [by], verdict.entry),
  );
}

/** What `from` could give `to`, and ask of them. What is asked of the whole table must suit any one of them. */
export function termsBetween(
  loaded: LoadedTable,
  from: Seat,
  to: Seat | null,
): Record<"gives" | "wants", readonly string[]> {
  const view = viewOf(loaded, null);
  const list = (by: Seat, other: Seat | null): readonly string[] =>
    loaded.game.promises?.list(view, by, other) ?? [];
  const takers = to === null ? rivalsOf(loaded.table, from) : [to];
  const [first = [], ...others] = takers.map((seat) => list(seat, from));
  return {
    gives: list(from, to),
    wants: first.filter((code) => others.every((each) => each.includes(code))),
  };
}

export function rivalsOf(table: Table, seat: Seat): Seat[] {
  return seatsWhere(table, (_, other) => other !== seat);
}
