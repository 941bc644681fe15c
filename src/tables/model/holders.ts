import { required } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import {
  nameOf,
  replaceNames,
  type Text,
  verbatim,
} from "../../engine/text.ts";
import type { Line } from "./posts.ts";
import type { FormerHolder, Table } from "./table.ts";

/** A person's or a computer's time in one seat. It lasts to log entry `through`, or has not ended. */
export interface Holder extends Omit<FormerHolder, "through"> {
  readonly through: number | null;
}

export const FORGOTTEN_NAME = "A former player";

/** Everybody who has held a seat since the game began. Each seat's are in order. */
export function holdersOf({ formerHolders, players }: Table): Holder[] {
  return [
    ...formerHolders,
    ...players.map(({ name, userId }, seat) => ({
      seat,
      name,
      userId,
      isPerson: userId !== null,
      through: null,
    })),
  ];
}

export function hasHeldSeat(table: Table, userId: string): boolean {
  return holdersOf(table).some((holder) => holder.userId === userId);
}

/** Who held the seat at this entry of the log. */
export function holderAt(table: Table, seat: Seat, entry: number): Holder {
  const holder = holdersOf(table).find(
    (each) => each.seat === seat && entry <= (each.through ?? Infinity),
  );
  return required(holder, "holder of the seat");
}

/** A person is the same holder in every seat that they have had. */
export function isSameHolder(one: Holder, other: Holder): boolean {
  return one.userId === null
    ? one.seat === other.seat && one.through === other.through
    : one.userId === other.userId;
}

/** Each holder once, in the last seat that they had. */
export function distinctHolders(table: Table): Holder[] {
  return holdersOf(table).filter(
    (holder, _, all) =>
      all.findLast((other) => isSameHolder(holder, other)) === holder,
  );
}

/** Whether the seat's present holder was in one of `seats` at this entry of the log. */
export function wasAmong(
  table: Table,
  seat: Seat,
  seats: readonly Seat[],
  entry: number,
): boolean {
  const present = holderAt(table, seat, Infinity);
  return seats.some((each) =>
    isSameHolder(holderAt(table, each, entry), present),
  );
}

/** Whether the seat has changed hands since the table had this many former holders. */
export function hasChangedHands(
  table: Table,
  seat: Seat,
  since: number,
): boolean {
  return table.formerHolders
    .slice(since)
    .some((holder) => holder.seat === seat);
}

export function holderName({ seat, name, through }: Holder): Text {
  return through === null ? nameOf(seat) : verbatim(name);
}

/** The line's words, naming whoever held each seat at the time. */
export function textOf(table: Table, { text, entry }: Line): Text {
  return table.formerHolders.length === 0
    ? text
    : replaceNames(text, (seat) => holderName(holderAt(table, seat, entry)));
}
