import type { Logger } from "pino";
import { DmChannels } from "../discord/api/dm-channels.ts";
import { createConnection } from "../discord/connection/connect.ts";
import { createMetrics } from "../discord/metrics.ts";
import { Publisher } from "../discord/publishing/publisher.ts";
import type { Game } from "../engine/game.ts";
import { type Random, secureRandom } from "../engine/random.ts";
import { required } from "../engine/result.ts";
import { PUBLIC_MESSAGES } from "../features/screens/table/table-message.ts";
import { TournamentPublisher } from "../features/tournaments/publisher.ts";
import { createTournamentServices } from "../features/tournaments/services.ts";
import { GAMES } from "../games/index.ts";
import { BackupFolder } from "../store/backups/folder.ts";
import { ForgottenList } from "../store/backups/forgotten.ts";
import { NightlyBackups } from "../store/backups/nightly.ts";
import { TournamentStore } from "../store/tournaments.ts";
import type { BoxChecker } from "../tables/runtime/boxes.ts";
import { type Clock, systemClock } from "../tables/runtime/clock.ts";
import { createServices, type Services } from "../tables/runtime/services.ts";
import type { Config } from "./config.ts";
import { featuresFor } from "./features.ts";
import type { Monitored } from "./health.ts";

import { serve } from "./serve.ts";
import { openStorage } from "./storage.ts";
import { createBoxChecker } from "./workers/box-checker.ts";
import { createThinker } from "./workers/pool.ts";

export interface BotSettings {
  readonly config: Config;
  readonly logger: Logger;
  readonly clock?: Clock;
  readonly chance?: Random;
  readonly games?: readonly Game[];
  readonly boxChecker?: BoxChecker;
}

export interface Bot extends Monitored {
  /** Resolves, with the reason, if Discord turns the bot away for good. */
  readonly cutOff: Promise<Error>;
  /** Resolves once nothing is in hand: every reply sent, every post published. */
  idle(): Promise<void>;
  /** Finishes what is in hand, then lets go of Discord and the database. */
  stop(): Promise<void>;
}

export async function startBot(settings: BotSettings): Promise<Bot> {
  const { config, logger, clock = systemClock, games = GAMES } = settings;
  const features = featuresFor(games, config.privacyUrl);

  const database = await openStorage(config, logger);
  const connection = createConnection(config, logger);
  const thinker = createThinker(logger);
  const { rest } = connection.client;
  const dms = new DmChannels(rest, () => services.preferences);
  const sender = new Publisher(
    PUBLIC_MESSAGES,
    rest,
    dms,
    connection.commandIds,
    logger,
  );
  const tableServices = createServices({
    games,
    database,
    forgotten: new ForgottenList(config.backups.folder),
    sender,
    shards: connection.shards,
    thinker,
    boxChecker: settings.boxChecker ?? createBoxChecker(logger),
    clock,
    chance: settings.chance ?? secureRandom,
    logger,
  });
  const services: Services = {
    ...tableServices,
    ...createTournamentServices(
      tableServices,
      new TournamentStore(database.prisma),
      new TournamentPublisher(
        rest,
        () => required(connection.client.user, "bot").id,
        dms,
        connection.commandIds,
        logger,
      ),
    ),
  };
  const metrics = createMetrics(
    config.healthPort !== undefined,
    () => services.work.size,
  );
  services.tables.on("saved", ({ game, entries }) => {
    for (const entry of entries) {
      if (entry.kind === "move")
        metrics.moves.inc({ game: game.id, source: entry.source });
    }
  });
  const front = serve(connection, services, features, sender, metrics);

  const idle = (): Promise<void> => services.work.finished();
  const sweep = (stalled: boolean): Promise<void> =>
    services.work.start("Sweeping", () => services.sweeper.tick(stalled));
  const folder = new BackupFolder(config.backups.folder);
  const backups = new NightlyBackups(config.databaseUrl, folder, logger);
  const tick = (stalled: boolean): Promise<void> => {
    if (config.backups.nightly)
      services.work.start("The nightly backup", () =>
        backups.tick(clock.now()),
      );
    return sweep(stalled);
  };
  let stopSweeping = (): void => {};
  const stop = async (): Promise<void> => {
    stopSweeping();
    backups.stop();
    front.stopListening();
    await idle();
    await Promise.all([connection.close(), thinker.close()]);
    await database.close();
  };

  try {
    await services.uptime.open();
    await services.eraser.catchUp();
    stopSweeping = clock.everySecond(tick);
    await connection.logIn();
    await sweep(false);
    await front.registerCommands();
  } catch (error) {
    await stop();
    throw error;
  }
  logger.info(
    `Ready. Invite the bot to a server with ${connection.inviteLink()}`,
  );

  return {
    metrics: metrics.registry,
    cutOff: connection.cutOff,
    idle,
    async health() {
      const { length: connected } = connection.shards.connected();
      const age = await folder.age().catch(() => null);
      return {
        database: services.sweeper.isHealthy,
        gateway: connected === config.shardIds.length,
        backupAgeSeconds: age === null ? null : Math.round(age / 1000),
      };
    },
    stop,
  };
}
