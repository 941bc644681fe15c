import type { Strength } from "../../engine/computer.ts";
import type { Game } from "../../engine/game.ts";
import type { Personality } from "../../engine/personalities.ts";
import { PERSONALITIES, personalityNamed } from "../../engine/personalities.ts";
import { randomFor, shuffled } from "../../engine/random.ts";
import { ok, type Result, refuse, required } from "../../engine/result.ts";
import type { Seat, Viewer } from "../../engine/seat.ts";
import { LIMITS } from "./limits.ts";
import { permissionsOf } from "./permissions.ts";
import {
  DEFAULT_PING_SETTINGS,
  type NamedPerson,
  type Person,
} from "./person.ts";
import type { GameInPlay, Player, Table } from "./table.ts";
import { DAY } from "./time.ts";

/** A table with its game. */
export interface LoadedTable {
  readonly table: Table;
  readonly game: Game;
}

export function seatOf(table: Table, userId: string): Viewer {
  const seat = table.players.findIndex((player) => player.userId === userId);
  return seat === -1 ? null : seat;
}

export function playerIn(table: Table, seat: Seat): Player {
  return required(table.players[seat], "player");
}

export function backroomAt(
  table: Table,
  channelId: string | null,
): Table["backrooms"][number] | undefined {
  return table.backrooms.find((room) => room.channelId === channelId);
}

export function namesAt(table: Table): string[] {
  return table.players.map(({ name }) => name);
}

export function userIdsAt(table: Table): string[] {
  return table.players.flatMap(({ userId }) => userId ?? []);
}

export function seatsWhere(
  table: Table,
  fits: (player: Player, seat: Seat) => boolean,
): Seat[] {
  return table.players.flatMap((player, seat) =>
    fits(player, seat) ? seat : [],
  );
}

/** The seats that people are playing for themselves. */
export function presentSeats(table: Table): Seat[] {
  return seatsWhere(table, ({ computer }) => computer === null);
}

/** They are on autopilot because they missed their turns. */
export function hasVanished({ userId, computer, away }: Player): boolean {
  return userId !== null && computer !== null && away === null;
}

/** The seats that people have left or vanished from, unless one is being handed on already. */
export function emptySeats(table: Table): Seat[] {
  if (table.status !== "playing") return [];
  const claimed = [
    ...table.invitations,
    ...table.motions.flatMap(({ proposal }) =>
      proposal.kind === "replace" ? proposal : [],
    ),
  ].map(({ seat }) => seat);
  const wasLeft = (seat: Seat): boolean =>
    table.formerHolders.some(
      (holder) => holder.seat === seat && holder.isPerson,
    );
  return seatsWhere(
    table,
    (player, seat) =>
      !claimed.includes(seat) &&
      (player.userId === null ? wasLeft(seat) : hasVanished(player)),
  );
}

/** Those for whom this is one of their tables: its players, and its host. */
export function membersOf(table: Table): string[] {
  const host = permissionsOf(table).passHosting ? (table.hostId ?? []) : [];
  return [...new Set([userIdsAt(table), host].flat())];
}

export function gameInPlay(table: Table): GameInPlay {
  return required(table.play, "game in play");
}

export function newPlay(
  { rules }: Game,
  state: unknown,
  drawn: number,
): GameInPlay {
  return {
    format: rules.format,
    state,
    drawn,
    position: 0,
    personMoved: false,
    recent: null,
  };
}

export function viewOf({ table, game }: LoadedTable, viewer: Viewer): unknown {
  return game.rules.view(gameInPlay(table).state, viewer);
}

export const NOT_STARTED =
  "This game hasn't started yet. The host starts it with /game start.";
export const GAME_OVER = "This game is over. /game rematch sets up another.";
const NOT_SEATED =
  "You don't have a seat at this table. You can watch with /table and /log.";

/** The seat of somebody who is in a game that has begun and not ended. */
export function seatInPlay(table: Table, userId: string): Result<Seat> {
  if (table.status === "lobby") return refuse(NOT_STARTED);
  if (table.status === "over") return refuse(GAME_OVER);
  const seat = seatOf(table, userId);
  return seat === null ? refuse(NOT_SEATED) : ok(seat);
}

export function newPlayer(table: Table, person: Person, now: number): Player {
  const { userId, habits, awayUntil } = person;
  // A date further off than anybody may ask for was written by a clock that ran ahead.
  const isAway =
    awayUntil !== null &&
    awayUntil > now &&
    awayUntil <= now + LIMITS.awayDays * DAY;
  return {
    ...newComputer(freeName(table, person), "normal"),
    userId,
    habits,
    computer: null,
    away: isAway ? { since: now, until: awayUntil, voteCalled: false } : null,
  };
}

export function newComputer(name: string, strength: Strength): Player {
  return {
    name,
    userId: null,
    computer: strength,
    character: null,
    habits: DEFAULT_PING_SETTINGS,
    asked: [],
    decisionsIssued: 0,
    dealsIssued: 0,
    backrooms: 0,
    wait: null,
    sittings: [],
    undoneWait: null,
    missedTurns: 0,
    away: null,
    awayUsed: 0,
    orders: {},
    routineOffered: false,
    queued: null,
    note: null,
    seen: 0,
    newsFrom: null,
    unreadAnswers: 0,
  };
}

/** The keenest dealer comes first, and the other personalities in an order drawn by lot. */
export function freeComputerName(table: Table): string {
  const [keenest, ...others] = PERSONALITIES;
  const cast = [keenest, ...shuffled(others, randomFor(table.seed, "cast"))];
  const names = [0, 1].flatMap((at) =>
    cast.flatMap(({ names }) => names[at] ?? []),
  );
  return names.find((name) => !namesAt(table).includes(name)) ?? "Spare Bot";
}

/** Whether the seat is a computer's own, and not one that it minds for somebody. */
export function isComputer(table: Table, seat: Seat): boolean {
  return playerIn(table, seat).userId === null;
}

export function personalityAt(table: Table, seat: Seat): Personality {
  return personalityNamed(playerIn(table, seat).name);
}

/** Two people may go by one name, and then menus could not tell them apart. */
export function freeName(table: Table, { userId, name }: NamedPerson): string {
  const taken = table.players.flatMap((player) =>
    player.userId === userId ? [] : player.name,
  );
  let free = name;
  for (let suffix = 2; taken.includes(free); suffix++) {
    free = `${[...name].slice(0, 28).join("")} (${suffix})`;
  }
  return free;
}

export function awaitedSeats(table: Table): Seat[] {
  return seatsWhere(table, ({ wait }) => wait !== null);
}

/** Everybody whose id the table holds, so that `/forget-me` can find it by an index. */
export function everybodyNamed(table: Table): string[] {
  const newcomers = table.motions.flatMap(({ proposal }) =>
    proposal.kind === "replace" ? (proposal.newcomerId ?? []) : [],
  );
  return [
    ...new Set([
      ...userIdsAt(table),
      ...(table.hostId === null ? [] : [table.hostId]),
      ...table.reserved,
      ...table.barred,
      ...table.quoted,
      ...table.invitations.map(({ userId }) => userId),
      ...newcomers,
    ]),
  ];
}
