import type { z } from "zod";
import type { Strength } from "../../engine/computer.ts";
import type { Game } from "../../engine/game.ts";
import { defaultOptions } from "../../engine/options.ts";
import { drawBytes, newSeed, type Random } from "../../engine/random.ts";
import { done, type Result, refuse } from "../../engine/result.ts";
import { verbatim } from "../../engine/text.ts";
import { GAME_OVER, type LoadedTable, seatOf } from "./seats.ts";
import type { Table } from "./table.ts";
import { tableSchema } from "./table.ts";

export interface Venue {
  readonly guildId: string;
  readonly channelId: string;
  readonly mayAttachFiles: boolean;
}

export function newId(chance: Random): string {
  return drawBytes(8, chance).toString("base64url");
}

export function emptyLobby(
  game: Game,
  venue: Venue,
  turnMs: number | null,
  now: number,
  chance: Random,
): Table {
  return tableSchema.parse({
    format: 3,
    id: newId(chance),
    ...venue,
    game: game.id,
    box: game.box.hash,
    options: defaultOptions(game.lobby.options),
    turnMs,
    seed: newSeed(chance),
    createdAt: now,
    hostId: null,
    status: "lobby",
    pause: null,
    autoStart: false,
    players: [],
    formerHolders: [],
    reserved: [],
    barred: [],
    play: null,
    thinking: false,
    motions: [],
    invitations: [],
    publicIds: 0,
    deals: [],
    nudgedAt: null,
    creditedTo: now,
    dueAt: null,
    entries: 0,
    posts: 0,
    untold: [],
    tellAt: null,
    heldNotices: [],
    openNotices: [],
    message: null,
  } satisfies z.input<typeof tableSchema>);
}

export function checkInLobby({ status }: Table): Result<null> {
  if (status === "lobby") return done;
  if (status === "over") return refuse(GAME_OVER);
  return refuse(
    "This game has started. Watch with /table, or open another with /game new.",
  );
}

/** For what only the host may do, and only before the game starts. */
export function checkHost(table: Table, userId: string): Result<null> {
  const gathering = checkInLobby(table);
  if (!gathering.ok || table.hostId === userId) return gathering;
  const host = table.players.find((player) => player.userId === table.hostId);
  return refuse(
    `Only the host${host ? `, ${verbatim(host.name)},` : ""} can do that. Have a word with them.`,
  );
}

/** Reserved seats that their people have not yet taken. */
export function unclaimedSeats(table: Table): string[] {
  return table.reserved.filter((userId) => seatOf(table, userId) === null);
}

export function freeSeats({ table, game }: LoadedTable): number {
  return (
    game.lobby.maxSeats - table.players.length - unclaimedSeats(table).length
  );
}

export function computersAt(table: Table): Strength[] {
  return table.players.flatMap(({ userId, computer }) =>
    userId === null ? (computer ?? []) : [],
  );
}
