import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  chownSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { createSqliteDatabase } from "../../../demo/temporary-database.ts";
import { backUp } from "../../../src/store/backups/backup.ts";
import { inspectDatabase, openDatabase } from "../../../src/store/database.ts";
import { type Build, buildBot } from "../../harness/bot-process.ts";
import { Scene } from "../../harness/scenes.ts";
import { timesTold } from "../../harness/tables.ts";
import { openWorld } from "../../harness/world.ts";
import { everyRow, unusedFile } from "../../store/backups/samples.ts";
import { emptyDatabase } from "../../store/connection/opened.ts";

// The built program, killed without warning together with whatever it has started.

const LONG = 240_000;
const ROWS = 1000;
/** How far into a whole run each kill comes. */
const MOMENTS = [0.3, 0.6, 0.8, 0.95];

let build: Build;
beforeAll(async () => {
  build = await buildBot();
});
afterAll(() => build.remove());

async function plutocrat(words: string[], env: object, killAfterMs?: number) {
  const began = performance.now();
  const child = spawn(process.execPath, ["dist/main.js", ...words], {
    cwd: build.folder,
    env: { NODE_OPTIONS: "--max-old-space-size=128", ...env },
    detached: true,
  });
  let said = "";
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (text) => (said += text));
  const kill = () => process.kill(-child.pid, "SIGKILL");
  const timer = killAfterMs && setTimeout(kill, killAfterMs);
  child.on("exit", () => clearTimeout(timer));
  const [status] = await once(child, "close");
  return { status, said, ms: performance.now() - began };
}

async function filled(data: string, create?) {
  const url = await emptyDatabase(create);
  const database = await openDatabase(url);
  await database.prisma.profile.createMany({
    data: Array.from({ length: ROWS }, (_, n) => ({
      userId: `${n}`,
      data: data.repeat(2000),
    })),
  });
  await database.close();
  return url;
}

async function backupOf(data: string) {
  const file = await unusedFile();
  await backUp(await filled(data, createSqliteDatabase), file);
  return file;
}

/** Whose rows a sound database holds, such as "1000 old". It neither makes nor migrates one. */
async function contents(url: string) {
  if ((await inspectDatabase(url)).pending.length > 0) return "nothing";
  const database = await openDatabase(url);
  const groups = await database.prisma.profile.groupBy({
    by: ["data"],
    _count: true,
  });
  await database.close();
  return groups
    .map(({ data, _count }) => `${_count} ${data.slice(0, 3)}`)
    .join();
}

const settings = async (url: string) => ({
  DATABASE_URL: url,
  BACKUP_DIR: dirname(await unusedFile()),
});

test(
  "a backup that is killed leaves a whole file or none, and running it again finishes",
  async () => {
    const env = await settings(await filled("old"));
    const { ms } = await plutocrat(["backup", await unusedFile()], env);
    let cutShort = 0;
    for (const moment of MOMENTS) {
      const file = await unusedFile();
      await plutocrat(["backup", file], env, ms * moment * 0.7);
      if (!existsSync(file)) {
        cutShort++;
        expect((await plutocrat(["backup", file], env)).status).toBe(0);
        expect(readdirSync(dirname(file))).toEqual(["test.db"]);
      }
      expect(await contents(`file:${file}`)).toBe(`${ROWS} old`);
    }
    expect(cutShort).toBeGreaterThan(0);
    expect(await contents(env.DATABASE_URL)).toBe(`${ROWS} old`);
  },
  LONG,
);

test.each([
  ["restore", () => filled("old"), `${ROWS} old`],
  ["move", () => emptyDatabase(), "nothing"],
])(
  "a %s that is killed leaves one whole database, and running it again finishes",
  async (_, target, before) => {
    const words = ["restore", await backupOf("new")];
    const { ms } = await plutocrat(words, await settings(await target()));
    const left = [];
    for (const moment of MOMENTS) {
      const env = await settings(await target());
      await plutocrat(words, env, ms * moment);
      left.push(await contents(env.DATABASE_URL));
      expect([before, `${ROWS} new`]).toContain(left.at(-1));
      expect(await plutocrat(words, env)).toMatchObject({ status: 0 });
      expect(await contents(env.DATABASE_URL)).toBe(`${ROWS} new`);
    }
    expect(left).toContain(before);
  },
  LONG,
);

async function launched(world, env = {}) {
  const bot = build.launch({
    ...world.discord.env,
    DATABASE_URL: world.database.url,
    BACKUP_DIR: world.backups,
    ...env,
  });
  onTestFinished(() => bot.kill());
  return bot;
}

const now = () => ({ startsAt: new Date().toISOString() });

