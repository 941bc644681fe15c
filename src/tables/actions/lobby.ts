import type { Strength } from "../../engine/computer.ts";
import type { Game } from "../../engine/game.ts";
import type { Options } from "../../engine/options.ts";
import { done, ok, type Result, refuse } from "../../engine/result.ts";
import { countOf, listOf, verbatim } from "../../engine/text.ts";
import type { Change } from "../model/change.ts";
import {
  checkInLobby,
  computersAt,
  freeSeats,
  unclaimedSeats,
} from "../model/lobby.ts";
import type { Person } from "../model/person.ts";
import {
  freeComputerName,
  newComputer,
  newPlayer,
  playerIn,
  seatOf,
  userIdsAt,
} from "../model/seats.ts";
import { closeTable } from "./ending.ts";

function lobbyChanged(change: Change): Result<null> {
  change.emit({ type: "lobbyChanged" });
  return done;
}

/** Whether they took a seat just now, rather than having one already. */
export function join(change: Change, person: Person): Result<boolean> {
  const { table } = change;
  const gathering = checkInLobby(table);
  if (!gathering.ok) return gathering;
  if (seatOf(table, person.userId) !== null) return ok(false);
  if (table.barred.includes(person.userId)) {
    return refuse(
      "The host has turned you out of this lobby. Open your own with /game new.",
    );
  }
  if (freeSeats(change) < 1 && !table.reserved.includes(person.userId)) {
    return refuse(
      "Every seat is taken or reserved. Open another table with /game new.",
    );
  }
  table.players.push(newPlayer(table, person, change.now));
  table.hostId ??= person.userId;
  const wasLastAwaited =
    freeSeats(change) === 0 || table.reserved.includes(person.userId);
  const filled = wasLastAwaited && unclaimedSeats(table).length === 0;
  change.emit({ type: "joined" });
  if (filled) change.emit({ type: "lobbyFilled" });
  return ok(true);
}

export function leaveLobby(change: Change, userId: string): Result<null> {
  const { table } = change;
  if (seatOf(table, userId) === null && table.hostId !== userId)
    return refuse("You aren't in this lobby. /game join seats you.");
  table.players = table.players.filter((player) => player.userId !== userId);
  table.reserved = table.reserved.filter((reserved) => reserved !== userId);
  if (table.hostId === userId) table.hostId = userIdsAt(table)[0] ?? null;
  if (table.hostId === null) closeTable(change, "empty");
  return lobbyChanged(change);
}

/** `null` leaves it to chance. */
export function pickCharacter(
  change: Change,
  userId: string,
  id: string | null,
): Result<null> {
  const { table, game } = change;
  const seat = seatOf(table, userId);
  const character = game.lobby.cast?.characters.find(
    (known) => known.id === id,
  );
  if (seat === null || (id !== null && !character))
    return refuse("That is not on offer here.");
  const holder = table.players.find(
    (player) => player.character === id && player.userId !== userId,
  );
  if (character && holder) {
    return refuse(
      `${verbatim(holder.name)} is the ${character.name} already. Pick another.`,
    );
  }
  playerIn(table, seat).character = id;
  return lobbyChanged(change);
}

export function checkOptions(game: Game, options: Options): Result<null> {
  for (const [name, value] of Object.entries(options)) {
    const form = game.lobby.options.find((known) => known.name === name);
    if (!form) {
      const known = listOf(game.lobby.options.map((option) => option.name));
      return refuse(
        `${game.name} has no ${verbatim(name)} option. It has ${known || "none"}.`,
      );
    }
    if (!form.values.some((known) => known.value === value)) {
      return refuse(
        `The choices for ${name} are ${listOf(form.values.map((known) => String(known.value)))}.`,
      );
    }
  }
  return done;
}

export function setOptions(change: Change, options: Options): Result<null> {
  const { table, game } = change;
  const fitting = checkOptions(game, options);
  if (!fitting.ok) return fitting;
  table.options = { ...table.options, ...options };
  return lobbyChanged(change);
}

/** Seats computers until there are `count`, so that a doubled click adds one. */
export function seatComputers(change: Change, count: number): Result<null> {
  const { table } = change;
  const seated = computersAt(table);
  if (count - seated.length > freeSeats(change)) {
    return refuse(
      `There is room for ${countOf(freeSeats(change), "more player")} at this table.`,
    );
  }
  for (let added = seated.length; added < count; added++) {
    table.players.push(
      newComputer(freeComputerName(table), seated.at(-1) ?? "normal"),
    );
  }
  return lobbyChanged(change);
}

export function setStrength(change: Change, strength: Strength): Result<null> {
  for (const player of change.table.players)
    if (player.userId === null) player.computer = strength;
  return lobbyChanged(change);
}

export function setAutoStart(change: Change, autoStart: boolean): Result<null> {
  change.table.autoStart = autoStart;
  return lobbyChanged(change);
}

export function allowSuggestions(
  change: Change,
  allowed: boolean,
): Result<null> {
  change.table.suggestions = allowed;
  return lobbyChanged(change);
}

/** Keeps seats for these people, and for nobody else. */
export function reserveSeats(
  change: Change,
  userIds: readonly string[],
): Result<null> {
  const { table } = change;
  for (const userId of userIds) {
    if (!table.reserved.includes(userId))
      change.emit({ type: "seatReserved", userId });
  }
  table.reserved = [...new Set(userIds)];
  table.barred = table.barred.filter((userId) => !userIds.includes(userId));
  if (freeSeats(change) < 0)
    return refuse("There aren't that many seats left. Remove somebody first.");
  return lobbyChanged(change);
}

/** `who` is a person's id or a computer's name, since seats shift as people come and go. */
export function removeJoiner(change: Change, who: string): Result<null> {
  const { table } = change;
  const player = table.players.find(
    ({ userId, name }) => (userId ?? name) === who,
  );
  if (!player) return refuse("They are not in the lobby now.");
  if (player.userId !== null) {
    table.barred.push(player.userId);
    return leaveLobby(change, player.userId);
  }
  table.players = table.players.filter((other) => other !== player);
  return lobbyChanged(change);
}
