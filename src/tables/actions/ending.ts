import type { Change } from "../model/change.ts";
import type { CloseReason } from "../model/events.ts";
import { LIMITS } from "../model/limits.ts";
import { hasVanished, seatOf, userIdsAt, viewOf } from "../model/seats.ts";
import type { Table } from "../model/table.ts";
import { DAY, HOUR, MINUTE, type Span } from "../model/time.ts";
import { openJudging } from "./verdicts.ts";

/** Time for a few words, or a rematch. A later message opens the thread again by itself. */
const ARCHIVE_AFTER_MS = 15 * MINUTE;

export function closeTable(change: Change, why: CloseReason): void {
  const { table } = change;
  table.status = "over";
  table.pause = null;
  table.thinking = false;
  table.motions = [];
  table.invitations = [];
  table.deals = table.deals.filter(({ agreed }) => agreed);
  openJudging(change);
  if (table.play) table.play.recent = null;
  if (ownThreadsOf(table).length > 0)
    table.archiveAt = change.now + ARCHIVE_AFTER_MS;
  change.emit({ type: "tableClosed", why });
}

function ownThreadsOf({ inOwnThread, channelId, backrooms }: Table): string[] {
  const rooms = backrooms.map((room) => room.channelId);
  return inOwnThread ? [channelId, ...rooms] : rooms;
}

export function archiveIfDue(change: Change): void {
  const { table, now } = change;
  if (now < (table.archiveAt ?? Infinity)) return;
  table.archiveAt = null;
  change.emit({ type: "threadsDone", channelIds: ownThreadsOf(table) });
}

// A game that nobody plays closes in the end, so that it holds no channel for ever.

const WARNING_MS = 3 * DAY;
const IDLE_MS = LIMITS.idleDays * DAY;

/** Starts the count of idle time again if a player has done something. Time away is not counted. */
export function trackActivity({ table, actor, events, now }: Change): void {
  const awayUntil = table.players.map(({ away }) => away?.until ?? 0);
  const idleSince = Math.max(table.idleSince ?? now, ...awayUntil);
  // A mere look counts too, but is not worth a save each time.
  const isNews = events.length > 0 || now - idleSince > HOUR;
  const acted = actor !== null && seatOf(table, actor) !== null && isNews;
  table.idleSince = acted ? Math.max(now, ...awayUntil) : idleSince;
  if (acted) table.idleWarnedAt = null;
}

export function refundIdleTime(table: Table, { from, to }: Span): void {
  if (table.idleSince !== null)
    table.idleSince += Math.max(0, to - Math.max(from, table.idleSince));
  if (table.idleWarnedAt !== null) table.idleWarnedAt += to - from;
}

export function idleAlarm({
  status,
  idleSince,
  idleWarnedAt,
}: Table): number | null {
  if (status !== "playing" || idleSince === null) return null;
  return idleWarnedAt === null
    ? idleSince + IDLE_MS - WARNING_MS
    : idleWarnedAt + WARNING_MS;
}

export function runIdleAlarm(change: Change): void {
  const { table, now } = change;
  if (now < (idleAlarm(table) ?? Infinity)) return;
  if (table.idleWarnedAt !== null) {
    closeTable(change, "idle");
  } else {
    table.idleWarnedAt = now;
    change.emit({ type: "idleWarned", closesAt: now + WARNING_MS });
  }
}

/** Nobody can come back to a game in which every seat has gone to the computer, unless they are invited. */
export function closeIfAbandoned(change: Change): void {
  const { table } = change;
  if (
    table.status === "playing" &&
    userIdsAt(table).length === 0 &&
    table.invitations.length === 0
  )
    closeTable(change, "empty");
}

/** Keeps count of how much of the game is played with a seat deserted, which bears on its ratings. */
export function trackAbandonment(change: Change): void {
  const { table, game } = change;
  if (
    table.players.some(
      (player) => player.userId === null || hasVanished(player),
    )
  )
    table.abandonedOnTurn ??= game.rules.turns(viewOf(change, null));
  else table.abandonedOnTurn = null;
}