test(
  "with no settings there is a nightly backup, and a killed bot's leftovers cannot spoil its restore",
  async () => {
    const world = await openWorld(now());
    const s = await new Scene(world).lobby({ game: "football" });
    await world.stop();
    const path = join(build.folder, "data", "plutocrat.db");
    await backUp(world.database.url, path);
    const defaults = { DATABASE_URL: "", BACKUP_DIR: "" };
    const bot = await launched(world, defaults);
    expect(await bot.logged("Backed up")).toBe(true);
    await bot.whenReady();
    const folder = join(build.folder, "data", "backups");
    const nightly = join(folder, readdirSync(folder)[0]);
    expect((await plutocrat(["restore", nightly], {})).said).toContain(
      "the bot is running",
    );
    await s.cat.command(s.channel, "game join");
    await s.ann.command(s.channel, "game start");
    await bot.kill();

    const toldAgain = (before = timesTold(s, "restored from")) =>
      world.discord.until(() => timesTold(s, "restored from") > before);
    copyFileSync(nightly, path);
    const byHand = await launched(world, defaults);
    await toldAgain();
    expect(s.table.text).not.toContain("Cat");
    await byHand.kill();

    writeFileSync(path, readFileSync(path).fill(7));
    const refused = await launched(world, defaults);
    expect(await refused.ready).toBe(false);
    expect(await refused.ended).toBe(78);
    expect(refused.errors.join()).toContain(
      `damaged. To go back to the newest good backup, run \`plutocrat restore "${nightly}"\``,
    );
    expect(await plutocrat(["restore", nightly], {})).toMatchObject({
      status: 0,
    });
    const last = await launched(world, defaults);
    await toldAgain();
    await last.kill();
    world.expectOnlyLostMessages();
  },
  LONG,
);

/** Lobbies that Ann has opened and left, each of which still names her. */
async function withTables(count: number) {
  const world = await openWorld(now());
  const s = await new Scene(world).lobby({ game: "football" });
  await s.say(s.ann, "game end");
  await world.stop();
  const prisma = await world.prisma();
  const row = await prisma.table.findFirstOrThrow();
  for (let n = 1; n < count; n++) {
    const id = `copy${n}`;
    const copy = {
      id,
      liveChannelId: null,
      data: row.data.replaceAll(row.id, id),
    };
    await prisma.table.create({ data: { ...row, ...copy } });
    await prisma.seat.create({
      data: { tableId: id, userId: s.ann.id, live: false },
    });
  }
  return { s, world, prisma };
}

const until = (isDone: () => Promise<boolean>) =>
  vi.waitUntil(isDone, { interval: 5, timeout: 20_000 });

test(
  "others are answered during a long /forget-me, and after a kill the next start finishes it",
  async () => {
    const { s, world, prisma } = await withTables(150);
    const left = () => prisma.seat.count({ where: { userId: s.ann.id } });
    const bot = await (await launched(world)).whenReady();
    const asked = await s.ann.command(s.channel, "forget-me");
    s.ann.click(asked, "Forget me").catch(() => {});
    await until(async () => (await left()) < 150);
    await s.bob.command(s.channel, "help");
    await bot.kill();
    expect(await left()).toBeGreaterThan(0);
    await (await launched(world)).whenReady();
    expect(JSON.stringify(await everyRow({ prisma }))).not.toContain(s.ann.id);
  },
  LONG,
);

test(
  "a server's erasure that is killed is finished by the next start",
  async () => {
    const { world, prisma } = await withTables(50);
    world.guild.removeBot();
    const applicationId = world.discord.bot.id;
    await prisma.membership.deleteMany();
    await prisma.membership.create({
      data: {
        guildId: world.guild.id,
        applicationId,
        goneFor: 30 * 86_400_000,
      },
    });
    const bot = await launched(world);
    await until(async () => (await prisma.table.count()) < 50);
    await bot.kill();
    expect(await prisma.table.count()).toBeGreaterThan(0);
    await launched(world);
    await until(async () => (await prisma.membership.count()) === 0);
    expect(JSON.stringify(await everyRow({ prisma }))).not.toContain(
      world.guild.id,
    );
  },
  LONG,
);

test("a large file of rubbish is refused in a line, on a small heap", async () => {
  const file = await unusedFile();
  writeFileSync(file, `SQLite format 3\0${"[".repeat(200e6)}`);
  const env = await settings(await emptyDatabase());
  expect(await plutocrat(["restore", file], env, 30_000)).toMatchObject({
    status: 1,
    said: `Nothing was restored: ${file} cannot be used, because the database is damaged.\n`,
  });
});

test.runIf(process.getuid?.() === 0)(
  "what root restores belongs to the owner of the folder",
  async () => {
    const home = dirname(await unusedFile());
    chownSync(home, 4321, 4321);
    const path = join(home, "data", "plutocrat.db");
    await plutocrat(["restore", await backupOf("new")], {
      DATABASE_URL: `file:${path}`,
    });
    const made = [dirname(path), path, `${path}.lock`];
    expect(made.map((each) => statSync(each).uid)).toEqual([4321, 4321, 4321]);
  },
);
