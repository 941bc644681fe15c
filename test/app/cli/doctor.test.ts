import {
  chmodSync,
  readdirSync,
  readFileSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import {
  type FakeDiscord,
  startFakeDiscord,
} from "../../../demo/discord/index.ts";
import { createSqliteDatabase } from "../../../demo/temporary-database.ts";
import { doctor } from "../../../src/app/cli/doctor.ts";
import { backUp } from "../../../src/store/backups/backup.ts";
import { BackupFolder } from "../../../src/store/backups/folder.ts";
import { sqlitePath } from "../../../src/store/connection/sqlite-path.ts";
import {
  loadDriver,
  openDatabase,
  providerOf,
} from "../../../src/store/database.ts";
import {
  emptyDatabase,
  laterDatabase,
  opened,
} from "../../store/connection/opened.ts";

async function examine(
  changes: Record<string, string> = {},
  prepare = (_: FakeDiscord): unknown => null,
) {
  const discord = await startFakeDiscord();
  onTestFinished(() => discord.stop());
  prepare(discord);
  const env = {
    ...discord.env,
    DATABASE_URL: await emptyDatabase(),
    BACKUP_DIR: await emptyFolder(),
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
    expect.stringMatching(/^ok +Application: .*oauth2\/authorize/),
    expect.stringMatching(/^ok +Backups: each night.*none yet/),
  ]);
  expect(healthy).toBe(true);
});

test.each([
  [{ HEALTH_PORT: "eighty" }, /Settings: HEALTH_PORT must/],
  [
    { DATABASE_URL: "file:package.json/bot.db" },
    /Database: .*check DATABASE_URL/,
  ],
  [
    { BACKUP_DIR: "package.json/nightly" },
    /Backups: .*not a folder.*BACKUP_DIR/,
  ],
  [{ PRIVACY_URL: "example.com" }, /Settings: PRIVACY_URL must/],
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

const link = (scopes: string[], permissions: string) => ({
  integration_types_config: {
    0: { oauth2_install_params: { scopes, permissions } },
  },
});

test.each([
  [
    { interactions_endpoint_url: "https://a.test" },
    /^FAIL.*Interactions Endpoint URL/,
  ],
  [{ bot_require_code_grant: true }, /^FAIL.*Code Grant/],
  [{ integration_types_config: { 1: {} } }, /^FAIL.*Guild Install/],
  [{ bot_public: false }, /^note.*Public Bot/],
  [link(["applications.commands"], "0"), /^note.*without the bot/],
  [link(["bot"], "3072"), /^note.*ask for Embed Links, Attach Files/],
  [{ custom_install_url: "https://a.test" }, /^note.*Custom URL/],
  [{ approximate_guild_count: 100 }, /^note.*verifies/],
  [{ flags: 1 << 16 }, /^note.*verifies/],
])("an application with %j is told what to change", async (fields, line) => {
  const { lines } = await examine({}, (discord) =>
    discord.setApplication(fields),
  );
  expect(lines.filter((each) => !each.startsWith("ok"))).toEqual([
    expect.stringMatching(line),
  ]);
});

test("a long rate limit is named, and not waited out", async () => {
  const { lines } = await examine({}, ({ faults }) =>
    faults.next("getUser", { banSeconds: 3600 }),
  );
  expect(lines[2]).toMatch(/^FAIL +Token: .*until 20\d\d-/);
});

test("a database that can be read and not written fails", async () => {
  const url = await emptyDatabase(createSqliteDatabase);
  await (await openDatabase(url)).close();
  // File modes do not bind root. This byte of the header makes SQLite itself refuse to write.
  const readOnly = `${sqlitePath(url)}.copy`;
  await backUp(url, readOnly);
  writeFileSync(
    readOnly,
    readFileSync(readOnly).fill(3, 18, 19).fill(2, 19, 20),
  );
  const { lines } = await examine({ DATABASE_URL: `file:${readOnly}` });
  expect(lines[1]).toMatch(/^FAIL +Database: .*cannot write.*readonly/);
});

test("a backup is tried and thrown away, and the age of the last is given", async () => {
  const [url, folder] = [await emptyDatabase(), await emptyFolder()];
  const { prisma } = await opened(url);
  const file = await new BackupFolder(folder).add(url, "2027-01-01");
  const then = new Date(Date.now() - 30 * 3_600_000);
  utimesSync(file, then, then);
  const env = { DATABASE_URL: url, BACKUP_DIR: folder };
  expect((await examine(env)).lines.at(-1)).toMatch(/^ok .*30.0 hours old/);
  expect(readdirSync(folder)).toEqual(["plutocrat-2027-01-01.db"]);

  await prisma.$executeRaw`DROP TABLE "Rating"`;
  expect((await examine(env)).lines.at(-1)).toMatch(/^FAIL +Backups: .*Rating/);
});
