import { randomUUID } from "node:crypto";
import type { APIUser } from "discord.js";
import type { Channel } from "./channel.ts";
import { Gateway } from "./gateway.ts";
import type { Guild } from "./guild.ts";
import type { Interaction } from "./interaction.ts";
import { Journal } from "./journal.ts";
import type { Message } from "./message.ts";
import type { Person } from "./person.ts";
import type { CommandBody } from "./rules/commands.ts";

const DISCORD_EPOCH = 1_420_070_400_000;

export interface Settings {
  /** The time in milliseconds. It ages tokens and nonces, and stamps ids and notifications. */
  readonly now: () => number;
  /** The shard count that `/gateway/bot` recommends. */
  readonly shards: number;
  /** The logins that a token may make in a day. */
  readonly dailyLogins: number;
  /** Real time allowed for an interaction's first response. */
  readonly ackWindowMs: number;
  /** Real time that `until`, or a person whose interaction was deferred, will wait. */
  readonly timeoutMs: number;
  /** Whether to keep the bytes of attachments. */
  readonly keepFiles: boolean;
  /** Whether to list requests and notifications, and keep more than a channel's latest messages. */
  readonly keepHistory: boolean;
}

export interface User {
  readonly id: string;
  readonly name: string;
}

export type Command = CommandBody & { readonly id: string };

/** All that the stand-in knows, indexed by id. */
export class Platform {
  readonly bot: User = { id: "900000000000000001", name: "Plutocrat" };
  token = `${btoa(this.bot.id)}.stand-in.${randomUUID()}`;
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  readonly people = new Map<string, Person>();
  /** Those whose tokens may still be alive, by id, oldest first. */
  readonly interactions = new Map<string, Interaction>();
  /** Recent messages by their nonce, oldest first. */
  readonly nonces = new Map<string, Message>();
  readonly gateway: Gateway = new Gateway(this);
  readonly journal: Journal;
  readonly settings: Settings;
  /** The loopback host and port. */
  readonly host: string;
  /** What the developer portal has set, as fields of the Application object. */
  readonly application: Record<string, unknown> = {};
  commands: readonly Command[] = [];
  #lastId = 0n;

  constructor(host: string, settings: Settings) {
    this.host = host;
    this.settings = settings;
    this.journal = new Journal(settings.keepHistory);
  }

  newId(): string {
    const stamped =
      BigInt(Math.floor(this.settings.now()) - DISCORD_EPOCH) << 22n;
    this.#lastId = stamped > this.#lastId ? stamped : this.#lastId + 1n;
    return String(this.#lastId);
  }

  /** Guilds take turns among the shards, which are picked by an id's time bits. */
  newGuildId(): string {
    return String(BigInt(200_000_000_000 + this.guilds.size) << 22n);
  }

  userJson({ id, name }: User): APIUser {
    const bot = id === this.bot.id || (this.people.get(id)?.isBot ?? false);
    const username = bot ? name : `user${id}`;
    return {
      id,
      username,
      global_name: bot ? null : name,
      discriminator: "0",
      avatar: null,
      bot,
    };
  }
}
