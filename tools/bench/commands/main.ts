// Every command and control, on a small server and on a big old one. See docs/performance.md.
import { Command } from "commander";
import { z } from "zod";
import { createSqliteDatabase } from "../../../demo/temporary-database.ts";
import { football } from "../../../src/games/football/index.ts";
import { guillotines } from "../../../src/games/guillotines/index.ts";
import { buildBot } from "../../../test/harness/bot-process.ts";
import {
  createTestDatabase,
  postgresServer,
  type TestDatabase,
} from "../../../test/harness/database.ts";
import { type Figure, median, showFigures } from "../figures.ts";
import { showTable } from "../performance-page.ts";
import { kilobytesOf } from "./disk.ts";
import { type Position, play } from "./games.ts";
import { operate } from "./operator.ts";
import { FULL, gamesFrom, Server, type Size, SMALL } from "./server.ts";
import { Stopwatch, type Timed } from "./stopwatch.ts";
import { PARTS, untimed } from "./tour.ts";
import { Visit } from "./visit.ts";

const MOST_RATIO = 2;
const MOST_DELAY_MS = 100;
/** A finished game must pack to a third, or to this. Its results and their indexes take nearly as much. */
const SMALL_ENOUGH_KB = 10;

const flags = z
  .object({
    scale: z.coerce.number().min(0.01).max(1),
    rounds: z.coerce.number().int().min(1).max(4),
    only: z
      .array(z.enum([...Object.keys(PARTS), "operator", "disk"]))
      .optional(),
    database: z.enum(["sqlite", "postgresql"]).optional(),
    all: z.boolean().default(false),
  })
  .parse(
    new Command("commands")
      .option(
        "--scale <share>",
        "makes the big server smaller, as with 0.1",
        "1",
      )
      .option("--rounds <n>", "how often each case is run", "3")
      .option(
        "--only <parts...>",
        `some of ${Object.keys(PARTS).join(", ")}, operator, disk`,
      )
      .option("--database <kind>", "only sqlite, or only postgresql")
      .option("--all", "lists every case, and not only those that grow")
      .parse()
      .opts(),
  );
const isWanted = (part: string) => flags.only?.includes(part) ?? true;

const BIG = Object.fromEntries(
  Object.entries(FULL).map(([name, count]) => [
    name,
    Math.max(SMALL[name], Math.round(count * flags.scale)),
  ]),
) as Size;

const usual = [
  await play({ game: guillotines, options: { level: 4 }, seats: 4, deals: 6 }),
  await play({ game: football, options: { quick: true }, seats: 4, deals: 3 }),
];
const long = await play({
  game: football,
  options: { laps: 12, quick: false },
  seats: 4,
  deals: 300,
  optional: 8,
});
const FEATURED = { small: usual[1], big: long };

function sizeOf({ game, table, log }: Position): string {
  const moves = log.filter(({ kind }) => kind === "move").length;
  return `${game.name}, ${table.players.length} players, ${moves} moves, ${table.deals.length} deals`;
}

async function measureDisk(): Promise<void> {
  const short = await play({
    game: guillotines,
    options: { level: 1 },
    seats: 2,
    deals: 0,
  });
  const rows = [];
  for (const { finished } of [short, ...usual, long]) {
    const { loose, packed } = await kilobytesOf(finished);
    const missed =
      packed <= Math.max(loose / 3, SMALL_ENOUGH_KB) ? "" : " MISSED";
    if (missed) process.exitCode = 1;
    rows.push([
      sizeOf(finished),
      loose.toFixed(0),
      packed.toFixed(0),
      (packed / loose).toFixed(2) + missed,
    ]);
  }
  showTable(
    "Disk",
    ["A finished game", "kB unpacked", "kB packed", "Share"],
    rows,
  );
}

