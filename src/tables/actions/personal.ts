import { done, type Result } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Change } from "../model/change.ts";
import { stopClock } from "../model/clocks.ts";
import type { Person, PingSettings } from "../model/person.ts";
import { freeName, playerIn, seatOf } from "../model/seats.ts";
import type { Table } from "../model/table.ts";

// What belongs to a person, brought up to date at a table where they sit.

/** Whether the table knows them by a name that they no longer have. */
export function hasOldName(
  table: Table,
  person: Pick<Person, "userId" | "name">,
): boolean {
  const seat = table.status === "over" ? null : seatOf(table, person.userId);
  return (
    seat !== null && playerIn(table, seat).name !== freeName(table, person)
  );
}

/** Nothing is posted, or a new name would show when its owner had made a secret move. */
export function updateName(
  { table }: Change,
  person: Pick<Person, "userId" | "name">,
): Result<null> {
  const seat = hasOldName(table, person) ? seatOf(table, person.userId) : null;
  if (seat !== null) playerIn(table, seat).name = freeName(table, person);
  return done;
}

export function setPingSettings(
  { table, now }: Change,
  seat: Seat,
  settings: PingSettings,
): Result<null> {
  const player = playerIn(table, seat);
  stopClock(table, player, now);
  player.habits = settings;
  return done;
}
