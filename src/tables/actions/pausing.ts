import { done, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Change } from "../model/change.ts";
import { isLive } from "../model/durations.ts";
import { hasLostChannel, pauseReason } from "../model/pause.ts";
import { permissionsOf } from "../model/permissions.ts";
import { presentSeats } from "../model/seats.ts";
import type { Table } from "../model/table.ts";
import { DAY, HOUR } from "../model/time.ts";

/** A locked thread or a lost permission is often mended, and nobody may think to say so. */
const RETRY_AFTER = [HOUR, DAY, 7 * DAY];

export function pause(change: Change, by: Seat | null): Result<null> {
  if (change.table.pause) return refuse(pauseReason(change.table.pause));
  change.table.pause = { why: "asked" };
  change.emit({ type: "paused", by, why: "asked" });
  return done;
}

export function resume(change: Change, by: Seat | null): void {
  change.table.pause = null;
  change.emit({ type: "resumed", by });
}

/** In a tournament the autopilot plays on, or the last player could freeze a lead by going away. */
export function pauseIfDeserted(change: Change): void {
  const { table } = change;
  const playsOn =
    !permissionsOf(table).stopClockWhenAway &&
    table.players.some(({ away }) => away);
  const deserted = presentSeats(table).length === 0 && !playsOn;
  if (deserted && table.pause === null) {
    table.pause = { why: "deserted" };
    change.emit({ type: "paused", by: null, why: "deserted" });
  } else if (!deserted && table.pause?.why === "deserted") {
    resume(change, null);
  }
}

/** Pauses a game whose channel refuses its posts, after `retries` tries to get back in. */
export function loseChannel(change: Change, retries: number = 0): void {
  const { table, now } = change;
  if (hasLostChannel(table)) return;
  const delay = RETRY_AFTER[retries];
  table.pause = {
    why: "unreachable",
    retries,
    retryAt: delay === undefined ? null : now + delay,
    wasAsked: table.pause?.why === "asked",
  };
  change.emit({ type: "channelLost", retries });
}

export function retryAlarm({ pause }: Table): number | null {
  return pause?.why === "unreachable" ? pause.retryAt : null;
}

/** Acts as if the channel were back. If it is not, the next post finds that out. */
export function retryChannel(change: Change): void {
  const { table, now } = change;
  const { pause } = table;
  if (pause?.why !== "unreachable" || now < (pause.retryAt ?? Infinity)) return;
  if (pause.wasAsked) table.pause = { why: "asked" };
  // The players of a live game will not still be there an hour on.
  else table.pause = isLive(table.turnMs) ? { why: "interrupted" } : null;
  change.emit({ type: "channelRetried", retries: pause.retries + 1 });
}