async function timeEverything(
  createDatabase: () => Promise<TestDatabase>,
): Promise<Stopwatch> {
  const { rounds } = flags;
  const small = await Server.open(
    SMALL,
    await gamesFrom(usual, FEATURED.small),
    rounds,
    createDatabase,
  );
  const big = await Server.open(
    BIG,
    await gamesFrom(usual, FEATURED.big),
    2 * rounds,
    createDatabase,
  );
  const watch = new Stopwatch();
  try {
    const bystanding = await watch.bystanding(big.world);
    for (const [name, part] of Object.entries(PARTS).filter(([name]) =>
      isWanted(name),
    )) {
      console.error(`Timing ${name}, at ${Math.round(process.uptime())} s`);
      for (let round = 0; round < rounds; round++) {
        await part(new Visit(small, round, watch.timing("small")));
        await part(new Visit(big, round, watch.timing("big")));
        await part(new Visit(big, rounds + round, bystanding));
      }
      for (const { world } of [small, big]) world.expectNoTrouble();
    }
    if (!isWanted("operator")) return watch;
    const build = await buildBot();
    for (const [size, { world }] of Object.entries({ small, big })) {
      await world.stop();
      const empty = await createDatabase();
      await operate(
        build,
        world,
        FEATURED[size].finished,
        empty,
        watch.timing(size),
      ).finally(empty.remove);
    }
    await build.remove();
    return watch;
  } finally {
    await Promise.all([small.world.close(), big.world.close()]);
  }
}

// Whatever else the machine is doing only ever adds time, so a case's best round is its truest.
const best = (times: number[]) => Math.min(...times);
const ratioOf = ({ small, big }: Timed) => best(big) / best(small);
const delayOf = ({ delay }: Timed) =>
  delay.length > 0 ? Math.max(0, best(delay)) : 0;

function ratios(where: string, cases: [string, Timed][]): Figure[] {
  const all = cases.map(([, timed]) => ratioOf(timed));
  const what = `Big against small, ${all.length} cases${where}`;
  if (all.length === 0) return [];
  return [
    { measure: `${what}: the median`, value: median(all) },
    {
      measure: `${what}: how many are over ${MOST_RATIO}×`,
      value: all.filter((ratio) => ratio > MOST_RATIO).length,
      atMost: 0,
    },
  ];
}

function report(database: string, { cases }: Stopwatch): void {
  const all = [...cases].sort(([, a], [, b]) => ratioOf(b) - ratioOf(a));
  const steady = all.filter(([, { grows }]) => !grows);
  const missing = flags.only
    ? []
    : untimed(new Set(all.map(([, { name }]) => name)));
  if (missing.length > 0)
    console.error(`Add a case for ${missing.join(", ")}.`);
  const delays = all.map(([, timed]) => delayOf(timed));
  showFigures(`Every command on ${database}`, [
    { measure: "Cases", value: all.length },
    {
      measure: "Commands and controls with no case",
      value: missing.length,
      atMost: 0,
    },
    ...ratios(
      "",
      steady.filter(([, { atLongGame }]) => !atLongGame),
    ),
    ...ratios(
      " at the long game",
      steady.filter(([, { atLongGame }]) => atLongGame),
    ),
    {
      measure: `A bystander's longest delay, ms (${all[delays.indexOf(Math.max(...delays))][0]})`,
      value: Math.max(...delays),
      atMost: MOST_DELAY_MS,
    },
  ]);
  const shown = [
    ...steady.filter(([, timed]) => flags.all || ratioOf(timed) > MOST_RATIO),
    ...all.filter(([, { grows }]) => grows),
  ];
  showTable(
    `The slowest commands on ${database}`,
    ["Case", "Small, ms", "Big, ms", "Ratio", "Delay, ms", "What grows"],
    shown.map(([key, timed]) => [
      key,
      best(timed.small).toFixed(0),
      best(timed.big).toFixed(0),
      ratioOf(timed).toFixed(1),
      timed.delay.length > 0 ? delayOf(timed).toFixed(0) : "",
      timed.grows ?? (timed.atLongGame ? "The long game" : ""),
    ]),
  );
}

console.log(`The long game: ${sizeOf(long.finished)}`);
if (isWanted("disk")) await measureDisk();
if (flags.only?.join() !== "disk") {
  if (flags.database !== "postgresql")
    report("SQLite", await timeEverything(createSqliteDatabase));
  if (postgresServer && flags.database !== "sqlite")
    report("PostgreSQL", await timeEverything(createTestDatabase));
}
