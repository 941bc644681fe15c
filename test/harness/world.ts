import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import {
  type Channel,
  type FakeDiscord,
  type Guild,
  type Person,
  startFakeDiscord,
} from "../../demo/discord/index.ts";
import { type Bot, startBot } from "../../src/app/bot.ts";
import { parseConfig } from "../../src/app/config.ts";
import { createLogger } from "../../src/app/logger.ts";
import { keepMemoryLow } from "../../src/app/memory.ts";
import type { Game } from "../../src/engine/game.ts";
import type { Random } from "../../src/engine/random.ts";
import { required } from "../../src/engine/result.ts";
import { GAMES } from "../../src/games/index.ts";
import { BoxStore } from "../../src/store/boxes.ts";
import { type Database, openDatabase } from "../../src/store/database.ts";
import { TableStore } from "../../src/store/tables.ts";
import type { Table } from "../../src/tables/model/table.ts";
import { HOUR } from "../../src/tables/model/time.ts";
import {
  type BoxChecker,
  ServerBoxes,
} from "../../src/tables/runtime/boxes.ts";
import {
  formatOneRows,
  readSnapshot,
} from "../../src/tables/runtime/snapshot.ts";
import { createTestDatabase, type TestDatabase } from "./database.ts";
import { testChance } from "./seed.ts";
import { TestClock } from "./world-clock.ts";

export interface WorldSettings {
  readonly games?: readonly Game[];
  /** Off unless a test is about them: drawing takes most of a move's time. */
  readonly pictures?: boolean;
  readonly startsAt?: string;
  readonly shards?: number;
  /** 0 makes people act at the very time that the clock shows. */
  readonly readingMs?: number;
  readonly chance?: Random;
  readonly boxChecker?: BoxChecker;
  readonly createDatabase?: () => Promise<TestDatabase>;
  /** Runs while the database is still empty, before the bot first starts. */
  readonly prepare?: (world: World) => Promise<void>;
}

const NO_BACKUPS = { nightly: false, beforeUpgrade: false };

type Options = Record<string, string | number | boolean>;

/**
 * The real bot, on a real database, against the fake Discord and on a clock that the test moves,
 * with dice that follow from the test's seed.
 * A test fails if Discord refused anything or the bot logged an error: one that expects either
 * takes it from `discord.refusals` or `errors`.
 */
export class World {
  readonly guild: Guild;
  readonly channel: Channel;
  readonly ann: Person;
  readonly bob: Person;
  readonly cat: Person;
  /** The backup folder, which holds the list of who has been forgotten. */
  readonly backups = join(tmpdir(), `plutocrat-backups-${randomUUID()}`);
  readonly log: string[] = [];
  readonly errors: string[] = [];
  readonly #bots = new Set<Bot>();
  #inspector: Database | undefined;

  constructor(
    readonly discord: FakeDiscord,
    readonly clock: TestClock,
    readonly database: TestDatabase,
    readonly games: readonly Game[],
    readonly chance: Random,
    readonly boxChecker?: BoxChecker,
  ) {
    this.guild = discord.addGuild();
    this.channel = this.guild.addChannel();
    this.ann = this.guild.addMember("Ann");
    this.bob = this.guild.addMember("Bob");
    this.cat = this.guild.addMember("Cat");
  }

  /** Starts a bot beside any that are running. */
  async start(env: Record<string, string> = {}): Promise<Bot> {
    const config = parseConfig({
      ...this.discord.env,
      DATABASE_URL: this.database.url,
      LOG_LEVEL: "debug",
      BACKUP_DIR: this.backups,
      ...env,
    });
    const write = (line: string) => {
      this.log.push(line);
      if (JSON.parse(line).level >= 50) this.errors.push(line);
    };
    keepMemoryLow();
    const bot = await startBot({
      // Backups take a process each, so only a test that names their folder has them.
      config: env.BACKUP_DIR
        ? config
        : { ...config, backups: { ...config.backups, ...NO_BACKUPS } },
      logger: createLogger(config, { write }),
      clock: this.clock,
      chance: this.chance,
      games: this.games,
      boxChecker: this.boxChecker,
    });
    this.#bots.add(bot);
    await this.settled();
    return bot;
  }

