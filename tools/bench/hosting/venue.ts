import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type FakeDiscord,
  startFakeDiscord,
} from "../../../demo/discord/index.ts";
import { createSqliteDatabase } from "../../../demo/temporary-database.ts";
import {
  type Database,
  loadDriver,
  providerOf,
} from "../../../src/store/database.ts";
import type { BotProcess } from "../../../test/harness/bot-process.ts";
import type { TestDatabase } from "../../../test/harness/database.ts";

type Launch = (env: Venue["env"] & { HEALTH_PORT: string }) => BotProcess;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A fake Discord and a database, for one bot. */
export class Venue {
  #bot: BotProcess | undefined;
  #port = 0;

  private constructor(
    readonly discord: FakeDiscord,
    private readonly storage: TestDatabase,
    readonly prisma: Database["prisma"],
  ) {}

  static async open(create = createSqliteDatabase): Promise<Venue> {
    const storage = await create();
    const discord = await startFakeDiscord({
      keepFiles: false,
      keepHistory: false,
      // A late acknowledgement is to be measured, not refused.
      ackWindowMs: 60_000,
      timeoutMs: 60_000,
    });
    // The bot migrates it, since it may be of an earlier release.
    const driver = await loadDriver(providerOf(storage.url));
    return new Venue(discord, storage, await driver.connect(storage.url, {}));
  }

  get env() {
    return {
      ...this.discord.env,
      DATABASE_URL: this.storage.url,
      BACKUP_DIR: "off",
    };
  }

  get channelRequests(): number {
    const routes = ["createMessage", "editMessage", "deleteMessage"] as const;
    return routes.reduce((all, route) => all + this.discord.count(route), 0);
  }

  async start(launch: Launch): Promise<void> {
    this.#port = await freePort();
    this.#bot = launch({ ...this.env, HEALTH_PORT: String(this.#port) });
    await this.#bot.whenReady();
  }

  /** What the bot's `/metrics` says now. A figure that it does not give is 0. */
  async gauges(): Promise<(name: string) => number> {
    const response = await fetch(`http://127.0.0.1:${this.#port}/metrics`);
    const lines = (await response.text()).split("\n");
    return (name) =>
      Number(
        lines.find((line) => line.startsWith(`${name} `))?.slice(name.length) ??
          0,
      );
  }

  async idle(): Promise<void> {
    do await sleep(25);
    while ((await this.gauges())("plutocrat_work_in_hand") > 0);
  }

  /** Throws if the bot logged an error or Discord refused anything: its figures would mean nothing. */
  async stop(signal: "SIGTERM" | "SIGKILL" = "SIGTERM"): Promise<void> {
    await this.#bot?.kill(signal);
    const trouble = [...(this.#bot?.errors ?? []), ...this.discord.refusals];
    if (trouble.length > 0)
      throw new Error(JSON.stringify(trouble.slice(0, 5)));
  }

  async close(): Promise<void> {
    await this.#bot?.kill();
    await this.prisma.$disconnect();
    await Promise.all([this.discord.stop(), this.storage.remove()]);
  }
}
