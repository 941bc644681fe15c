import type { Game } from "../../engine/game.ts";
import type { Promised, PromiseType } from "../../engine/promises.ts";
import { required } from "../../engine/result.ts";
import type { GameEvent } from "../../engine/rules.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Deal, StoredPromise } from "./deal.ts";
import { wasAmong } from "./holders.ts";
import { isInOwnWords, ownWordsType } from "./own-words.ts";
import {
  isComputer,
  type LoadedTable,
  playerIn,
  seatsWhere,
  viewOf,
} from "./seats.ts";
import type { Table } from "./table.ts";

// Who is party to a deal, and what each owes.

/** One promise in a deal. A `demand` is what a threat asks for: nobody has promised it. */
export interface Term {
  readonly promised: Promised;
  readonly stored: StoredPromise;
  readonly role: "promise" | "threat" | "demand";
}

function termOf(
  by: Seat,
  to: Seat | null,
  stored: StoredPromise,
  role: Term["role"],
): Term {
  const paid = stored.payments.reduce((total, { sum }) => total + sum, 0);
  const promised = { by, to, code: stored.code, ...(paid > 0 && { paid }) };
  return { promised, stored, role };
}

/** `taker` stands in for the other party to an offer that is open to the whole table. */
export function termsOf(deal: Deal, taker: Seat | null = deal.to): Term[] {
  const { from, to, toTable, gives, wants } = deal;
  const isThreat = deal.kind === "threat";
  const given = gives.map((stored) =>
    termOf(from, toTable ? null : to, stored, isThreat ? "threat" : "promise"),
  );
  if (taker === null) return given;
  const wanted = wants.map((stored) =>
    termOf(taker, from, stored, isThreat ? "demand" : "promise"),
  );
  return [...given, ...wanted];
}

export function codesOf(side: readonly StoredPromise[]): string[] {
  return side.map(({ code }) => code);
}

export function isDefied({ wants }: Deal): boolean {
  return wants.some(({ verdict }) => verdict?.is === "broken");
}

/** Agreed, and not yet judged. A threat with demands waits until one of them is defied. */
export function termsInForce(deal: Deal): Term[] {
  const waits = deal.wants.length > 0 && !isDefied(deal);
  return (deal.agreed ? termsOf(deal) : []).filter(
    ({ stored, role }) =>
      stored.verdict === null && !(role === "threat" && waits),
  );
}

/** A promise or a threat, with its verdict. */
export interface Judged extends Term {
  readonly deal: Deal;
  readonly verdict: NonNullable<StoredPromise["verdict"]>;
}

export function judgedIn(deals: readonly Deal[]): Judged[] {
  return deals.flatMap((deal) =>
    termsOf(deal).flatMap(({ promised, stored, role }) => {
      const { verdict } = stored;
      return verdict && role !== "demand"
        ? { promised, stored, role, deal, verdict }
        : [];
    }),
  );
}

export function typeOfPromise(
  game: Game,
  promised: Promised,
): PromiseType<unknown, unknown, GameEvent> {
  if (isInOwnWords(promised.code)) return ownWordsType(promised.code);
  return required(game.promises, "promises of the game's").read(promised);
}

/** What the seat has said that it will do, and has not yet been judged on. */
export function termsOwed(table: Table, seat: Seat): Term[] {
  return table.deals
    .flatMap(termsInForce)
    .filter(({ promised, role }) => promised.by === seat && role !== "demand");
}

/** What the seat still owes of the game's own terms. */
export function promisesOf(table: Table, seat: Seat): Promised[] {
  return termsOwed(table, seat)
    .map(({ promised }) => promised)
    .filter(({ code }) => !isInOwnWords(code));
}

/** Any rival will do as the taker, to learn what an open offer is about. */
export function offeredTerms(deal: Deal): Term[] {
  return termsOf(deal, deal.to ?? (deal.from === 0 ? 1 : 0));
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
  return offeredTerms(deal).some(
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

/** Whether an unanswered offer stops orders and premoves. Who is awaited would betray a secret one, and a computer's may be ignored. */
export function holdsUpPlay(table: Table, { secret, from }: Deal): boolean {
  return !secret && !isComputer(table, from);
}

export function answerersOf(table: Table, deal: Deal): Seat[] {
  return seatsWhere(table, (_, seat) => mayAnswer(deal, seat));
}

/** The deal that goes with the trade which this move accepts. A counter takes it along, turned round. */
export function dealCarriedBy(
  loaded: LoadedTable,
  seat: Seat,
  move: unknown,
): Deal | undefined {
  const { table, game } = loaded;
  const carriedBy = (id: number | null = null): Deal | undefined =>
    table.deals.find(
      ({ trade, agreed }) => !agreed && id !== null && trade === id,
    );
  const offered = game.trades?.offeredBy(viewOf(loaded, seat), move);
  if (!offered) return carriedBy(game.trades?.acceptedBy(move));
  const deal = carriedBy(offered.counters);
  return (
    deal && {
      ...deal,
      trade: offered.id,
      from: seat,
      to: offered.to,
      gives: deal.wants,
      wants: deal.gives,
    }
  );
}

export function isJudgingOpen({ status, judgingUntil }: Table): boolean {
  return status === "playing" || judgingUntil !== null;
}

/** The promise in own words that the seat's holder has yet to judge. One to the table is for any rival who heard it made. */
export function termToJudge(
  table: Table,
  deal: Deal,
  seat: Seat,
): Term | undefined {
  const parties =
    deal.to === null ? [...table.players.keys()] : [deal.from, deal.to];
  if (!isJudgingOpen(table) || !wasAmong(table, seat, parties, deal.entry))
    return;
  return termsInForce(deal).find(
    ({ promised: { by, code } }) => isInOwnWords(code) && by !== seat,
  );
}

/** The promise in own words that the seat's holder made, and that was judged broken. */
export function termToDispute(
  table: Table,
  deal: Deal,
  seat: Seat,
): Term | undefined {
  if (!isJudgingOpen(table) || !wasAmong(table, seat, [seat], deal.entry))
    return;
  return judgedIn([deal]).find(
    ({ promised: { by, code }, verdict }) =>
      by === seat && isInOwnWords(code) && verdict.is === "broken",
  );
}

export function rivalsOf(table: Table, seat: Seat): Seat[] {
  return seatsWhere(table, (_, other) => other !== seat);
}
