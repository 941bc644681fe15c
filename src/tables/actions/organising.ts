import type { Options } from "../../engine/options.ts";
import { done, ok, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import type { Change } from "../model/change.ts";
import { isLive } from "../model/durations.ts";
import { permissionsOf } from "../model/permissions.ts";
import type { Asker, Person } from "../model/person.ts";
import { emptySeats, seatOf } from "../model/seats.ts";
import type { Table } from "../model/table.ts";
import { DAY, MINUTE } from "../model/time.ts";
import { join, seatComputers, setOptions } from "./lobby.ts";
import { startGame } from "./opening.ts";
import { invite } from "./seats.ts";
import { carryOut } from "./votes.ts";

// What is different at the tables of a tournament, where a leader must gain nothing by stalling.

interface Fixture {
  readonly id: string;
  readonly name: string;
  readonly organiserId: string | null;
  readonly options: Options;
}

/** Seats the people at an empty table and starts their game. */
export function startMatch(
  change: Change,
  { id, name, organiserId, options }: Fixture,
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
  table.name = { typed: name, byId: organiserId };
  change.emit({ type: "matchStarted" });
  return steps.find((step) => !step.ok) ?? done;
}

/** Whoever manages the server's events can stand in for the organiser, except at their own table. */
export function checkOrganiser(
  table: Table,
  { userId, managesEvents }: Asker,
): Result<null> {
  return table.hostId === userId ||
    (managesEvents && seatOf(table, userId) === null)
    ? done
    : refuse("At an event's table, only its organiser can do that.");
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
