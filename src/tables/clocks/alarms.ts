import type { Seat } from "../../engine/seat.ts";
import { nameOf } from "../../engine/text.ts";
import type { Change } from "../change.ts";
import { awayAlarm, ringAway } from "../life/away.ts";
import { closeTable } from "../life/ending.ts";
import { closeMotions } from "../life/motions.ts";
import { retryChannel } from "../life/pausing.ts";
import { applyFallback } from "../play/moves.ts";
import { followOrder } from "../play/orders.ts";
import { awaitedOf } from "../play/questions.ts";
import { playerIn } from "../seating.ts";
import type { Table, Wait } from "../table.ts";
import { notify } from "../telling/notices.ts";
import { DAY, MINUTE, type Span } from "./clock.ts";
import { isLive } from "./durations.ts";
import {
  callAnew,
  giveBack,
  isMissable,
  nextCallAt,
  timeOutAt,
} from "./waits.ts";

const LOBBY_LIFE_MS = 7 * DAY;
const MISSED_TURNS_ALLOWED = 2;
const LONG_OUTAGE_MS = 10 * MINUTE;

/** When the table next needs attention that no person will prompt. */
export function nextAlarm(table: Table, now: number): number | null {
  if (table.status === "over") return null;
  const alarms = [
    table.status === "lobby" ? table.createdAt + LOBBY_LIFE_MS : null,
    table.thinking ? now : null,
    table.tellAt,
    table.retryAt,
    ...table.heldNotices.map(({ until }) => until),
    ...table.motions.map(({ closesAt }) => closesAt),
    ...table.players.flatMap((player) => [
      nextCallAt(table, player, now),
      timeOutAt(table, player),
      awayAlarm(player),
    ]),
  ].filter((alarm) => alarm !== null);
  return alarms.length > 0 ? Math.ceil(Math.min(...alarms)) : null;
}

function timeOut(change: Change, seat: Seat, wait: Wait): void {
  const player = playerIn(change.table, seat);
  player.wait = null;
  const overdue = awaitedOf(change, seat);
  // An offer suspends an order for the haggling. It must not be a way to defeat one.
  if (overdue && followOrder(change, seat, overdue)) return;
  if (isMissable(wait)) {
    player.missedTurns++;
    change.tell(
      `⌛ ${nameOf(seat)} ran out of time, so an assistant does something harmless.`,
    );
  }
  for (
    let decision = awaitedOf(change, seat);
    decision?.sitting === wait.sitting;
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
    notify(
      change,
      seat,
      "🤖 You have missed two turns, so the computer is minding your seat. Press Play to take it back.",
      { kind: "turn" },
    );
    player.computer = "normal";
    change.tell(
      `🤖 The computer minds ${nameOf(seat)}'s seat until they press Play.`,
    );
  }
}

/** Does whatever has fallen due. Calls and held notices go out as the change settles. */
export function ringAlarms(change: Change): void {
  const { table, now } = change;
  if (table.status === "lobby" && now >= table.createdAt + LOBBY_LIFE_MS) {
    closeTable(
      change,
      "Nobody started this game in a week, so the lobby has closed.",
    );
  }
  retryChannel(change);
  for (const [seat, player] of table.players.entries()) {
    if (table.status !== "playing") return;
    ringAway(change, seat);
    const deadline = timeOutAt(table, player);
    if (player.wait && deadline !== null && deadline <= now)
      timeOut(change, seat, player.wait);
  }
  closeMotions(change);
}

/** Gives back downtime. After a long one the old deadline means nothing, so everybody is called anew. */
export function creditOutages(change: Change, outages: readonly Span[]): void {
  const { table, now } = change;
  for (const outage of outages) {
    for (const player of table.players) giveBack(table, player, outage);
    for (const motion of table.motions)
      motion.closesAt += outage.to - outage.from;
  }
  table.creditedTo = now;
  if (
    table.turnMs === null ||
    outages.every(({ from, to }) => to - from <= LONG_OUTAGE_MS)
  )
    return;
  for (const player of table.players) callAnew(table, player, now);
  if (isLive(table.turnMs) && table.paused === null) {
    table.paused = "interrupted";
    change.show("fresh");
  }
}
