// `npm run fixtures:release` pins the checked-out commit as a release. It never rewrites one.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { migrationNames } from "../../src/store/connection/migrations.ts";
import { models } from "../../tools/build/schema.ts";
import { fileOf } from "../e2e/after-game/sales.ts";
import { createWorld, type World } from "../harness/world.ts";
import { orderPicks, pledgeCodes } from "./codes.ts";
import { fileOfRelease, RELEASES, type StoredDatabase } from "./folder.ts";
import { pressEverything } from "./presses.ts";
import { type Seated, setTables } from "./tables.ts";

/** Only tables of an earlier release have these. */
const NO_LONGER_WRITTEN = ["Tenure"];

function git(...args: string[]): string {
  return execFileSync("git", args, { encoding: "utf8" }).trim();
}

/** JSON with a line for each item of a list, and for each field down to `depth`. */
function lines(value: unknown, depth: number): string {
  if (Array.isArray(value))
    return `[\n${value.map((item) => JSON.stringify(item)).join(",\n")}\n]`;
  if (depth === 0 || typeof value !== "object" || value === null)
    return JSON.stringify(value);
  const fields = Object.entries(value).map(
    ([key, field]) => `${JSON.stringify(key)}: ${lines(field, depth - 1)}`,
  );
  return `{\n${fields.join(",\n")}\n}`;
}

async function everyRow(world: World): Promise<StoredDatabase["rows"]> {
  const prisma = await world.prisma();
  const rows = {};
  for (const [, model, fields] of models.matchAll(
    /^model (\w+) \{(.*?)^\}/gms,
  )) {
    // The database that loads the rows numbers them itself, and so can go on counting.
    const omit = fields.includes("autoincrement()") ? { id: true } : {};
    rows[model] = await prisma[model].findMany({ omit });
    if (rows[model].length === 0 && !NO_LONGER_WRITTEN.includes(model))
      throw new Error(`Store a ${model} in tables.ts`);
  }
  return rows;
}

async function storedDatabase(
  world: World,
  tables: Record<string, Seated>,
): Promise<StoredDatabase> {
  const rows = await everyRow(world);
  const stored = JSON.stringify(rows);
  const places = {};
  for (const [name, s] of Object.entries(tables)) {
    const { id, message, status } = await world.saved(s.channel);
    places[name] = {
      table: id,
      channel: s.channel.id,
      message: message?.id ?? null,
      otherMessages: s.channel.messages
        .map((each) => each.id)
        .filter((other) => other !== message?.id && stored.includes(other)),
      people: s.people(4).map((person) => person.id),
      status,
    };
  }
  return {
    madeAt: new Date(world.clock.time).toISOString(),
    migrations: migrationNames("sqlite"),
    guild: world.guild.id,
    places,
    rows,
  };
}

async function makeFiles(
  world: World,
): Promise<Record<string, string | Buffer>> {
  const tables = await setTables(world);
  const files = {
    database: lines(await storedDatabase(world, tables), 2),
    commands: lines(
      world.discord.commands.map(({ id: _, ...command }) => command),
      1,
    ),
    orders: lines(orderPicks(), 1),
    pledges: lines(pledgeCodes(), 1),
  };
  for (const { id } of world.games) {
    const s = tables[`finished ${id}`];
    files[`record-${id}`] = fileOf(
      await s.say(s.dan, "log", { file: true }),
      ".json",
    );
  }
  return { ...files, presses: lines(await pressEverything(tables), 1) };
}

const release = git("rev-parse", "--short=7", "HEAD");
const folder = new URL(`${release}/`, RELEASES);
if (existsSync(folder)) {
  console.error(`${release} is pinned already, and is never made again.`);
  process.exit(1);
}
if (git("status", "--porcelain", "src", "prisma")) {
  console.error(`src/ or prisma/ differs from ${release}. Commit it first.`);
  process.exit(1);
}
const world = await createWorld();
try {
  const files = await makeFiles(world);
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files))
    writeFileSync(fileOfRelease(release, name), `${String(text).trimEnd()}\n`);
  console.log(`Pinned ${release} in test/fixtures/releases/.`);
} finally {
  await world.close();
}
