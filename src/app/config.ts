import { isIP } from "node:net";
import { join, parse, resolve } from "node:path";
import { z } from "zod";
import { sqlitePath } from "../store/connection/sqlite-path.ts";

/** A fault that the operator can mend. Its message is one plain sentence that says how. */
export class SetupError extends Error {}

const LOG_LEVELS = [
  "trace",
  "debug",
  "info",
  "warn",
  "error",
  "fatal",
  "silent",
] as const;

/** `docker --env-file` and Windows' `set` pass quotes on, and a blank setting means an unset one. */
function tidy(value: string | undefined): string | undefined {
  const unquoted = value?.trim().replace(/^["'“‘](.*)["'”’]$/, "$1");
  return unquoted?.trim() || undefined;
}

function wholeNumber(
  least: number,
  most: number,
  error: string,
): z.ZodType<number, string> {
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .refine((value) => value >= least && value <= most, error);
}

function isDatabaseUrl(url: string): boolean {
  if (url.startsWith("file:"))
    return /^file:(?!:memory:)[^?]*[^?/\\]$/.test(url);
  return /^postgres(ql)?:\/\//.test(url) && URL.canParse(url);
}

const token = z
  .string(
    "DISCORD_TOKEN is not set: copy the token from the Bot page of Discord's developer portal into .env.",
  )
  .transform((text) => text.replace(/^Bot\s+/i, ""))
  .refine(
    (text) => /^[\w.-]+$/.test(text),
    "DISCORD_TOKEN holds characters that no token has: copy it again from the Bot page of Discord's developer portal.",
  );

const API_URL_ERROR =
  "DISCORD_API_URL must be an http or https address that ends in /api.";
const MOST_SHARDS = 4096;

const shardId = wholeNumber(
  0,
  MOST_SHARDS,
  "SHARD_IDS must be a list of shard numbers, such as 0,1,2.",
);

/** Every setting but the token, by its name in the environment. */
const settingsSchema = z.object({
  DATABASE_URL: z
    .string()
    .refine(
      isDatabaseUrl,
      "DATABASE_URL must look like file:./data/plutocrat.db or postgres://user:password@host/database, with any symbols in the password percent-encoded.",
    )
    .default("file:./data/plutocrat.db"),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: API_URL_ERROR })
    .transform((url) => url.replace(/\/+$/, ""))
    .refine((url) => url.endsWith("/api"), API_URL_ERROR)
    .default("https://discord.com/api"),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(
      z.enum(LOG_LEVELS, `LOG_LEVEL must be one of ${LOG_LEVELS.join(", ")}.`),
    )
    .default("info"),
  SHARD_IDS: z
    .string()
    .transform((text) => text.split(/[\s,;]+/).filter(Boolean))
    .pipe(z.array(shardId).min(1, "SHARD_IDS must name at least one shard."))
    .transform((ids) => [...new Set(ids)].sort((a, b) => a - b))
    .optional(),
  SHARD_COUNT: wholeNumber(
    1,
    MOST_SHARDS,
    `SHARD_COUNT must be a whole number from 1 to ${MOST_SHARDS}.`,
  ).optional(),
  HEALTH_PORT: wholeNumber(
    1,
    65_535,
    "HEALTH_PORT must be a port number from 1 to 65535.",
  ).optional(),
  HEALTH_HOST: z
    .string()
    .transform((host) => host.replace(/^\[(.*)\]$/, "$1"))
    .refine(
      (host) => isIP(host) !== 0 || /^[\w.-]+$/.test(host),
      "HEALTH_HOST must be an address with no port, such as 0.0.0.0.",
    )
    .default("127.0.0.1"),
  BACKUP_DIR: z.string().optional(),
  PRIVACY_URL: z
    .url({
      protocol: /^https?$/,
      error: "PRIVACY_URL must be a web address that begins https://.",
    })
    .transform((url) => new URL(url).href)
    .refine(
      (url) => url.length <= 512,
      "PRIVACY_URL must be at most 512 characters long.",
    )
    .optional(),
});

export type Environment = Readonly<Record<string, string | undefined>>;

export type BackupSettings = {
  /** It also holds the list of who has been forgotten, so it is used even with backups off. */
  readonly folder: string;
  readonly nightly: boolean;
  readonly beforeUpgrade: boolean;
};

export type Config = {
  readonly token: string;
  readonly databaseUrl: string;
  /** Ends in `/api`, with no version. */
  readonly apiUrl: string;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  /** The shards that this process runs: all of them, unless SHARD_IDS names some. */
  readonly shardIds: readonly number[];
  readonly shardCount: number;
  readonly healthPort: number | undefined;
  readonly healthHost: string;
  readonly backups: BackupSettings;
  readonly privacyUrl: string | undefined;
};

function read<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (!result.success) throw new SetupError(result.error.issues[0]?.message);
  return result.data;
}

function parseShards(
  ids: readonly number[] | undefined,
  count: number | undefined,
): Pick<Config, "shardIds" | "shardCount"> {
  if (ids && count === undefined) {
    throw new SetupError(
      "SHARD_IDS needs SHARD_COUNT, the number of shards over all processes.",
    );
  }
  const all = Array.from({ length: count ?? 1 }, (_, id) => id);
  if (ids?.some((id) => id >= all.length)) {
    throw new SetupError(
      `SHARD_IDS must run from 0 to ${all.length - 1}, since SHARD_COUNT is ${all.length}.`,
    );
  }
  return { shardIds: ids ?? all, shardCount: all.length };
}

/** Beside the database. Two databases in one folder must not share their backups. */
function defaultBackupFolder(databaseUrl: string): string {
  if (!databaseUrl.startsWith("file:")) return resolve("data", "backups");
  const { dir, name } = parse(sqlitePath(databaseUrl));
  return join(dir, name === "plutocrat" ? "backups" : `${name}-backups`);
}

function parseBackups(
  typed: string | undefined,
  databaseUrl: string,
  shardIds: readonly number[],
): BackupSettings {
  const isOn = !/^(off|no|none|false|0)$/i.test(typed ?? "");
  const chosen = isOn ? typed : undefined;
  return {
    folder: chosen ? resolve(chosen) : defaultBackupFolder(databaseUrl),
    // Of several processes that share a database, one is enough.
    nightly: isOn && (chosen !== undefined || shardIds.includes(0)),
    beforeUpgrade: isOn,
  };
}

export function hasToken(env: Environment): boolean {
  return tidy(env.DISCORD_TOKEN) !== undefined;
}

export function parseToken(env: Environment): string {
  return read(token, tidy(env.DISCORD_TOKEN));
}

/** Everything but the token, which not every command needs. */
export function parseSettings(env: Environment): Omit<Config, "token"> {
  const tidied = Object.entries(env).map(([name, text]) => [name, tidy(text)]);
  const set = read(settingsSchema, Object.fromEntries(tidied));
  const shards = parseShards(set.SHARD_IDS, set.SHARD_COUNT);
  return {
    databaseUrl: set.DATABASE_URL,
    apiUrl: set.DISCORD_API_URL,
    logLevel: set.LOG_LEVEL,
    ...shards,
    healthPort: set.HEALTH_PORT,
    healthHost: set.HEALTH_HOST,
    backups: parseBackups(set.BACKUP_DIR, set.DATABASE_URL, shards.shardIds),
    privacyUrl: set.PRIVACY_URL,
  };
}

export function parseConfig(env: Environment): Config {
  return { token: parseToken(env), ...parseSettings(env) };
}