  async stop(bots: Iterable<Bot> = [...this.#bots]): Promise<void> {
    for (const bot of bots) {
      this.#bots.delete(bot);
      await bot.stop();
    }
  }

  async restart(downMs = 0): Promise<void> {
    await this.stop();
    this.clock.time += downMs;
    await this.start();
  }

  /** Resolves once every reply is sent and every post published. */
  async settled(): Promise<void> {
    for (const bot of this.#bots) await bot.idle();
  }

  /** Waits for an act, and for all that the bot does because of it. */
  async after<T>(act: Promise<T>): Promise<T> {
    const result = await act;
    await this.settled();
    return result;
  }

  /** Lets time pass with the bot running, which looks at its clocks every `stepMs`. */
  async pass(ms: number, stepMs = HOUR): Promise<void> {
    await this.settled();
    for (const end = this.clock.time + ms; this.clock.time < end; ) {
      this.clock.time = Math.min(end, this.clock.time + stepMs);
      await this.clock.tick();
      await this.settled();
    }
  }

  /** A channel with no table in it, and a lobby there with these people seated, the first as host. */
  async lobby(
    options: Options,
    people: readonly Person[] = [this.ann, this.bob],
    channel = this.channel,
  ): Promise<Channel> {
    const [host, ...guests] = people;
    await host?.command(channel, "game new", options);
    for (const guest of guests) await guest.command(channel, "game join");
    await this.settled();
    return channel;
  }

  async game(
    options: Options,
    people: readonly Person[] = [this.ann, this.bob],
    channel = this.channel,
  ): Promise<Channel> {
    await this.lobby(options, people, channel);
    await people[0]?.command(channel, "game start");
    await this.settled();
    return channel;
  }

  /** Whom the channel's latest table message says that it is waiting for. */
  awaited(channel = this.channel): Person[] {
    const content = this.tableMessage(channel).content;
    return (channel.guild?.people ?? []).filter(({ mention }) =>
      content.includes(mention),
    );
  }

  tableMessage(channel = this.channel): Channel["last"] {
    const message = channel.messages.findLast(
      ({ embeds }) => embeds.length > 0,
    );
    if (!message) throw new Error("The channel shows no table");
    return message;
  }

  isOver(channel = this.channel): boolean {
    return (
      this.tableMessage(channel)
        .embeds.at(-1)
        ?.title?.startsWith("Game over") ?? false
    );
  }

  /** A second connection to the bot's database. */
  async prisma(): Promise<Database["prisma"]> {
    this.#inspector ??= await openDatabase(this.database.url);
    return this.#inspector.prisma;
  }

  async closeInspector(): Promise<void> {
    await this.#inspector?.close();
    this.#inspector = undefined;
  }

  /** The channel's latest table, as it is stored. */
  async saved(channel = this.channel): Promise<Table> {
    await this.settled();
    const rows = await (await this.prisma()).table.findMany({
      where: { channelId: channel.id },
      orderBy: { createdAt: "asc" },
    });
    const row = rows.find(({ liveChannelId }) => liveChannelId) ?? rows.at(-1);
    const found = {
      ...required(row, "table"),
      open: row?.liveChannelId !== null,
    };
    const store = new TableStore(await this.prisma());
    const oldRows = () => formatOneRows(store, found);
    const boxes = new ServerBoxes(new BoxStore(await this.prisma()), null);
    return (await readSnapshot(found, this.games, oldRows, boxes)).table;
  }

  /** Rewrites the stored table, to set up a position. */
  async arrange(
    edit: (table: Table) => void,
    channel = this.channel,
  ): Promise<void> {
    const table = structuredClone(await this.saved(channel));
    edit(table);
    await (await this.prisma()).table.update({
      where: { id: table.id },
      data: { data: JSON.stringify(table) },
    });
  }

  async close(): Promise<void> {
    await this.stop();
    await this.closeInspector();
    await this.discord.stop();
    await this.database.remove();
    await rm(this.backups, { recursive: true, force: true });
  }

  /** A restored backup may name a message that the bot has deleted since. */
  expectOnlyLostMessages(): void {
    for (const { reason } of this.discord.refusals.splice(0))
      expect(reason).toBe("Unknown Message");
  }

  /** Fails on anything refused or logged as an error since it was last called. */
  expectNoTrouble(): void {
    const refusals = this.discord.refusals
      .splice(0)
      .map((each) => JSON.stringify(each));
    const trouble = [...refusals, ...this.errors.splice(0)];
    expect(trouble, trouble.join("\n")).toEqual([]);
  }
}

/** A world that the caller must close. */
export async function createWorld(
  settings: WorldSettings = {},
): Promise<World> {
  const {
    games = GAMES,
    pictures = false,
    startsAt = "2027-01-11T12:00:00Z",
    shards = 1,
    readingMs = 1000,
    chance = testChance(),
  } = settings;
  const clock = new TestClock(Date.parse(startsAt));
  // The real three seconds are tested where they matter. Elsewhere a busy machine must not fail a test.
  const discord = await startFakeDiscord({
    now: clock.now,
    shards,
    readingMs,
    ackWindowMs: 30_000,
    timeoutMs: 30_000,
  });
  const hosted = pictures
    ? games
    : games.map(({ pictures: _, ...game }) => game);
  const database = await (settings.createDatabase ?? createTestDatabase)();
  const world = new World(
    discord,
    clock,
    database,
    hosted,
    chance,
    settings.boxChecker,
  );
  await settings.prepare?.(world);
  await world.start();
  return world;
}

/** A world that lasts as long as the current test. */
export async function openWorld(settings: WorldSettings = {}): Promise<World> {
  const world = await createWorld(settings);
  onTestFinished(async () => {
    await world.close();
    world.expectNoTrouble();
  });
  return world;
}
