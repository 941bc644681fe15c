import type { Game } from "../../engine/game.ts";
import type { Promised, Term } from "../../engine/pledges.ts";
import { required } from "../../engine/result.ts";
import type { GameEvent } from "../../engine/rules.ts";
import type { Seat } from "../../engine/seat.ts";
import { nameOf, type Text } from "../../engine/text.ts";
import type { Change } from "../change.ts";
import { type Hosted, viewOf } from "../seating.ts";
import type { Table } from "../table.ts";
import type { Deal, Pledge } from "./deal.ts";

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

/** Tells of a deal to those who may know of it. */
export function tellParties(change: Change, deal: Deal, text: Text): void {
  if (deal.secret && deal.to !== null)
    change.whisper([deal.from, deal.to], `🤫 ${text}`);
  else change.tell(text);
}

/** What the seat has promised and not yet been judged on. */
export function promisesOf(table: Table, seat: Seat): Promised[] {
  return table.deals
    .flatMap((deal) => (deal.agreed ? sidesOf(deal) : []))
    .filter(
      ({ promised, pledge }) => promised.by === seat && pledge.verdict === null,
    )
    .map(({ promised }) => promised);
}

export function warningsFor(hosted: Hosted, seat: Seat, move: unknown): Text[] {
  return promisesOf(hosted.table, seat)
    .map((promised) => termOf(hosted.game, promised))
    .filter((term) => term.brokenBy(viewOf(hosted, seat), move))
    .map(
      (term) =>
        `⚠️ **This would break your word:** ${nameOf(seat)} promised to ${term.words}.`,
    );
}

/** Any rival will do as the taker, to learn which occasions an open offer is about. */
function offeredSides(deal: Deal): Side[] {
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
export function isHaggling(
  { table, game }: Hosted,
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

const TOLD = {
  kept: (by: Text, words: Text): Text =>
    `🤝 ${by} **kept** their word to ${words}.`,
  broken: (by: Text, words: Text): Text =>
    `🗡️ ${by} **broke** their word to ${words}.`,
  defaulted: (by: Text, words: Text): Text =>
    `⌛ ${by} **defaulted** on their word to ${words}.`,
  moot: (by: Text, words: Text): Text =>
    `${by}'s promise to ${words} was never put to the test.`,
};

function judgeSide(
  change: Change,
  deal: Deal,
  side: Side,
  events: readonly GameEvent[],
  entry: number,
): void {
  const { promised, pledge } = side;
  const term = termOf(change.game, promised);
  const [verdict] = events.flatMap((event) => term.judge(event) ?? []);
  if (!verdict) return;
  const is = verdict === "broken" && pledge.missed ? "defaulted" : verdict;
  pledge.verdict = { is, entry };
  tellParties(change, deal, TOLD[is](nameOf(promised.by), term.words));
}

/** Judges promises by public events alone, so that a verdict can never be early. */
export function judgeDeals(
  change: Change,
  events: readonly GameEvent[],
  entry: number,
): void {
  const { table, game } = change;
  for (const deal of table.deals) {
    if (deal.agreed) {
      for (const side of sidesOf(deal)) {
        if (side.pledge.verdict === null)
          judgeSide(change, deal, side, events, entry);
      }
      continue;
    }
    const terms = offeredSides(deal).map(({ promised }) =>
      termOf(game, promised),
    );
    if (
      terms.some((term) => events.some((event) => term.judge(event) !== null))
    ) {
      table.deals = table.deals.filter((other) => other !== deal);
      tellParties(
        change,
        deal,
        `An offer from ${nameOf(deal.from)} lapses: its moment has passed.`,
      );
    }
  }
}

/**
 * Notes, before a move is made, whether the clock is making it against the seat's word. The
 * verdict may come only with somebody else's later move, as when the last envelope is decided.
 */
export function noteDefaults(
  hosted: Hosted,
  seat: Seat,
  move: unknown,
  byClock: boolean,
): void {
  for (const { promised, pledge } of hosted.table.deals.flatMap((deal) =>
    deal.agreed ? sidesOf(deal) : [],
  )) {
    if (promised.by !== seat || pledge.verdict !== null) continue;
    if (termOf(hosted.game, promised).brokenBy(viewOf(hosted, seat), move))
      pledge.missed = byClock;
  }
}

export function reopenVerdicts(table: Table, undoneEntry: number): void {
  for (const { pledge } of table.deals.flatMap((deal) => sidesOf(deal))) {
    if (pledge.verdict?.entry === undoneEntry) pledge.verdict = null;
  }
}
