import type { Seat } from "../../../engine/seat.ts";
import type { CardId } from "../content/cards.ts";
import { ownerAt } from "../rules/holdings.ts";
import { without } from "../rules/squads.ts";
import type { Tabletop } from "../state.ts";
import { appraise } from "./forecast.ts";
import { paydaysOf } from "./paydays.ts";

/** How much better off a seat would end up for getting some cards, giving others and gaining or losing cash. */
export type Interest = (
  gets: readonly CardId[],
  gives: readonly CardId[],
  cash: number,
) => number;

export function interestOf(table: Tabletop, seat: Seat): Interest {
  const owner = ownerAt(table, seat);
  const paydays = paydaysOf(table, seat);
  const now = appraise(table.box, owner, paydays);
  return (gets, gives, cash) =>
    appraise(
      table.box,
      {
        ...owner,
        cash: owner.cash + cash,
        loose: [...without(owner.loose, gives), ...gets],
      },
      paydays,
    ) - now;
}

/** What one rival's gain costs: all of it with two playing, less as the table grows. */
export function rivalry(table: Tabletop): number {
  return 1 / (table.owners.length - 1);
}

/** Best first. Each item is scored once. */
export function ranked<T>(
  items: readonly T[],
  score: (item: T) => number,
): T[] {
  return items
    .map((item) => ({ item, score: score(item) }))
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item);
}
