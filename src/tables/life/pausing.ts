import { done, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { nameOf, type Text } from "../../engine/text.ts";
import type { Change } from "../change.ts";
import { DAY, HOUR } from "../clocks/clock.ts";
import { isLive } from "../clocks/durations.ts";
import { presentSeats } from "../seating.ts";
import type { Table } from "../table.ts";
import { notify } from "../telling/notices.ts";

export function pauseReason(paused: NonNullable<Table["paused"]>): Text {
  return {
    asked: "This game is paused. Any player can carry on with /game resume.",
    deserted:
      "This game is paused, with nobody at the table. It carries on when a player is back.",
    interrupted:
      "This live game was interrupted, so it is paused. It carries on when a player presses Play.",
    unreachable:
      "This game is paused because I can't post in its channel. Once I can, use /game resume there, or move it from /games.",
  }[paused];
}

export function pause(change: Change, seat: Seat): Result<null> {
  if (change.table.paused) return refuse(pauseReason(change.table.paused));
  change.table.paused = "asked";
  change.tell(`⏸️ ${nameOf(seat)} pauses the game. The clocks stand still.`);
  change.show("fresh");
  return done;
}

/** A table that lost its channel carries on in whichever one it is resumed from. */
export function resume(
  change: Change,
  seat: Seat,
  channelId: string,
): Result<null> {
  const { table } = change;
  if (!table.paused)
    return refuse("This game isn't paused. /play shows where it stands.");
  if (table.channelId !== channelId) {
    if (table.paused !== "unreachable")
      return refuse("Resume this game in its own channel.");
    table.channelId = channelId;
    table.message = null;
  }
  table.paused = null;
  table.retries = 0;
  change.tell(`▶️ ${nameOf(seat)} resumes the game.`);
  change.show("fresh");
  return done;
}

export function pauseIfDeserted(change: Change): void {
  const { table } = change;
  const deserted = presentSeats(table).length === 0;
  if (deserted && table.paused === null) {
    table.paused = "deserted";
    change.tell("⏸️ Nobody is left at the table, so the game waits.");
    change.show("fresh");
  } else if (!deserted && table.paused === "deserted") {
    table.paused = null;
    change.show("fresh");
  }
}

/** A locked thread or a lost permission is often mended, and nobody may think to say so. */
const RETRY_AFTER = [HOUR, DAY, 7 * DAY];

/** Pauses a game that has lost its channel. */
export function strand({ table }: Change): void {
  if (table.paused !== "unreachable")
    table.staysPaused = table.paused === "asked";
  table.paused = "unreachable";
}

/** Plans the next try at a channel that refused the table, and tells whoever can be told. */
export function planRetry(change: Change): void {
  const { table, now } = change;
  if (change.mover !== null) table.retries = 0;
  const delay = RETRY_AFTER[table.retries];
  if (table.paused !== "unreachable" || delay === undefined) {
    table.retryAt = null;
  } else if (table.retryAt === null) {
    table.retryAt = now + delay;
    for (const seat of table.retries === 0 ? presentSeats(table) : []) {
      notify(change, seat, pauseReason("unreachable"), { kind: "turn" }, true);
    }
  }
}

export function retryChannel(change: Change): void {
  const { table, now } = change;
  if (table.retryAt === null || table.retryAt > now) return;
  table.retries++;
  table.retryAt = null;
  // Nobody is sitting at a live game an hour on.
  const unasked = isLive(table.turnMs) ? "interrupted" : null;
  table.paused = table.staysPaused ? "asked" : unasked;
  change.show("fresh");
}

/** An interrupted table takes a move, and is woken by it. */
export function takesMoves({ paused }: Table): boolean {
  return paused === null || paused === "interrupted";
}
