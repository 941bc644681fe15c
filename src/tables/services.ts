import type { Logger } from "pino";
import type { Thinker } from "../engine/computer.ts";
import type { Game } from "../engine/game.ts";
import type { Database } from "../store/database.ts";
import { DraftStore } from "../store/drafts.ts";
import { ErasureStore } from "../store/erasure.ts";
import { PostStore } from "../store/posts.ts";
import { PreferenceStore } from "../store/preferences.ts";
import { ResultStore } from "../store/results.ts";
import { TableStore } from "../store/tables.ts";
import { UptimeStore } from "../store/uptime.ts";
import type { Clock } from "./clocks/clock.ts";
import { Sweeper } from "./clocks/sweeper.ts";
import { type Shards, Uptime } from "./clocks/uptime.ts";
import { Drafts } from "./drafts.ts";
import { Host } from "./host.ts";
import { Preferences } from "./people/preferences.ts";
import { Eraser } from "./records/eraser.ts";
import { Stats } from "./records/stats.ts";
import { type Courier, Outbox } from "./telling/outbox.ts";
import { Work } from "./work.ts";

export interface Surroundings {
  readonly games: readonly Game[];
  readonly database: Database;
  readonly courier: Courier;
  readonly shards: Shards;
  readonly thinker: Thinker;
  readonly clock: Clock;
  readonly logger: Logger;
}

/** Everything that hosting tables takes, ready for a front end to call. */
export interface Services {
  readonly games: readonly Game[];
  readonly host: Host;
  readonly preferences: Preferences;
  readonly stats: Stats;
  readonly eraser: Eraser;
  readonly outbox: Outbox;
  readonly sweeper: Sweeper;
  readonly work: Work;
  readonly clock: Clock;
  readonly logger: Logger;
  newDrafts(): Drafts;
}

export function createServices(surroundings: Surroundings): Services {
  const { games, database, courier, shards, thinker, clock, logger } =
    surroundings;
  const tables = new TableStore(database.prisma);
  const posts = new PostStore(database.prisma);
  const drafts = new DraftStore(database.prisma);
  const uptime = new Uptime(new UptimeStore(database.prisma), shards);
  const work = new Work(logger);
  const host = new Host({
    games,
    store: tables,
    uptime,
    clock,
    thinker,
    logger,
  });
  const outbox = new Outbox(posts, host, courier, clock);
  const sweeper = new Sweeper({
    tables,
    posts,
    drafts,
    host,
    outbox,
    uptime,
    clock,
    work,
    logger,
  });

  host.on("saved", ({ table, posts: saved }) => {
    if (saved.length > 0)
      work.start("Publishing", () => outbox.flush(table.id));
    if (table.thinking) sweeper.wake(table.id);
  });
  return {
    games,
    host,
    preferences: new Preferences(new PreferenceStore(database.prisma), host),
    stats: new Stats(new ResultStore(database.prisma)),
    eraser: new Eraser(new ErasureStore(database.prisma), host),
    outbox,
    sweeper,
    work,
    clock,
    logger,
    newDrafts: () => new Drafts(drafts, clock),
  };
}
