import { setTimeout as sleep } from "node:timers/promises";
import { TurnedAway } from "../../discord/connection/login.ts";
import { DatabaseTooNew } from "../../store/connection/migrations.ts";
import { DatabaseUnavailable } from "../../store/database.ts";
import { startBot } from "../bot.ts";
import {
  type Config,
  hasToken,
  parseConfig,
  parseSettings,
  SetupError,
} from "../config.ts";
import { type Monitored, serveHealth } from "../health.ts";
import { createLogger, type Logger, secretHider } from "../logger.ts";
import { readEnvironment, saveToken } from "./env-file.ts";

const STOP_PATIENCE_MS = 20_000;
const START_PATIENCE_MS = 3000;

async function configure(): Promise<Config> {
  const env = readEnvironment();
  if (hasToken(env) || !process.stdin.isTTY || !process.stdout.isTTY)
    return parseConfig(env);

  const settings = parseSettings(env);
  const { askForToken } = await import("./ask-token.ts");
  const token = await askForToken(settings);
  saveToken(token);
  console.log("Saved the token in .env.");
  return { ...settings, token };
}

async function openLog(config: Config): Promise<Logger> {
  if (!process.stdout.isTTY) return createLogger(config);
  const { build } = await import("pino-pretty");
  return createLogger(config, build({ sync: true, ignore: "pid,hostname" }));
}

/** Node's own report would print an error's fields, request bodies among them. */
function logStrayErrors(logger: Logger): void {
  process.on("unhandledRejection", (err) =>
    logger.error({ err }, "Unhandled rejection"),
  );
  process.on("uncaughtException", (err) => {
    logger.fatal({ err }, "Uncaught exception");
    process.exit(1);
  });
}

/** A second signal does not hurry it, because npm passes on a Ctrl+C that has already arrived. */
function askedToStop(logger: Logger): Promise<null> {
  return new Promise<NodeJS.Signals>((resolve) => {
    process.on("SIGTERM", resolve).on("SIGINT", resolve);
  }).then((signal) => {
    logger.info({ signal }, "Stopping");
    limitStopping(logger);
    return null;
  });
}

function limitStopping(logger: Logger): void {
  setTimeout(() => {
    logger.error("Gave up waiting for the work in hand");
    process.exit(1);
  }, STOP_PATIENCE_MS);
}

function explain(error: unknown, config: Config, logger: Logger): Error {
  if (error instanceof SetupError) return error;
  const hide = secretHider(config);
  if (error instanceof TurnedAway || error instanceof DatabaseTooNew)
    return new SetupError(hide(error.message));
  if (error instanceof DatabaseUnavailable)
    return new Error(hide(error.message));
  logger.fatal({ err: error }, "Could not start");
  return new Error(
    "The bot could not start: run `plutocrat doctor` to find out why.",
  );
}

export async function start(): Promise<void> {
  const config = await configure();
  const logger = await openLog(config);
  logStrayErrors(logger);
  const stopping = askedToStop(logger);

  let monitored: Monitored | undefined;
  if (config.healthPort)
    await serveHealth(config.healthPort, config.healthHost, () => monitored);
  // A start may be waiting out a rate limit for hours, with no work in hand.
  const bot = await Promise.race([
    startBot({ config, logger }),
    stopping.then(() => sleep(START_PATIENCE_MS, null)),
  ]).catch((error: unknown) => {
    throw explain(error, config, logger);
  });
  if (!bot) process.exit(0);
  monitored = bot;

  const cutOff = await Promise.race([stopping, bot.cutOff]);
  if (cutOff) limitStopping(logger);
  await bot.stop();
  if (cutOff) throw explain(cutOff, config, logger);
  logger.info("Stopped");
  process.exit(0);
}
