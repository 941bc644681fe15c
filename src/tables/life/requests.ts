import { ok, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { listOf, nameOf, type Text, timeOf } from "../../engine/text.ts";
import type { Change } from "../change.ts";
import { HOUR, MINUTE } from "../clocks/clock.ts";
import { isLive, writePace } from "../clocks/durations.ts";
import { isAsleep } from "../clocks/waits.ts";
import {
  awaitedSeats,
  GAME_OVER,
  NOT_STARTED,
  playerIn,
  seatInPlay,
  seatOf,
  userIdsAt,
} from "../seating.ts";
import { notify } from "../telling/notices.ts";
import { mayVoteStandIn, returnToSeat } from "./away.ts";
import { closeTable } from "./ending.ts";
import { asHost } from "./lobby.ts";
import { carryOut, propose, vote } from "./motions.ts";
import { pauseReason, resume } from "./pausing.ts";
import { leave } from "./succession.ts";

// What people ask of a table, and whether they can have it outright or must put it to a vote.

export interface Asker {
  readonly userId: string;
  readonly moderator: boolean;
}

/** The seat of a player who is asking for something, and so is evidently back. */
export function seatOfAsker(change: Change, userId: string): Result<Seat> {
  const seat = seatInPlay(change.table, userId);
  if (seat.ok) returnToSeat(change, seat.value);
  return seat;
}

/** Resumes first, since coming back would wake an interrupted table and leave nothing to resume. */
export function askToResume(
  change: Change,
  userId: string,
  channelId: string,
): Result<null> {
  const seat = seatInPlay(change.table, userId);
  if (!seat.ok) return seat;
  const resumed = resume(change, seat.value, channelId);
  if (resumed.ok) returnToSeat(change, seat.value);
  return resumed;
}

export function castVote(
  change: Change,
  userId: string,
  motionId: number,
  aye: boolean,
): Result<Text> {
  const isOpen = (): boolean =>
    change.table.motions.some(({ id }) => id === motionId);
  const wasOpen = isOpen();
  const seat = seatOfAsker(change, userId);
  if (!seat.ok) return seat;
  return wasOpen && !isOpen()
    ? ok(
        "You are back, so the vote on your seat is dropped. /game leave gives it up.",
      )
    : vote(change, seat.value, motionId, aye);
}

export function askToEnd(
  change: Change,
  { userId, moderator }: Asker,
): Result<Text> {
  const { table } = change;
  if (table.status === "over") return refuse(GAME_OVER);
  if (moderator || userIdsAt(table).length === 0) {
    closeTable(
      change,
      moderator
        ? "A moderator has ended this game."
        : "This empty table has been cleared.",
    );
    return ok("The game is ended.");
  }
  if (table.status === "lobby") {
    const allowed = asHost(table, userId);
    if (!allowed.ok) return allowed;
    closeTable(change, "The host has closed the lobby.");
    return ok("The lobby is closed.");
  }
  if (seatOf(table, userId) === null) {
    return refuse(
      "Only its players, or a member with Manage Messages, can end this game.",
    );
  }
  const seat = seatOfAsker(change, userId);
  return seat.ok ? propose(change, seat.value, { kind: "end" }) : seat;
}

/** No vote can be held where nothing can be posted. The host ends the game, and anybody else leaves it. */
export function abandonStranded(change: Change, userId: string): Result<Text> {
  const { table } = change;
  if (table.paused !== "unreachable" || seatOf(table, userId) === null) {
    return refuse(
      "That table isn't one of yours that has lost its channel. /games shows how yours stand.",
    );
  }
  if (table.hostId === userId)
    closeTable(change, "The host has ended this game.");
  else leave(change, userId);
  return ok(
    table.status === "over" ? "The game is ended." : "You have left the table.",
  );
}

export function askForPace(
  change: Change,
  userId: string,
  turnMs: number | null,
): Result<Text> {
  const { table } = change;
  if (table.status === "lobby") {
    const allowed = asHost(table, userId);
    if (!allowed.ok) return allowed;
    table.turnMs = turnMs;
    change.show("edit");
    return ok(`This table will play with ${writePace(turnMs)}.`);
  }
  const seat = seatOfAsker(change, userId);
  if (!seat.ok) return seat;
  if (turnMs === table.turnMs)
    return refuse(`This table has ${writePace(turnMs)} already.`);
  return propose(change, seat.value, { kind: "pace", turnMs });
}

export function askToReplace(
  change: Change,
  { userId, moderator }: Asker,
  seat: Seat,
  newcomerId: string | null,
): Result<Text> {
  const { table } = change;
  if (table.status !== "playing")
    return refuse(table.status === "lobby" ? NOT_STARTED : GAME_OVER);
  const player = playerIn(table, seat);
  if (newcomerId !== null && seatOf(table, newcomerId) !== null) {
    return refuse(
      "They have a seat here already. Name somebody who isn't playing.",
    );
  }
  if (newcomerId === null && player.userId === null) {
    return refuse(
      "The computer has that seat already. Name a newcomer to take it.",
    );
  }
  const proposal = { kind: "replace", seat, newcomerId } as const;
  const unattended =
    player.computer !== null &&
    !player.away &&
    (table.hostId ?? userId) === userId;
  // A moderator can unblock a table, but gains no hand by it and no edge over a rival.
  const umpire =
    moderator && newcomerId === null && seatOf(table, userId) === null;
  if (umpire) change.tell("A moderator has stepped in.");
  if (umpire || player.userId === userId || unattended) {
    carryOut(change, proposal);
    return ok(
      newcomerId
        ? "They are invited. The seat is theirs once they accept."
        : "The computer has the seat.",
    );
  }
  const asker = seatOfAsker(change, userId);
  if (!asker.ok) return asker;
  if (!player.away) return propose(change, asker.value, proposal);
  return mayVoteStandIn(player, change.now)
    ? propose(change, asker.value, { kind: "standIn", seat })
    : refuse(
        `${nameOf(seat)} is away and keeps their seat. After three days you can vote in a stand-in.`,
      );
}

export function nudge(change: Change, by: Seat): Result<Text> {
  const { table, now } = change;
  if (table.paused) return refuse(pauseReason(table.paused));
  const awaited = awaitedSeats(table).filter((seat) => seat !== by);
  if (awaited.length === 0)
    return refuse(
      "The table is waiting for nobody else. /play shows your move.",
    );
  const reachable = awaited.filter(
    (seat) =>
      !playerIn(table, seat).away &&
      !isAsleep(table, playerIn(table, seat), now),
  );
  if (reachable.length === 0) {
    return refuse(
      "They are away or in their quiet hours. I'll call them when they are back.",
    );
  }
  const allowedAt =
    (table.nudgedAt ?? -Infinity) + (isLive(table.turnMs) ? MINUTE : 4 * HOUR);
  if (now < allowedAt)
    return refuse(
      `This table was nudged lately. You can nudge again ${timeOf(allowedAt)}.`,
    );
  table.nudgedAt = now;
  for (const seat of reachable) {
    notify(
      change,
      seat,
      `👉 ${nameOf(by)} drums their fingers. The table is waiting for you.`,
      { kind: "turn" },
    );
  }
  return ok(`Nudged ${listOf(reachable.map(nameOf))}.`);
}
