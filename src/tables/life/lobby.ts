import type { Strength } from "../../engine/computer.ts";
import type { Options } from "../../engine/options.ts";
import { done, ok, type Result, refuse } from "../../engine/result.ts";
import { countOf, listOf, verbatim } from "../../engine/text.ts";
import type { Change } from "../change.ts";
import type { Person } from "../people/profile.ts";
import {
  freeComputerName,
  freeName,
  GAME_OVER,
  type Hosted,
  newComputer,
  newPlayer,
  playerIn,
  seatOf,
  userIdsAt,
} from "../seating.ts";
import type { Table } from "../table.ts";
import { closeTable } from "./ending.ts";

export function stillGathering({ status }: Table): Result<null> {
  if (status === "lobby") return done;
  if (status === "over") return refuse(GAME_OVER);
  return refuse(
    "This game has started. Watch with /table, or open another with /game new.",
  );
}

/** For what only the host may do, and only before the game starts. */
export function asHost(table: Table, userId: string): Result<null> {
  const gathering = stillGathering(table);
  if (!gathering.ok || table.hostId === userId) return gathering;
  const host = table.players.find((player) => player.userId === table.hostId);
  return refuse(
    `Only the host, ${verbatim(host?.name ?? "")}, can do that. Have a word with them.`,
  );
}

/** Reserved seats that their people have not yet taken. */
export function unclaimed(table: Table): string[] {
  return table.reserved.filter((userId) => seatOf(table, userId) === null);
}

export function freeSeats({ table, game }: Hosted): number {
  return game.lobby.maxSeats - table.players.length - unclaimed(table).length;
}

/** Whether they took a seat just now, rather than having one already. */
export function join(change: Change, person: Person): Result<boolean> {
  const { table } = change;
  const gathering = stillGathering(table);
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
  table.players.push(
    newPlayer({ ...person, name: freeName(table, person.name) }),
  );
  table.hostId ??= person.userId;
  change.show("edit");
  return ok(true);
}

export function leaveLobby(change: Change, userId: string): Result<null> {
  const { table } = change;
  if (seatOf(table, userId) === null)
    return refuse("You aren't in this lobby. /game join seats you.");
  table.players = table.players.filter((player) => player.userId !== userId);
  table.reserved = table.reserved.filter((reserved) => reserved !== userId);
  if (table.hostId === userId) table.hostId = userIdsAt(table)[0] ?? null;
  if (table.hostId === null)
    closeTable(change, "Everybody left, so the lobby has closed.");
  change.show("edit");
  return done;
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
  change.show("edit");
  return done;
}

export function setOptions(change: Change, options: Options): Result<null> {
  const { table, game } = change;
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
  table.options = { ...table.options, ...options };
  change.show("edit");
  return done;
}

export function computersAt(table: Table): Strength[] {
  return table.players.flatMap(({ userId, computer }) =>
    userId === null ? (computer ?? []) : [],
  );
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
  change.show("edit");
  return done;
}

export function setStrength(change: Change, strength: Strength): Result<null> {
  for (const player of change.table.players)
    if (player.userId === null) player.computer = strength;
  change.show("edit");
  return done;
}

export function reserveSeats(
  change: Change,
  userIds: readonly string[],
): Result<null> {
  const { table } = change;
  table.reserved = [...new Set(userIds)];
  table.barred = table.barred.filter((userId) => !userIds.includes(userId));
  if (freeSeats(change) < 0)
    return refuse("There aren't that many seats left. Remove somebody first.");
  change.show("edit");
  return done;
}

/** `who` is a person's id or a computer's name, since seats shift as people come and go. */
export function removeJoiner(change: Change, who: string): Result<null> {
  const { table } = change;
  const player = table.players.find(
    ({ userId, name }) => (userId ?? name) === who,
  );
  if (!player || player.userId === table.hostId)
    return refuse("They are not in the lobby now.");
  if (player.userId !== null) {
    table.barred.push(player.userId);
    return leaveLobby(change, player.userId);
  }
  table.players = table.players.filter((other) => other !== player);
  change.show("edit");
  return done;
}
