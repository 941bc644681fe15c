import { done, ok, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { listOf, nameOf, type Text, timeOf } from "../../engine/text.ts";
import type { Change } from "../model/change.ts";
import { isAsleep } from "../model/clocks.ts";
import { isLive, writePace } from "../model/durations.ts";
import { hasHeldSeat } from "../model/holders.ts";
import { checkHost } from "../model/lobby.ts";
import { hasLostChannel, pauseReason } from "../model/pause.ts";
import { permissionsOf } from "../model/permissions.ts";
import type { Asker, NamedPerson } from "../model/person.ts";
import {
  awaitedSeats,
  GAME_OVER,
  membersOf,
  NOT_STARTED,
  playerIn,
  presentSeats,
  seatInPlay,
  seatOf,
} from "../model/seats.ts";
import { seatOnOffer } from "../model/stage.ts";
import { HOUR, MINUTE } from "../model/time.ts";
import { mayVoteForAutopilot, returnToSeat } from "./absence.ts";
import { closeTable } from "./ending.ts";
import { byOrganiser } from "./organising.ts";
import { pause, resume } from "./pausing.ts";
import { leave } from "./seats.ts";
import { carryOut, propose, voteOn } from "./votes.ts";

// What people ask of a table, and whether they can have it outright or must put it to a vote.

/** The seat of a player who is asking for something, and so is evidently back. */
export function seatOfAsker(change: Change, userId: string): Result<Seat> {
  const seat = seatInPlay(change.table, userId);
  if (seat.ok) returnToSeat(change, seat.value);
  return seat;
}

export function askToPause(change: Change, asker: Asker): Result<unknown> {
  const { table } = change;
  if (!permissionsOf(table).playersDecide)
    return table.pause
      ? refuse(pauseReason(table.pause))
      : byOrganiser(change, asker, () => pause(change, null));
  const seat = seatOfAsker(change, asker.userId);
  return seat.ok ? pause(change, seat.value) : seat;
}

/** A table that lost its channel carries on in whichever one it is resumed from. */
export function askToResume(
  change: Change,
  asker: Asker,
  channelId: string,
): Result<unknown> {
  const { table } = change;
  const isOnlooker =
    seatOf(table, asker.userId) === null && table.channelId === channelId;
  if (
    !permissionsOf(table).playersDecide &&
    table.pause &&
    (table.pause.why === "asked" || isOnlooker)
  )
    return byOrganiser(change, asker, () => resume(change, null));
  const seat = seatInPlay(table, asker.userId);
  if (!seat.ok) return seat;
  if (!table.pause)
    return refuse("This game isn't paused. /play shows where it stands.");
  if (table.channelId !== channelId) {
    if (!hasLostChannel(table))
      return refuse("Resume this game in its own channel.");
    table.channelId = channelId;
    table.message = null;
    table.inOwnThread = false;
  }
  resume(change, seat.value);
  returnToSeat(change, seat.value);
  return presentSeats(table).length > 0
    ? done
    : refuse(
        "You are away, and the computer has every seat, so there is nobody to play. /away for:back brings you back.",
      );
}

export function castVote(
  change: Change,
  userId: string,
  voteId: number,
  aye: boolean,
): Result<Text> {
  const isOpen = (): boolean =>
    change.table.motions.some(({ id }) => id === voteId);
  const wasOpen = isOpen();
  const seat = seatOfAsker(change, userId);
  if (!seat.ok) return seat;
  return wasOpen && !isOpen()
    ? ok(
        "You are back, so the vote on your seat is dropped. /game leave gives it up.",
      )
    : voteOn(change, seat.value, voteId, aye);
}

export function askToEnd(change: Change, asker: Asker): Result<Text> {
  const { table } = change;
  const { userId, moderator } = asker;
  if (table.status === "over") return refuse(GAME_OVER);
  const isNeutralModerator = moderator && !hasHeldSeat(table, userId);
  if (!permissionsOf(table).playersDecide && !isNeutralModerator)
    return byOrganiser(change, asker, () => closeTable(change, "organiser"));
  if (moderator || membersOf(table).length === 0) {
    closeTable(change, moderator ? "moderator" : "empty");
    return ok("The game is ended.");
  }
  if (table.status === "lobby") {
    const allowed = checkHost(table, userId);
    if (!allowed.ok) return allowed;
    closeTable(change, "host");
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
export function abandonLostTable(change: Change, userId: string): Result<Text> {
  const { table } = change;
  if (!hasLostChannel(table) || seatOf(table, userId) === null) {
    return refuse(
      "That table isn't one of yours that has lost its channel. /games shows how yours stand.",
    );
  }
  if (table.hostId === userId) closeTable(change, "host");
  else leave(change, userId);
  return ok(
    table.status === "over" ? "The game is ended." : "You have left the table.",
  );
}

export function askForPace(
  change: Change,
  asker: Asker,
  turnMs: number | null,
): Result<Text> {
  const { table } = change;
  const { userId } = asker;
  if (!permissionsOf(table).playersDecide)
    return byOrganiser(change, asker, () =>
      carryOut(change, { kind: "pace", turnMs }),
    );
  if (table.status === "lobby") {
    const allowed = checkHost(table, userId);
    if (!allowed.ok) return allowed;
    table.turnMs = turnMs;
    change.emit({ type: "lobbyChanged" });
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
  asker: Asker,
  seat: Seat,
  newcomer: NamedPerson | null,
): Result<Text> {
  const { table } = change;
  const { userId, moderator } = asker;
  const newcomerId = newcomer?.userId ?? null;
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
  const proposal = {
    kind: "replace",
    seat,
    newcomerId,
    ...(newcomer && { newcomerName: newcomer.name }),
  } as const;
  if (!permissionsOf(table).playersDecide)
    return byOrganiser(change, asker, () => carryOut(change, proposal));
  const unattended =
    player.computer !== null &&
    !player.away &&
    (table.hostId ?? userId) === userId;
  // A moderator can unblock a table, but gains no hand by it and no edge over a rival.
  const isNeutralModerator =
    moderator && newcomerId === null && seatOf(table, userId) === null;
  if (isNeutralModerator) change.emit({ type: "moderatorSteppedIn" });
  if (isNeutralModerator || player.userId === userId || unattended) {
    carryOut(change, proposal);
    return ok(
      newcomerId
        ? "They are invited. The seat is theirs once they accept."
        : "The computer has the seat.",
    );
  }
  const by = seatOfAsker(change, userId);
  if (!by.ok) return by;
  if (!player.away) return propose(change, by.value, proposal);
  return mayVoteForAutopilot(player, change.now)
    ? propose(change, by.value, { kind: "standIn", seat })
    : refuse(
        `${nameOf(seat)} is away and keeps their seat. After three days you can vote for the computer to play it.`,
      );
}

/** A stranger's request is put to the players. */
export function askForSeat(
  change: Change,
  { userId, name }: NamedPerson,
): Result<Text> {
  const { table } = change;
  if (seatOf(table, userId) !== null)
    return refuse("You have a seat there already.");
  if (table.barred.includes(userId))
    return refuse(
      "You have asked at that table already. Its players can still invite you.",
    );
  const seat = seatOnOffer(table);
  if (seat === undefined)
    return refuse(
      "That seat has been taken, or asked for. /tables shows what is free.",
    );
  table.barred.push(userId);
  table.askers.push(userId);
  propose(change, null, {
    kind: "replace",
    seat,
    newcomerId: userId,
    newcomerName: name,
  });
  return ok("I have asked its players. I'll ping you with their answer.");
}

/** However a stranger's request comes to an end, they hear of it: by an invitation, or else by this. */
export function answerAskers(change: Change): void {
  const { table } = change;
  const isPut = (userId: string): boolean =>
    table.motions.some(
      ({ proposal }) =>
        proposal.kind === "replace" && proposal.newcomerId === userId,
    );
  for (const userId of table.askers) {
    if (
      !isPut(userId) &&
      !table.invitations.some((open) => open.userId === userId)
    )
      change.emit({ type: "askRefused", userId });
  }
  table.askers = table.askers.filter(isPut);
}

export function nudge(change: Change, by: Seat): Result<Text> {
  const { table, now } = change;
  if (table.pause) return refuse(pauseReason(table.pause));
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
      "They are away or in their quiet hours. I'll ping them when they are back.",
    );
  }
  const allowedAt =
    (table.nudgedAt ?? -Infinity) + (isLive(table.turnMs) ? MINUTE : 4 * HOUR);
  if (now < allowedAt)
    return refuse(
      `This table was nudged lately. You can nudge again ${timeOf(allowedAt)}.`,
    );
  table.nudgedAt = now;
  change.emit({ type: "nudged", by, seats: reachable });
  return ok(`Nudged ${listOf(reachable.map(nameOf))}.`);
}

export function shareTable(change: Change): Result<null> {
  const { pause } = change.table;
  if (pause?.why === "unreachable") return refuse(pauseReason(pause));
  change.emit({ type: "tableShared" });
  return done;
}
