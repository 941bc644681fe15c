import type { Options } from "../../engine/options.ts";
import { done, ok, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import type { Change } from "../model/change.ts";
import { pingAgain } from "../model/clocks.ts";
import { isLive } from "../model/durations.ts";
import { hasHeldSeat } from "../model/holders.ts";
import { hasLostChannel } from "../model/pause.ts";
import { permissionsOf } from "../model/permissions.ts";
import type { Asker, Person } from "../model/person.ts";
import { emptySeats } from "../model/seats.ts";
import type { Table } from "../model/table.ts";
import { DAY, MINUTE } from "../model/time.ts";
import { join, seatComputers, setOptions } from "./lobby.ts";
import { startGame } from "./opening.ts";
import { resume } from "./pausing.ts";
import { invite, leave } from "./seats.ts";
import { carryOut } from "./votes.ts";

// What is different at the tables of a tournament, where a leader must gain nothing by stalling.

interface Fixture {
  readonly id: string;
  readonly name: string;
  readonly organiserId: string | null;
  readonly options: Options;
  readonly isPrivate: boolean;
}

/** Seats the people at an empty table and starts their game. */
export function startMatch(
  change: Change,
  { id, name, organiserId, options, isPrivate }: Fixture,
  people: readonly Person[],
): Result<null> {
  const { table, game } = change;
  const steps = [
    setOptions(change, options),
    ...people.map((person) => join(change, person)),
    seatComputers(change, game.lobby.minSeats - people.length),
    startGame(change),
  ];
  table.tournamentId = id;
  table.hostId = organiserId;
  table.inOwnThread = true;
  table.name = { typed: name, byId: organiserId };
  change.emit({ type: "matchStarted", isPrivate, isMoved: false });
  return steps.find((step) => !step.ok) ?? done;
}

/** Carries on in a new thread. */
export function moveMatch(
  change: Change,
  channelId: string,
  isPrivate: boolean,
): Result<null> {
  const { table, now } = change;
  Object.assign(table, { channelId, message: null, inOwnThread: true });
  if (hasLostChannel(table)) resume(change, null);
  for (const player of table.players) pingAgain(table, player, now);
  change.emit({ type: "matchStarted", isPrivate, isMoved: true });
  return done;
}

/** Takes away their seat, or the offer of one. */
export function turnOut(change: Change, userId: string): Result<null> {
  const { table } = change;
  table.invitations = table.invitations.filter(
    (open) => open.userId !== userId,
  );
  leave(change, userId);
  return done;
}

/** Whoever manages the server's events can act for the organiser. Nobody does either at a table where they have played. */
export function checkOrganiser(
  table: Table,
  { userId, managesEvents }: Asker,
): Result<null> {
  const isOrganiser = table.hostId === userId;
  if (!hasHeldSeat(table, userId) && (isOrganiser || managesEvents))
    return done;
  return refuse(
    isOrganiser
      ? "You can't do that at your own table. Ask somebody else who has **Manage Events**."
      : "At an event's table, only its organiser can do that.",
  );
}

/** The organiser needs no vote, and nobody else can call one. */
export function byOrganiser(
  change: Change,
  asker: Asker,
  act: () => void,
): Result<Text> {
  if (change.table.status !== "playing") return refuse("This game is over.");
  const allowed = checkOrganiser(change.table, asker);
  if (!allowed.ok) return allowed;
  change.emit({ type: "organiserSteppedIn" });
  act();
  return ok("Done. The table is told that it was you.");
}

/** No clock stands still for a holiday. */
export function startAutopilots(change: Change): void {
  const { table } = change;
  if (permissionsOf(table).stopClockWhenAway) return;
  for (const [seat, { away, computer }] of table.players.entries())
    if (away && computer === null) carryOut(change, { kind: "standIn", seat });
}

export function offerSeat(
  change: Change,
  seat: Seat,
  userId: string,
): Result<null> {
  const { table } = change;
  if (!emptySeats(table).includes(seat)) return refuse("The seat is taken.");
  invite(change, seat, userId, isLive(table.turnMs) ? 10 * MINUTE : DAY);
  return done;
}
