import type { Logger } from "pino";
import type { Thinker } from "../../engine/computer.ts";
import type { Game } from "../../engine/game.ts";
import type { Random } from "../../engine/random.ts";
import type { ForgottenList } from "../../store/backups/forgotten.ts";
import { BoxStore } from "../../store/boxes.ts";
import type { Database } from "../../store/database.ts";
import { ErasureStore } from "../../store/erasure.ts";
import { MembershipStore } from "../../store/memberships.ts";
import { ModerationStore } from "../../store/moderation.ts";
import { PackedPickStore } from "../../store/packed-picks.ts";
import { PingStore } from "../../store/pings.ts";
import { PostStore } from "../../store/posts.ts";
import { PreferenceStore } from "../../store/preferences.ts";
import { RatingStore } from "../../store/ratings.ts";
import { ResultStore } from "../../store/results.ts";
import { TableStore } from "../../store/tables.ts";
import { TimelineStore } from "../../store/timeline.ts";
import { UptimeStore } from "../../store/uptime.ts";
import { setPingSettings } from "../actions/personal.ts";
import { Preferences } from "../people/preferences.ts";
import { Stats } from "../records/stats.ts";
import type { BoxChecker } from "./boxes.ts";
import { ServerBoxes } from "./boxes.ts";
import type { Clock } from "./clock.ts";
import { Eraser } from "./eraser.ts";
import { Memberships } from "./memberships.ts";
import { Moderation } from "./moderation.ts";
import { Outbox, type Sender } from "./outbox.ts";
import { PickPacker } from "./pick-packer.ts";
import { Replays } from "./replays.ts";
import { Sweeper } from "./sweeper.ts";
import { Tables } from "./tables.ts";
import { Timeline } from "./timeline.ts";
import { type Shards, Uptime } from "./uptime.ts";
import { PendingWork } from "./work.ts";

export interface Dependencies {
  readonly games: readonly Game[];
  readonly database: Database;
  readonly forgotten: ForgottenList;
  readonly sender: Sender;
  readonly shards: Shards;
  readonly thinker: Thinker;
  readonly boxChecker: BoxChecker;
  readonly clock: Clock;
  /** Gives each new table its id and its seed. All else that is random at a table follows from the seed. */
  readonly chance: Random;
  readonly logger: Logger;
}

/** Everything that hosting tables takes, ready for a front end to call. */
export interface TableServices {
  readonly games: readonly Game[];
  readonly tables: Tables;
  readonly preferences: Preferences;
  readonly boxes: ServerBoxes;
  readonly stats: Stats;
  readonly moderation: Moderation;
  readonly replays: Replays;
  readonly eraser: Eraser;
  readonly outbox: Outbox;
  readonly sweeper: Sweeper;
  readonly uptime: Uptime;
  readonly work: PendingWork;
  readonly clock: Clock;
  readonly chance: Random;
  readonly logger: Logger;
  newPickPacker(): PickPacker;
}

/** What a feature may call. One with a service of its own declares it as a further member of this. */
export interface Services extends TableServices {}

export function createServices(dependencies: Dependencies): TableServices {
  const { games, database, sender, shards, clock, logger } = dependencies;
  const { prisma, copyId } = database;
  const posts = new PostStore(prisma);
  const packedPicks = new PackedPickStore(prisma);
  const uptimeRows = new UptimeStore(prisma);
  const pings = new PingStore(prisma);
  const timelineStore = new TimelineStore(prisma);
  const timeline = new Timeline(timelineStore, copyId, clock, logger);
  const memberships = new Memberships(
    new MembershipStore(prisma),
    shards,
    logger,
  );
  const unavailable = (): string[] => [
    ...shards.unavailable(),
    ...memberships.removedFrom,
  ];
  const uptime = new Uptime(uptimeRows, { ...shards, unavailable }, timeline);
  const work = new PendingWork(logger);
  const preferences: Preferences = new Preferences(
    new PreferenceStore(prisma),
    (userId, settings) =>
      tables.changeAllOf(userId, (change, seat) =>
        setPingSettings(change, seat, settings),
      ),
  );
  const boxes = new ServerBoxes(new BoxStore(prisma), dependencies.boxChecker);
  const store = new TableStore(prisma);
  const tables: Tables = new Tables({
    ...dependencies,
    store,
    boxes,
    uptime,
    lookups: {
      settingsOf: async (userId) => (await preferences.profile(userId)).habits,
      pingsCausedBy: (userId, since) => pings.causedBy(userId, since),
    },
  });
  const outbox = new Outbox(posts, tables, sender, clock);
  const shared = { tables, outbox, uptime, work, clock, logger };
  const swept = { store, posts, packedPicks, pings, uptimeRows };
  const sweeper = new Sweeper({ ...shared, ...swept, memberships });

  const eraser = new Eraser(
    new ErasureStore(prisma),
    tables,
    dependencies.forgotten,
    logger,
  );
  const results = new ResultStore(prisma);
  const ratings = new RatingStore(prisma);
  const moderation = new Moderation(
    new ModerationStore(prisma),
    results,
    ratings,
    clock,
  );
  sweeper.alsoSweep(
    async () =>
      void work.start("Rating games again", () => moderation.catchUp()),
  );
  eraser.alsoErase((userId) => moderation.forget(userId));

  tables.on("saved", ({ table, posts: saved }) => {
    if (saved.length > 0)
      work.start("Publishing", () => outbox.flush(table.id, table.guildId));
    if (table.thinking) sweeper.wake(table.id);
  });
  return {
    ...shared,
    games,
    chance: dependencies.chance,
    boxes,
    preferences,
    sweeper,
    eraser,
    stats: new Stats(results, ratings),
    moderation,
    replays: new Replays(tables),
    newPickPacker: () => new PickPacker(packedPicks, clock),
  };
}
