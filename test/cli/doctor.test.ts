import { chmodSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startStandIn } from "../../demo/discord/index.ts";
import { createSqliteDatabase } from "../../demo/temporary-database.ts";
import { doctor } from "../../src/cli/doctor.ts";
import { sqlitePath } from "../../src/store/connection/sqlite-path.ts";
import { loadDriver, providerOf } from "../../src/store/database.ts";
import {
  emptyDatabase,
  laterDatabase,
  opened,
} from "../store/connection/opened.ts";

async function examine(changes: Record<string, string> = {}) {
  const discord = await startStandIn();
  onTestFinished(() => discord.stop());
  const env = {
    ...discord.env,
    DATABASE_URL: await emptyDatabase(),
    ...changes,
  };
  const lines: string[] = [];
  const healthy = await doctor(env, (line) => lines.push(line));
  return { discord, healthy, lines };
}

test("a sound installation passes every check, and its bot is named", async () => {
  const url = await emptyDatabase();
  const driver = await loadDriver(providerOf(url));
  // A session leaves a database that exists, with no tables in it.
  await driver.inSession(url, async () => {});
  const { discord, healthy, lines } = await examine({ DATABASE_URL: url });
  expect(lines).toEqual([
    expect.stringMatching(/^ok +Settings/),
    expect.stringMatching(/^ok +Database: .*will migrate/),
    expect.stringMatching(`^ok +Token: .*${discord.bot.name}`),
    expect.stringMatching(/^ok +Fonts/),
  ]);
  expect(healthy).toBe(true);
});

test.each([
  [{ HEALTH_PORT: "eighty" }, /Settings: HEALTH_PORT must/],
  [
    { DATABASE_URL: "file:package.json/bot.db" },
    /Database: .*check DATABASE_URL/,
  ],
  [{ DISCORD_TOKEN: "" }, /Token: DISCORD_TOKEN is not set/],
  [{ DISCORD_TOKEN: "not.the.token" }, /Token: .*token/i],
])("%j fails its own check alone, with the remedy", async (changes, remedy) => {
  const { healthy, lines } = await examine(changes);
  expect(lines.filter((line) => line.startsWith("FAIL"))).toEqual([
    expect.stringMatching(remedy),
  ]);
  expect(healthy).toBe(false);
});

async function emptyFolder(): Promise<string> {
  return dirname(sqlitePath(await emptyDatabase(createSqliteDatabase)));
}

test.each(["bot.db", "data/deeper/bot.db"])(
  "a database that is not yet at %s is no failure, and nothing is made",
  async (name) => {
    const folder = await emptyFolder();
    const file = join(folder, name);
    const { healthy, lines } = await examine({ DATABASE_URL: `file:${file}` });
    expect(lines[1]).toContain(`none yet at ${file}`);
    expect(healthy).toBe(true);
    expect(readdirSync(folder)).toEqual([]);
  },
);

// Root may write anywhere, and Windows has no such modes.
test.runIf(process.getuid?.())(
  "a folder that cannot be written to fails",
  async () => {
    const folder = await emptyFolder();
    chmodSync(folder, 0o500);
    const { lines } = await examine({
      DATABASE_URL: `file:${folder}/data/bot.db`,
    });
    expect(lines[1]).toMatch(/^FAIL/);
    expect(lines[1]).toContain(`${folder} cannot be written to`);
  },
);

test("a database that is up to date passes, and a later release's fails", async () => {
  const url = await emptyDatabase();
  await opened(url);
  const current = await examine({ DATABASE_URL: url });
  expect(current.lines[1]).toMatch(/^ok .*up to date/);
  const later = await examine({ DATABASE_URL: await laterDatabase() });
  expect(later.lines[1]).toMatch(/^FAIL .*a later release/);
});
