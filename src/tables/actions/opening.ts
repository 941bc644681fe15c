import type { Strength } from "../../engine/computer.ts";
import type { Game } from "../../engine/game.ts";
import { inEdition } from "../../engine/game.ts";
import type { Options } from "../../engine/options.ts";
import { seedHash, tableRandom } from "../../engine/random.ts";
import { done, type Result, refuse } from "../../engine/result.ts";
import { maySee } from "../../engine/rules.ts";
import type { Change } from "../model/change.ts";
import { isSlow } from "../model/durations.ts";
import { computersAt, unclaimedSeats } from "../model/lobby.ts";
import type { Person } from "../model/person.ts";
import { type LoadedTable, newPlay, userIdsAt } from "../model/seats.ts";
import type { Player } from "../model/table.ts";
import { offsetMinutes } from "../people/time-zones.ts";
import {
  allowSuggestions,
  join,
  reserveSeats,
  seatComputers,
  setAutoStart,
  setOptions,
  setStrength,
} from "./lobby.ts";
import { carryAbsenceIn } from "./seats.ts";

/** What a new table is to be. */
export interface Plan {
  readonly game: Game;
  readonly options: Options;
  readonly turnMs: number | null;
  readonly computers: number;
  readonly strength: Strength;
  readonly autoStart: boolean;
  readonly suggestions?: boolean;
  readonly rated?: boolean;
  readonly name?: string | undefined;
  /** False if the host takes no seat. */
  readonly play?: boolean;
  /** The ids of people to keep seats for. */
  readonly guests: readonly string[];
}

export function rematchOf({ table, game }: LoadedTable, hostId: string): Plan {
  const computers = computersAt(table);
  const guests = userIdsAt(table).filter((userId) => userId !== hostId);
  const room = game.lobby.maxSeats - 1;
  return {
    game: game.box.own ? game : inEdition(game, game.boxes.latest.edition),
    options: table.options,
    turnMs: table.turnMs,
    autoStart: table.autoStart,
    suggestions: table.suggestions,
    rated: table.rated,
    computers: Math.min(computers.length, Math.max(0, room - guests.length)),
    strength: computers[0] ?? "normal",
    guests: guests.slice(0, room),
  };
}

/** Fills an empty lobby from a plan. */
export function fillLobby(
  change: Change,
  plan: Plan,
  host: Person,
): Result<null> {
  change.table.hostId = host.userId;
  change.table.rated = plan.rated ?? true;
  if (plan.name) change.table.name = { typed: plan.name, byId: host.userId };
  const steps = [
    plan.play === false ? done : join(change, host),
    setOptions(change, plan.options),
    setAutoStart(change, plan.autoStart),
    allowSuggestions(change, plan.suggestions ?? false),
    reserveSeats(change, plan.guests),
    seatComputers(change, plan.computers),
    setStrength(change, plan.strength),
  ];
  return steps.find((step) => !step.ok) ?? done;
}

/** East to west, so that each player tends to wake up to their turn. */
function eastToWest(players: readonly Player[], now: number): Player[] {
  const offset = ({ habits }: Player): number =>
    habits.zone ? offsetMinutes(habits.zone, now) : -1440;
  return players.toSorted((a, b) => offset(b) - offset(a));
}

export function startGame(change: Change): Result<null> {
  const { table, game, now } = change;
  const { minSeats } = game.lobby;
  if (table.players.length < minSeats) {
    return refuse(
      `${game.name} needs at least ${minSeats} players. Wait for a friend, or add a computer.`,
    );
  }
  if (table.hostId !== null && userIdsAt(table).length === 0)
    return refuse("Computers don't play alone. Wait for somebody to join.");
  if (unclaimedSeats(table).length > 0) {
    return refuse(
      "A reserved seat is still empty. Wait for its player, or free it under **Seats**.",
    );
  }
  if (isSlow(table.turnMs)) table.players = eastToWest(table.players, now);
  const random = tableRandom(table.seed, 0);
  const characters = table.players.map(({ character }) => character);
  const { state, events } = game.rules.setup(table.options, characters, random);
  table.play = newPlay(game, state, random.drawn);
  table.status = "playing";
  table.reserved = [];
  table.barred = [];
  table.creditedTo = now;
  const shown = events.filter((event) => maySee(null, event));
  const number = change.emit({ type: "gameStarted", shown });
  change.entries.push({ kind: "start", number, events: [...events] });
  change.emit({ type: "diceSealed", hash: seedHash(table.seed, table.box) });
  for (const seat of table.players.keys()) carryAbsenceIn(change, seat);
  return done;
}

export function startIfFull(change: Change): void {
  const { table, game } = change;
  const isFull = table.players.length === game.lobby.maxSeats;
  if (table.status === "lobby" && table.autoStart && isFull) startGame(change);
}
