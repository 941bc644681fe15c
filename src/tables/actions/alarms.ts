import type { Seat } from "../../engine/seat.ts";
import type { Change } from "../model/change.ts";
import {
  isMissable,
  nextPingAt,
  pingAgain,
  refundOutage,
  timeOutAt,
} from "../model/clocks.ts";
import { isLive } from "../model/durations.ts";
import { awaitedOf } from "../model/questions.ts";
import { playerIn } from "../model/seats.ts";
import type { Table, TurnClock } from "../model/table.ts";
import { DAY, MINUTE, type Span } from "../model/time.ts";
import { awayAlarm, runAwayAlarm } from "./absence.ts";
import {
  archiveIfDue,
  closeTable,
  idleAlarm,
  refundIdleTime,
  runIdleAlarm,
} from "./ending.ts";
import { applyFallback } from "./moves.ts";
import { followOrder } from "./orders.ts";
import { retryAlarm, retryChannel } from "./pausing.ts";
import { recountVotes } from "./votes.ts";

const LOBBY_LIFE_MS = 7 * DAY;
const MISSED_TURNS_ALLOWED = 2;
export const LONG_OUTAGE_MS = 10 * MINUTE;

/** When the table next needs attention that no person will prompt. */
export function nextAlarm(table: Table, now: number): number | null {
  const alarms = [
    table.status === "lobby" ? table.createdAt + LOBBY_LIFE_MS : null,
    table.thinking ? now : null,
    table.tellAt,
    table.archiveAt,
    table.judgingUntil,
    retryAlarm(table),
    idleAlarm(table),
    ...table.invitations.map(({ closesAt }) => closesAt),
    ...table.heldNotices.map(({ until }) => until),
    ...table.motions.map(({ closesAt }) => closesAt),
    ...(table.status === "playing" ? table.players : []).flatMap((player) => [
      nextPingAt(table, player, now),
      timeOutAt(table, player),
      awayAlarm(player),
    ]),
  ].filter((alarm) => alarm !== null);
  return alarms.length > 0 ? Math.ceil(Math.min(...alarms)) : null;
}

function timeOut(change: Change, seat: Seat, wait: TurnClock): void {
  const player = playerIn(change.table, seat);
  player.wait = null;
  const overdue = awaitedOf(change, seat);
  // An open offer suspends an order, but only until the deadline.
  if (overdue && followOrder(change, seat, overdue)) return;
  if (isMissable(wait)) {
    player.missedTurns++;
    change.emit({ type: "timedOut", seat });
  }
  for (
    let decision = awaitedOf(change, seat);
    decision?.decisionGroup === wait.sitting;
    decision = awaitedOf(change, seat)
  ) {
    // What follows a hold or a brief step deserves a clock and warnings of its own.
    if (!isMissable(wait) && (decision.clock ?? "full") !== wait.clock) break;
    applyFallback(change, seat, decision);
  }
  if (
    player.missedTurns >= MISSED_TURNS_ALLOWED &&
    change.table.status === "playing"
  ) {
    player.computer = "normal";
    change.emit({ type: "autopilotStarted", seat, why: "missedTurns" });
  }
}

/** Does whatever has fallen due. Pings and held notices go out as the change settles. */
export function runDueAlarms(change: Change): void {
  const { table, now } = change;
  if (table.status === "lobby" && now >= table.createdAt + LOBBY_LIFE_MS) {
    closeTable(change, "lobbyExpired");
  }
  if (now >= (table.judgingUntil ?? Infinity)) table.judgingUntil = null;
  retryChannel(change);
  archiveIfDue(change);
  for (const [seat, player] of table.players.entries()) {
    if (table.status !== "playing") return;
    runAwayAlarm(change, seat);
    const deadline = timeOutAt(table, player);
    if (player.wait && deadline !== null && deadline <= now)
      timeOut(change, seat, player.wait);
  }
  table.invitations = table.invitations.filter(
    ({ closesAt }) => closesAt > now,
  );
  recountVotes(change);
  runIdleAlarm(change);
}

/** Gives back downtime. After a long one the old deadline means nothing, so everybody is pinged again. */
export function creditOutages(change: Change, outages: readonly Span[]): void {
  const { table, now } = change;
  for (const outage of outages) {
    refundIdleTime(table, outage);
    const lostMs = outage.to - outage.from;
    for (const player of table.players) {
      refundOutage(table, player, outage);
      if (!player.away) continue;
      player.away.since += lostMs;
      player.away.until += lostMs;
    }
    if (table.status === "lobby") table.createdAt += lostMs;
    for (const open of [...table.motions, ...table.invitations])
      open.closesAt += lostMs;
  }
  table.creditedTo = now;
  if (
    table.status === "lobby" ||
    table.turnMs === null ||
    outages.every(({ from, to }) => to - from <= LONG_OUTAGE_MS)
  )
    return;
  for (const player of table.players) pingAgain(table, player, now);
  if (isLive(table.turnMs) && table.pause === null) {
    table.pause = { why: "interrupted" };
    change.emit({ type: "paused", by: null, why: "interrupted" });
  }
}
