import {
  type Environment,
  parseConfig,
  parseSettings,
  SetupError,
} from "../config.ts";
import { checkToken, TokenRejected } from "../discord/connect.ts";
import { inspectDatabase } from "../store/database.ts";

/** Returns what it found, or throws with what to do. */
type Check = (env: Environment) => Promise<string>;

const settings: Check = async (env) => {
  const { shardIds, shardCount } = parseSettings(env);
  return `valid; running ${shardIds.length} of ${shardCount} ${shardCount === 1 ? "shard" : "shards"}.`;
};

const database: Check = async (env) => {
  const { provider, pending, absentFile } = await inspectDatabase(
    parseSettings(env).databaseUrl,
  );
  const name = provider === "sqlite" ? "SQLite" : "PostgreSQL";
  if (absentFile)
    return `${name}; there is none yet at ${absentFile}, and the first start will make it.`;
  return pending.length === 0
    ? `${name}, up to date.`
    : `${name}; the next start will migrate it.`;
};

const token: Check = async (env) => {
  const config = parseConfig(env);
  try {
    return `accepted, for the bot ${await checkToken(config)}.`;
  } catch (error) {
    if (error instanceof TokenRejected) throw error;
    const { host } = new URL(config.apiUrl);
    throw new SetupError(
      `No proper answer came from ${host}: check the network, and DISCORD_API_URL if it is set.`,
    );
  }
};

const fonts: Check = async () => {
  try {
    const { checkFonts } = await import("../pictures/fonts.ts");
    checkFonts();
    return "loaded.";
  } catch (error) {
    const reason = String(error).split("\n")[0];
    throw new SetupError(
      `Pictures cannot be drawn (${reason}): run \`npm ci\` again on this machine.`,
    );
  }
};

/** Prints a line for each check, and returns whether all of them passed. */
export async function doctor(
  env: Environment,
  print: (line: string) => void,
): Promise<boolean> {
  const run = async (name: string, check: Check): Promise<boolean> => {
    try {
      print(`ok    ${name}: ${await check(env)}`);
      return true;
    } catch (error) {
      print(`FAIL  ${name}: ${error instanceof Error ? error.message : error}`);
      return false;
    }
  };
  const results = [await run("Settings", settings)];
  if (results[0])
    results.push(await run("Database", database), await run("Token", token));
  else print("skip  Database and token: mend the settings first.");
  results.push(await run("Fonts", fonts));
  return results.every(Boolean);
}
