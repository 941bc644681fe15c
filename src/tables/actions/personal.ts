import { done, ok, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Change } from "../model/change.ts";
import { stopClock } from "../model/clocks.ts";
import { LIMITS } from "../model/limits.ts";
import { permissionsOf } from "../model/permissions.ts";
import type { NamedPerson, PingSettings } from "../model/person.ts";
import { freeName, playerIn, seatOf } from "../model/seats.ts";
import type { Table } from "../model/table.ts";

// What belongs to a person, brought up to date at a table where they sit.

/** Whether the table knows them by a name that they no longer have. */
export function hasOldName(table: Table, person: NamedPerson): boolean {
  const seat = table.status === "over" ? null : seatOf(table, person.userId);
  return (
    seat !== null && playerIn(table, seat).name !== freeName(table, person)
  );
}

/** Nothing is posted, or a new name would show when its owner had made a secret move. */
export function updateName(
  { table }: Change,
  person: NamedPerson,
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
  const { zone, quiet } = player.habits;
  player.habits =
    !permissionsOf(table).moveQuietHours && zone && quiet
      ? { ...settings, zone, quiet }
      : settings;
  return done;
}

/**
 * Returns their memo, having replaced it if `typed` is given. Blank text erases it. There is no
 * event, so nobody else can learn of it.
 */
export function keepMemo(
  { table }: Change,
  userId: string,
  typed: string | undefined,
): Result<string | null> {
  const seat = seatOf(table, userId);
  if (seat === null)
    return refuse("Notes are for players, and you have no seat at this table.");
  if (typed !== undefined && typed.length > LIMITS.noteLength)
    return refuse(
      `A note holds at most ${LIMITS.noteLength} characters, and that has ${typed.length}.`,
    );
  const player = playerIn(table, seat);
  if (typed !== undefined) player.note = typed.trim() || null;
  return ok(player.note);
}

/**
 * Notes that the seat's holder is about to be shown their panel. Its news stays until they next
 * act, and even then only what they have been shown goes.
 */
export function readNews(
  change: Change,
  seat: Seat,
): { seen: number; newsFrom: number } {
  const player = playerIn(change.table, seat);
  const hasActed = change.events.some(
    ({ type }) => type === "moveMade" || type === "moveUndone",
  );
  if (hasActed || player.newsFrom === null) player.newsFrom = player.seen;
  change.reader = seat;
  return { seen: player.seen, newsFrom: player.newsFrom };
}

/** After an act away from the panel, such as an offer: if they were up to date, their news begins after it. */
export function passOverOwnAct({ table, events }: Change, seat: Seat): void {
  const player = playerIn(table, seat);
  if (player.seen + events.length < table.entries) return;
  player.seen = table.entries;
  player.newsFrom = table.entries;
}
