import { done, ok, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Change } from "../model/change.ts";
import { LIMITS } from "../model/limits.ts";
import { playerIn } from "../model/seats.ts";
import type { Player } from "../model/table.ts";
import { DAY, HOUR } from "../model/time.ts";
import { isAboutSeat, votersOn } from "../model/votes.ts";
import { resume } from "./pausing.ts";
import { carryOut, propose } from "./votes.ts";

const AUTOPILOT_VOTE_AFTER_MS = 3 * DAY;

/** Returns when they are due back here, which is sooner than asked if their days run out. */
export function goAway(change: Change, seat: Seat, ms: number): Result<number> {
  const player = playerIn(change.table, seat);
  const since = player.away?.since ?? change.now;
  const latest = since + LIMITS.awayDays * DAY - player.awayUsed;
  if (latest - change.now < HOUR)
    return refuse(`You have used your ${LIMITS.awayDays} days away here.`);
  const until = Math.min(change.now + ms, latest);
  player.away = { since, until, voteCalled: player.away?.voteCalled ?? false };
  change.emit(
    change.table.play
      ? { type: "wentAway", seat, until }
      : { type: "lobbyChanged" },
  );
  return ok(until);
}

export function askForAutopilot(change: Change, seat: Seat): Result<null> {
  const player = playerIn(change.table, seat);
  if (!change.table.play)
    return refuse("This game hasn't started, so there is nothing to play yet.");
  if (!player.away) return refuse("You aren't away from this table.");
  if (player.computer === null) carryOut(change, { kind: "standIn", seat });
  return done;
}

/** Ends their time away, and takes the seat back from the computer. */
export function comeBack(change: Change, seat: Seat): void {
  const { table, now } = change;
  const player = playerIn(table, seat);
  if (!player.away && player.computer === null) return;
  // Only somebody who had vanished undoes, by coming back, what the others did about it.
  const hadVanished = !player.away;
  if (player.away)
    player.awayUsed += Math.min(now, player.away.until) - player.away.since;
  player.away = null;
  player.computer = null;
  player.missedTurns = 0;
  table.motions = table.motions.filter(
    (vote) =>
      !isAboutSeat(vote, seat) ||
      (!hadVanished && vote.proposal.kind === "replace"),
  );
  if (hadVanished)
    table.invitations = table.invitations.filter(
      (invitation) => invitation.seat !== seat,
    );
  change.emit(
    table.play ? { type: "cameBack", seat } : { type: "lobbyChanged" },
  );
}

/** Takes a seat back from the autopilot, and resumes an interrupted table. Somebody who is away stays away. */
export function returnToSeat(change: Change, seat: Seat): void {
  if (!playerIn(change.table, seat).away) comeBack(change, seat);
  if (change.table.pause?.why === "interrupted") resume(change, null);
}

function voteDueAt({ away, computer }: Player): number {
  return away && !away.voteCalled && computer === null
    ? away.since + AUTOPILOT_VOTE_AFTER_MS
    : Infinity;
}

export function awayAlarm(player: Player): number | null {
  return player.away && Math.min(player.away.until, voteDueAt(player));
}

export function runAwayAlarm(change: Change, seat: Seat): void {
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

export function mayVoteForAutopilot(
  { away, computer }: Player,
  now: number,
): boolean {
  return (
    away !== null &&
    computer === null &&
    now >= away.since + AUTOPILOT_VOTE_AFTER_MS
  );
}
