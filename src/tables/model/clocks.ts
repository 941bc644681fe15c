import type { AwaitedDecision } from "../../engine/decision.ts";
import { isLive, isSlow } from "./durations.ts";
import {
  afterWakingTime,
  awakeAt,
  type QuietHours,
  wakingTime,
} from "./quiet-hours.ts";
import type { Player, Table, TurnClock } from "./table.ts";
import { DAY, MINUTE, type Span } from "./time.ts";

/** Without a clock, the gaps between reminders double from a day, and then they stop. */
const UNCLOCKED_REMINDERS = [1, 3, 7, 15].map((days) => days * DAY);

export function newTurnClock({
  decisionGroup,
  key,
  clock = "full",
}: AwaitedDecision): TurnClock {
  return {
    sitting: decisionGroup,
    key,
    clock,
    used: 0,
    runningSince: null,
    calledAt: null,
    calledBy: null,
    dmRefused: false,
  };
}

/** The hours in which this table leaves the player alone. */
export function quietHoursAt(
  table: Pick<Table, "turnMs">,
  { habits }: Pick<Player, "habits">,
): QuietHours | null {
  const { zone, quiet } = habits;
  return isSlow(table.turnMs) && zone && quiet ? { zone, ...quiet } : null;
}

export function isAsleep(table: Table, player: Player, now: number): boolean {
  return awakeAt(now, quietHoursAt(table, player)) > now;
}

/** The hours in which their clock stands still. A brief step's runs on, so that it holds nobody up all night. */
function stoppedHours(table: Table, player: Player): QuietHours | null {
  const runsAllNight = table.turnMs === null || player.wait?.clock === "brief";
  return runsAllNight ? null : quietHoursAt(table, player);
}

function allowance(turnMs: number, { clock }: TurnClock): number {
  const talks = isLive(turnMs) ? 5 * turnMs : turnMs;
  return {
    full: turnMs,
    talks,
    half: talks / 2,
    brief: Math.min(turnMs, 10 * MINUTE),
  }[clock];
}

/** Whether letting it run out is a missed turn, and so needs warnings first. */
export function isMissable({ clock }: TurnClock): boolean {
  return clock === "full" || clock === "talks";
}

function reminderMarks(turnMs: number | null, wait: TurnClock): number[] {
  if (turnMs === null) return UNCLOCKED_REMINDERS;
  if (!isMissable(wait)) return [];
  const whole = allowance(turnMs, wait);
  return isLive(turnMs) ? [whole / 2] : [whole / 2, whole - whole / 12];
}

/** How much of the clock will be used at the next reminder, if one is left. */
function nextMark(table: Table, wait: TurnClock): number | undefined {
  return reminderMarks(table.turnMs, wait).find(
    (mark) => mark > (wait.calledAt ?? wait.used),
  );
}

function whenUsed(table: Table, player: Player, mark: number): number | null {
  const { wait } = player;
  if (!wait || wait.runningSince === null) return null;
  return afterWakingTime(
    wait.runningSince,
    mark - wait.used,
    stoppedHours(table, player),
  );
}

/** When their time runs out, if their clock is running. */
export function deadlineOf(table: Table, player: Player): number | null {
  if (!player.wait || table.turnMs === null) return null;
  return whenUsed(table, player, allowance(table.turnMs, player.wait));
}

/** The deadline, once every warning of it has been given. */
export function timeOutAt(table: Table, player: Player): number | null {
  if (!player.wait || nextMark(table, player.wait) !== undefined) return null;
  return deadlineOf(table, player);
}

function isExcused(table: Table, player: Player): boolean {
  return table.pause !== null || player.away !== null;
}

/** When to mention or remind them next. Never in the past, and never in their quiet hours. */
export function nextPingAt(
  table: Table,
  player: Player,
  now: number,
): number | null {
  const { wait } = player;
  if (!wait || wait.calledBy !== null || isExcused(table, player)) return null;
  const quiet = quietHoursAt(table, player);
  if (wait.calledAt === null) return awakeAt(now, quiet);
  const mark = nextMark(table, wait);
  const due = mark === undefined ? null : whenUsed(table, player, mark);
  return due === null ? null : awakeAt(Math.max(due, now), quiet);
}

/** Banks the time used so far. Call it before changing anything that the clock depends on. */
export function stopClock(table: Table, player: Player, now: number): void {
  const { wait } = player;
  if (!wait || wait.runningSince === null) return;
  const used =
    wait.used +
    wakingTime(
      { from: wait.runningSince, to: now },
      stoppedHours(table, player),
    );
  // A late reminder costs the player nothing. Without a clock there is nothing to lose.
  wait.used =
    table.turnMs === null
      ? used
      : Math.min(used, nextMark(table, wait) ?? used);
  wait.runningSince = null;
}

/** A clock runs only while its player has been pinged, is not excused, and no reminder is overdue. */
export function runOrStopClock(
  table: Table,
  player: Player,
  now: number,
): void {
  const { wait } = player;
  if (!wait) return;
  if (isExcused(table, player)) {
    stopClock(table, player, now);
    wait.calledAt = null;
  } else if (wait.calledAt !== null && wait.calledBy === null) {
    wait.runningSince ??= now;
  }
}

export function refundOutage(table: Table, player: Player, outage: Span): void {
  const { wait } = player;
  if (!wait || wait.runningSince === null) return;
  const from = Math.max(outage.from, wait.runningSince);
  wait.used -= wakingTime({ from, to: outage.to }, stoppedHours(table, player));
}

/** Owes them a ping, and leaves them at least the time that the last reminder would. */
export function pingAgain(table: Table, player: Player, now: number): void {
  const { wait } = player;
  if (!wait) return;
  stopClock(table, player, now);
  wait.used = Math.min(
    wait.used,
    reminderMarks(table.turnMs, wait).at(-1) ?? 0,
  );
  wait.calledAt = null;
}

/** A copy of their turn clock, as if its clock were stopped now. */
export function stoppedTurnClock(
  table: Table,
  player: Player,
  now: number,
): TurnClock | null {
  const copy = {
    ...player,
    wait: player.wait && { ...player.wait, calledBy: null },
  };
  stopClock(table, copy, now);
  return copy.wait;
}

/** When a ping may next go to somebody. */
export function reachableAt(
  table: Table,
  person: Pick<Player, "habits"> & Partial<Player>,
  now: number,
): number {
  return awakeAt(
    Math.max(now, person.away?.until ?? now),
    quietHoursAt(table, person),
  );
}
