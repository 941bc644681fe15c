import { randomUUID } from "node:crypto";
import type { APIUser } from "discord.js";
import { Gateway } from "./gateway.ts";
import { Journal } from "./journal.ts";
import type {
  Channel,
  Command,
  Guild,
  Interaction,
  Message,
  Notification,
  Person,
  Platform,
  Settings,
  User,
} from "./model.ts";

const DISCORD_EPOCH = 1_420_070_400_000;

export class FakePlatform implements Platform {
  readonly bot: User = { id: "900000000000000001", name: "Plutocrat" };
  token = `${btoa(this.bot.id)}.fake.${randomUUID()}`;
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  readonly people = new Map<string, Person>();
  readonly interactions = new Map<string, Interaction>();
  readonly nonces = new Map<string, Message>();
  readonly files = new Map<string, Buffer>();
  readonly notifications: Notification[] = [];
  readonly gateway: Gateway = new Gateway(this);
  readonly journal: Journal;
  readonly settings: Settings;
  readonly host: string;
  readonly application: Record<string, unknown> = {};
  commands: readonly Command[] = [];
  #lastId = 0n;
  #timeRead = 0;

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

  newInteractionId(): string {
    this.#timeRead += this.settings.readingMs;
    return String(BigInt(this.newId()) + (BigInt(this.#timeRead) << 22n));
  }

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
