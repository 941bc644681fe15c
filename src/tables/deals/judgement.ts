import type { GameEvent } from "../../engine/rules.ts";
import type { Seat } from "../../engine/seat.ts";
import { nameOf, type Text } from "../../engine/text.ts";
import type { Change } from "../change.ts";
import { type Hosted, viewOf } from "../seating.ts";
import type { Table } from "../table.ts";
import type { Deal } from "./deal.ts";
import {
  offeredSides,
  promisesOf,
  type Side,
  sidesOf,
  sidesOwed,
  tellParties,
  termOf,
} from "./parties.ts";

export function warningsFor(hosted: Hosted, seat: Seat, move: unknown): Text[] {
  return promisesOf(hosted.table, seat)
    .map((promised) => termOf(hosted.game, promised))
    .filter((term) => term.brokenBy(viewOf(hosted, seat), move))
    .map(
      (term) =>
        `⚠️ **This would break your word:** ${nameOf(seat)} promised to ${term.words}.`,
    );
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
  for (const { promised, pledge } of sidesOwed(hosted.table, seat)) {
    if (termOf(hosted.game, promised).brokenBy(viewOf(hosted, seat), move))
      pledge.missed = byClock;
  }
}

export function reopenVerdicts(table: Table, undoneEntry: number): void {
  for (const { pledge } of table.deals.flatMap((deal) => sidesOf(deal))) {
    if (pledge.verdict?.entry === undoneEntry) pledge.verdict = null;
  }
}
