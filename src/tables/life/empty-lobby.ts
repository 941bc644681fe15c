import { randomBytes } from "node:crypto";
import type { Game } from "../../engine/game.ts";
import { defaultOptions } from "../../engine/options.ts";
import { newSeed } from "../../engine/random.ts";
import type { Table } from "../table.ts";

export interface Venue {
  readonly guildId: string;
  readonly channelId: string;
  readonly mayAttachFiles: boolean;
}

export function emptyLobby(
  game: Game,
  venue: Venue,
  turnMs: number | null,
  now: number,
): Table {
  return {
    format: 1,
    id: randomBytes(8).toString("base64url"),
    ...venue,
    game: game.id,
    options: defaultOptions(game.lobby.options),
    turnMs,
    seed: newSeed(),
    createdAt: now,
    hostId: null,
    status: "lobby",
    paused: null,
    players: [],
    reserved: [],
    barred: [],
    play: null,
    thinking: false,
    motions: [],
    invitations: [],
    publicIds: 0,
    retries: 0,
    retryAt: null,
    staysPaused: false,
    deals: [],
    nudgedAt: null,
    creditedTo: now,
    dueAt: null,
    entries: 0,
    posts: 0,
    untold: [],
    tellAt: null,
    heldNotices: [],
    message: null,
  };
}
