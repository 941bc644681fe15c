import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { ApplicationCommandType } from "discord.js";
import { WebSocketServer } from "ws";
import { Faults } from "./faults.ts";
import type { Gateway } from "./gateway.ts";
import { FakeGuild, type GuildOptions } from "./guild.ts";
import type { RefusalRecord, RequestRecord, Truthy } from "./journal.ts";
import { requireLoopback } from "./loopback.ts";
import type {
  Command,
  Guild,
  Notification,
  Platform,
  Settings,
  User,
} from "./model.ts";
import { FakePlatform } from "./platform.ts";
import { serveRest } from "./rest/serve.ts";

const DEFAULTS: Settings = {
  now: () => Date.now(),
  shards: 1,
  dailyLogins: 1000,
  ackWindowMs: 3000,
  timeoutMs: 15_000,
  readingMs: 1000,
  keepFiles: true,
  keepHistory: true,
};

export async function startFakeDiscord(
  settings: Partial<Settings> = {},
): Promise<FakeDiscord> {
  // With no idle time-out, a request never meets a connection that the server is just closing.
  const server = createServer({ keepAliveTimeout: 0 }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return new FakeDiscord(server, { ...DEFAULTS, ...settings });
}

export class FakeDiscord {
  /** For discord.js's `rest.api`. */
  readonly apiUrl: string;
  readonly token: string;
  readonly bot: User;
  readonly gateway: Gateway;
  readonly faults = new Faults();
  /** Everything refused so far. A test that expects some may empty it. */
  readonly refusals: RefusalRecord[];
  readonly requests: RequestRecord[];
  readonly notifications: Notification[];
  readonly #platform: Platform;
  readonly #server: Server;
  readonly #sockets: WebSocketServer;

  constructor(server: Server, settings: Settings) {
    const { address, port } = server.address() as AddressInfo;
    const platform = new FakePlatform(`${address}:${port}`, settings);
    this.#platform = platform;
    this.#server = server;
    this.#sockets = new WebSocketServer({ server });
    this.apiUrl = requireLoopback(`http://${platform.host}/api`);
    this.token = platform.token;
    this.bot = platform.bot;
    this.gateway = platform.gateway;
    this.refusals = platform.journal.refusals;
    this.requests = platform.journal.requests;
    this.notifications = platform.notifications;
    server.on("request", (request, response) =>
      serveRest(platform, this.faults, request, response),
    );
    this.#sockets.on("connection", (socket) => platform.gateway.accept(socket));
  }

  /** The settings that point a bot here, in this process or another. */
  get env(): { DISCORD_TOKEN: string; DISCORD_API_URL: string } {
    return { DISCORD_TOKEN: this.token, DISCORD_API_URL: this.apiUrl };
  }

  get commands(): readonly Command[] {
    return this.#platform.commands;
  }

  /** Changes settings as the developer portal would, by their names in the Application object. */
  setApplication(fields: Record<string, unknown>): void {
    Object.assign(this.#platform.application, fields);
  }

  /** Turning Activities on gives the application an Entry Point command. */
  enableActivities(): void {
    const platform = this.#platform;
    const launch = {
      id: platform.newId(),
      type: ApplicationCommandType.PrimaryEntryPoint,
      name: "launch",
      handler: 2,
    };
    platform.commands = [...platform.commands, launch];
  }

  /** Requests with the old token are refused from now on. Open gateway connections are left. */
  resetToken(): void {
    this.#platform.token += "-reset";
  }

  addGuild(options: GuildOptions = {}): Guild {
    return new FakeGuild(this.#platform, options);
  }

  /** How many requests a route has had, counted even when history is off. */
  count(route: RequestRecord["route"]): number {
    return this.#platform.journal.count(route);
  }

  /** Resolves to the predicate's first truthy value. It is tried again after every change. */
  until<T>(
    predicate: () => T,
    {
      what = String(predicate),
      timeoutMs = this.#platform.settings.timeoutMs,
    } = {},
  ): Promise<Truthy<T>> {
    return this.#platform.journal.until(predicate, what, timeoutMs);
  }

  /** Returns the function that stops listening. */
  onChange(listener: () => void): () => void {
    return this.#platform.journal.onChange(listener);
  }

  /** Stop the bot first, or it will try to reconnect. */
  async stop(): Promise<void> {
    for (const interaction of this.#platform.interactions.values())
      interaction.stopWaiting();
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#server.close();
    this.#server.closeAllConnections();
    await once(this.#server, "close");
  }
}
