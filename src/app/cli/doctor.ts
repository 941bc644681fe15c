import { execFile } from "node:child_process";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { inviteLink } from "../../discord/api/permissions.ts";
import {
  fetchApplication,
  limitsIn,
  obstaclesIn,
} from "../../discord/connection/application.ts";
import {
  briefRest,
  checkToken,
  RateLimited,
  TokenRejected,
} from "../../discord/connection/login.ts";
import { reasonFor } from "../../store/connection/driver.ts";
import { requireWritableFolder } from "../../store/connection/sqlite-path.ts";
import { inspectDatabase, providerOf } from "../../store/database.ts";
import { Checklist } from "../checklist.ts";
import {
  type Config,
  type Environment,
  parseConfig,
  parseSettings,
  SetupError,
} from "../config.ts";
import { requireNativeModules } from "./native-modules.ts";

// Each check returns what it found, or throws with what to do.

async function settings(env: Environment): Promise<string> {
  const { shardIds, shardCount } = parseSettings(env);
  return `valid; running ${shardIds.length} of ${shardCount} ${shardCount === 1 ? "shard" : "shards"}.`;
}

async function database(url: string): Promise<string> {
  const { provider, pending, absentFile } = await inspectDatabase(url);
  const name = provider === "sqlite" ? "SQLite" : "PostgreSQL";
  if (absentFile)
    return `${name}; there is none yet at ${absentFile}, and the first start will make it.`;
  return pending.length === 0
    ? `${name}, up to date.`
    : `${name}; the next start will migrate it.`;
}

async function backups(folder: string, url: string): Promise<string> {
  try {
    requireWritableFolder(folder);
    if (providerOf(url) === "postgresql") await requirePgDump();
  } catch (error) {
    throw new SetupError(
      `None can be made (${reasonFor(error)}): mend that, or change BACKUP_DIR.`,
    );
  }
  return `each night, in ${resolve(folder)}.`;
}

async function requirePgDump(): Promise<void> {
  await promisify(execFile)("pg_dump", ["--version"]).catch(() => {
    throw new Error("pg_dump is not on the PATH");
  });
}

async function token(config: Config): Promise<string> {
  try {
    return `accepted, for the bot ${await checkToken(config)}.`;
  } catch (error) {
    if (error instanceof TokenRejected || error instanceof RateLimited)
      throw error;
    const { host } = new URL(config.apiUrl);
    throw new SetupError(
      `No proper answer came from ${host}: check the network, and DISCORD_API_URL if it is set.`,
    );
  }
}

async function application(config: Config, list: Checklist): Promise<void> {
  let limits: string[] = [];
  await list.run("Application", async () => {
    const found = await fetchApplication(briefRest(config));
    limits = limitsIn(found);
    const obstacles = obstaclesIn(found);
    if (obstacles.length > 0) throw new SetupError(obstacles.join(" "));
    return `it can hear commands, and be invited with ${inviteLink(found.id)}`;
  });
  for (const limit of limits) list.say("note", "Application", limit);
}

async function fonts(): Promise<string> {
  try {
    const { checkFonts } = await import("../../discord/drawing/fonts.ts");
    checkFonts();
    return "loaded.";
  } catch (error) {
    const reason = String(error).split("\n")[0];
    throw new SetupError(
      `Pictures cannot be drawn (${reason}): run \`npm ci\` again on this machine.`,
    );
  }
}

/** Prints a line for each check, and returns whether all of them passed. */
export async function doctor(
  env: Environment,
  print: (line: string) => void,
): Promise<boolean> {
  const list = new Checklist(print);
  const valid = (await list.run("Settings", () => settings(env)))
    ? parseSettings(env)
    : null;
  let isLoadable = true;
  try {
    requireNativeModules(valid?.databaseUrl);
  } catch (error) {
    isLoadable = false;
    list.say("FAIL", "Native modules", `${reasonFor(error)}.`);
    list.say("skip", "Database and fonts", "mend the native modules first.");
  }
  if (!valid)
    list.say("skip", "Database and token", "mend the settings first.");
  if (valid && isLoadable)
    await list.run("Database", () => database(valid.databaseUrl));
  const isAccepted =
    valid && (await list.run("Token", async () => token(parseConfig(env))));
  if (isLoadable) await list.run("Fonts", fonts);
  if (isAccepted) await application(parseConfig(env), list);
  const folder = valid?.backupDir;
  if (folder)
    await list.run("Backups", () => backups(folder, valid.databaseUrl));
  return list.passed;
}
