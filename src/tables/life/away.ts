import { done, ok, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { nameOf, timeOf } from "../../engine/text.ts";
import type { Change } from "../change.ts";
import { DAY, HOUR } from "../clocks/clock.ts";
import { LIMITS } from "../limits.ts";
import { playerIn } from "../seating.ts";
import type { Player } from "../table.ts";
import { carryOut, propose, votersOn } from "./motions.ts";

const PATIENCE_MS = 3 * DAY;

/** Returns when they are due back here, which is sooner than asked if their days run out. */
export function goAway(change: Change, seat: Seat, ms: number): Result<number> {
  const player = playerIn(change.table, seat);
  const since = player.away?.since ?? change.now;
  const latest = since + LIMITS.awayDays * DAY - player.awayUsed;
  if (latest - change.now < HOUR)
    return refuse(`You have used your ${LIMITS.awayDays} days away here.`);
  const until = Math.min(change.now + ms, latest);
  player.away = { since, until, voteCalled: player.away?.voteCalled ?? false };
  change.tell(
    `🏝️ ${nameOf(seat)} is away, and due back ${timeOf(until)}. Their clock stands still.`,
  );
  change.show("fresh");
  return ok(until);
}

export function askForStandIn(change: Change, seat: Seat): Result<null> {
  const player = playerIn(change.table, seat);
  if (!player.away) return refuse("You aren't away from this table.");
  if (player.computer === null) carryOut(change, { kind: "standIn", seat });
  return done;
}

/** Ends a holiday, and any stand-in's turn with it. */
export function comeBack(change: Change, seat: Seat): void {
  const { table, now } = change;
  const player = playerIn(table, seat);
  if (!player.away && player.computer === null) return;
  if (player.away)
    player.awayUsed += Math.min(now, player.away.until) - player.away.since;
  player.away = null;
  player.computer = null;
  player.missedTurns = 0;
  table.motions = table.motions.filter(
    ({ proposal }) => !("seat" in proposal && proposal.seat === seat),
  );
  table.invitations = table.invitations.filter(
    (invitation) => invitation.seat !== seat,
  );
  change.tell(`👋 ${nameOf(seat)} is back.`);
}

/** Takes back a minded seat, and wakes an interrupted table. A look from the beach ends no holiday. */
export function returnToSeat(change: Change, seat: Seat): void {
  if (!playerIn(change.table, seat).away) comeBack(change, seat);
  if (change.table.paused === "interrupted") {
    change.table.paused = null;
    change.show("fresh");
  }
}

function voteDueAt({ away, computer }: Player): number {
  return away && !away.voteCalled && computer === null
    ? away.since + PATIENCE_MS
    : Infinity;
}

export function awayAlarm(player: Player): number | null {
  return player.away && Math.min(player.away.until, voteDueAt(player));
}

export function ringAway(change: Change, seat: Seat): void {
  const player = playerIn(change.table, seat);
  if (!player.away) return;
  if (change.now >= player.away.until) {
    comeBack(change, seat);
  } else if (change.now >= voteDueAt(player)) {
    player.away.voteCalled = true;
    const proposal = { kind: "standIn", seat } as const;
    if (votersOn(change.table, proposal).length > 0)
      propose(change, null, proposal);
  }
}

export function mayVoteStandIn(
  { away, computer }: Player,
  now: number,
): boolean {
  return away !== null && computer === null && now >= away.since + PATIENCE_MS;
}
