import { resolve } from "node:path";
import { expect, test } from "vitest";
import { parseConfig, SetupError } from "../../src/app/config.ts";

const DISCORD_TOKEN = "abc.DEF-1.gh_2";
const parse = (env: Record<string, string>) =>
  parseConfig({ DISCORD_TOKEN, ...env });

test("only the token is required", () => {
  expect(parse({})).toEqual({
    token: DISCORD_TOKEN,
    databaseUrl: "file:./data/plutocrat.db",
    apiUrl: "https://discord.com/api",
    logLevel: "info",
    shardIds: [0],
    shardCount: 1,
    healthPort: undefined,
    healthHost: "127.0.0.1",
    backups: {
      folder: resolve("data/backups"),
      nightly: true,
      beforeUpgrade: true,
    },
  });
});

test.each([
  [{ DISCORD_TOKEN: `Bot ${DISCORD_TOKEN}` }, {}],
  [{ DISCORD_TOKEN: ` " bot  ${DISCORD_TOKEN}" \r` }, {}],
  [{ DISCORD_TOKEN: `“${DISCORD_TOKEN}”` }, {}],
  [{ DATABASE_URL: "", LOG_LEVEL: " ", HEALTH_PORT: "''", SHARD_IDS: "" }, {}],
  [{ LOG_LEVEL: "DEBUG" }, { logLevel: "debug" }],
  [{ HEALTH_PORT: " 8080 " }, { healthPort: 8080 }],
  [
    { DISCORD_API_URL: "http://127.0.0.1:1/api/" },
    { apiUrl: "http://127.0.0.1:1/api" },
  ],
  [
    { DATABASE_URL: "file:C:\\My Bot\\a.db" },
    { databaseUrl: "file:C:\\My Bot\\a.db" },
  ],
  [{ SHARD_COUNT: "3" }, { shardIds: [0, 1, 2], shardCount: 3 }],
  [
    { SHARD_IDS: "10, 2 2;3,", SHARD_COUNT: "11" },
    { shardIds: [2, 3, 10], shardCount: 11 },
  ],
])("%j is read as it was meant", (env, expected) => {
  expect(parse(env)).toEqual({
    ...parse({}),
    ...expected,
    backups: expect.anything(),
  });
});

test.each([
  ["DISCORD_TOKEN", ""],
  ["DISCORD_TOKEN", "<hunter2 goes here>"],
  ["DATABASE_URL", "mysql://me:hunter2@host/db"],
  ["DATABASE_URL", "postgres://me:hunter2#@host/db"],
  ["DATABASE_URL", "./data/bot.db"],
  ["DATABASE_URL", "file::memory:"],
  ["DATABASE_URL", "file:./data/"],
  ["DISCORD_API_URL", "http://127.0.0.1/api/v10"],
  ["DISCORD_API_URL", "localhost:80/api"],
  ["LOG_LEVEL", "loud"],
  ["HEALTH_PORT", "70000"],
  ["HEALTH_PORT", "1e3"],
  ["SHARD_COUNT", "0"],
  ["SHARD_IDS", "0-3"],
  ["SHARD_IDS", "0"],
])(
  "%s=%s is refused in a sentence that names the setting and no secret",
  (name, value) => {
    const parsing = () => parse({ [name]: value });
    expect(parsing).toThrow(SetupError);
    expect(parsing).toThrow(new RegExp(`^${name} (?!.*hunter2).*\\.$`));
  },
);

test("a shard must be below the count", () => {
  expect(() => parse({ SHARD_IDS: "2", SHARD_COUNT: "2" })).toThrow(
    "from 0 to 1",
  );
});

test.each([
  [{ DATABASE_URL: "file:/srv/plutocrat.db" }, "/srv/backups", true],
  [{ DATABASE_URL: "file:/srv/trial.db" }, "/srv/trial-backups", true],
  [{ DATABASE_URL: "postgres://a:b@c/d" }, "data/backups", true],
  [{ BACKUP_DIR: "elsewhere" }, "elsewhere", true],
  [{ BACKUP_DIR: " Off " }, "data/backups", false],
  [{ SHARD_COUNT: "2", SHARD_IDS: "1" }, "data/backups", false],
  [{ SHARD_COUNT: "2", SHARD_IDS: "1", BACKUP_DIR: "b" }, "b", true],
])("with %j backups are in %s, and nightly is %s", (env, folder, nightly) => {
  expect(parse(env).backups).toMatchObject({
    folder: resolve(folder),
    nightly,
  });
});

test("HEALTH_HOST takes an address, and refuses one with a port", () => {
  expect(parse({ HEALTH_HOST: "[::]" }).healthHost).toBe("::");
  expect(() => parse({ HEALTH_HOST: "0.0.0.0:80" })).toThrow("no port");
});
