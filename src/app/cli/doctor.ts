import { join } from "node:path";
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
import { withScratch, writeCopy } from "../../store/backups/backup.ts";
import { BackupFolder } from "../../store/backups/folder.ts";
import { reasonFor } from "../../store/connection/driver.ts";
import { migrationNames } from "../../store/connection/migrations.ts";
import { requireWritableFolder } from "../../store/connection/sqlite-path.ts";
import type { Inspection } from "../../store/database.ts";
import { HOUR } from "../../tables/model/time.ts";
import { Checklist } from "../checklist.ts";
import {
  type Config,
  type Environment,
  parseConfig,
  parseSettings,
  SetupError,
} from "../config.ts";
import { inspect } from "../storage.ts";
import { requireNativeModules } from "./native-modules.ts";

// Each check returns what it found, or throws with what to do.

async function settings(env: Environment): Promise<string> {
  const { shardIds, shardCount } = parseSettings(env);
  return `valid; running ${shardIds.length} of ${shardCount} ${shardCount === 1 ? "shard" : "shards"}.`;
}

function database({ provider, pending, absentFile }: Inspection): string {
  const name = provider === "sqlite" ? "SQLite" : "PostgreSQL";
  if (absentFile)
    return `${name}; there is none yet at ${absentFile}, and the first start will make it.`;
  return pending.length === 0
    ? `${name}, up to date.`
    : `${name}; the next start will migrate it.`;
}

/** Makes a backup and throws it away, unless the database holds nothing yet. */
async function backups(
  { databaseUrl, backups: { folder, nightly } }: Omit<Config, "token">,
  { provider, pending }: Inspection,
): Promise<string> {
  if (!nightly) return "this process makes none at night.";
  try {
    requireWritableFolder(folder);
    if (pending.length < migrationNames(provider).length)
      await withScratch(join(folder, "trial"), (file) =>
        writeCopy(databaseUrl, file),
      );
  } catch (error) {
    throw new SetupError(
      `None can be made (${reasonFor(error)}): mend that, or change BACKUP_DIR.`,
    );
  }
  const age = await new BackupFolder(folder).age();
  const last =
    age === null
      ? "There is none yet"
      : `The last good one is ${(age / HOUR).toFixed(1)} hours old`;
  return `each night, in ${folder}. ${last}.`;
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
  let found: Inspection | undefined;
  if (valid && isLoadable)
    await list.run("Database", async () => {
      found = await inspect(valid);
      return database(found);
    });
  const isAccepted =
    valid && (await list.run("Token", async () => token(parseConfig(env))));
  if (isLoadable) await list.run("Fonts", fonts);
  if (isAccepted) await application(parseConfig(env), list);
  const inspection = found;
  if (valid && inspection)
    await list.run("Backups", () => backups(valid, inspection));
  return list.passed;
}
