import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { required } from "../../../src/engine/result.ts";
import { BotProcess, type Build } from "../../../test/harness/bot-process.ts";
import { type Figure, median, percentile } from "../figures.ts";
import { Seated } from "./sitting.ts";
import { stock } from "./stock.ts";
import type { Venue } from "./venue.ts";

const TABLES = 20;
const WARM_UP_MOVES = 100;

/** The built bot, with the same tables in play whatever else is stored. */
async function host(venue: Venue, build: Build, stored: number) {
  const [pattern, ...sittings] = Array.from(
    { length: TABLES + 1 },
    (_, number) => new Seated(venue, number),
  );
  await venue.start(build.launch);
  for (const sitting of [pattern, ...sittings]) await sitting.deal();
  await venue.stop();
  await stock(venue, pattern.tableId, stored);
  await venue.start(build.launch);

  /** One move, with nothing else in hand. Each table plays a turn through before the next has its go. */
  let at = 0;
  return async () => {
    const sitting = sittings[at % TABLES];
    const move = required(
      (await sitting.someMoves()).find(({ awaited }) => awaited),
      "move",
    );
    const before = venue.channelRequests;
    const { ms } = await sitting.make(move);
    await venue.idle();
    const requests = venue.channelRequests - before;
    if (move.endsGame) await sitting.deal().then(() => venue.idle());
    if (move.handsOff) at++;
    return { ...move, ms, requests };
  };
}

/** The floor takes over a database and a panel that the real bot has set up. */
async function hostFloor(venue: Venue, build: Build) {
  const guild = venue.discord.addGuild();
  const [channel, ann] = [guild.addChannel(), guild.addMember("Ann")];
  const sittings = [0, 1].map((number) => new Seated(venue, number));
  await venue.start(build.launch);
  for (const sitting of sittings) await sitting.deal();
  const panel = await ann.command(channel, "games");
  await venue.stop();
  await stock(venue, sittings[0].tableId, 1000);
  const script = fileURLToPath(new URL("floor.ts", import.meta.url));
  await venue.start(
    (env) =>
      new BotProcess(
        ["--import", import.meta.resolve("tsx"), script],
        build.folder,
        env,
      ),
  );

  let at = 0;
  return async (handsOff: boolean) => {
    const id = `${sittings[at % 2].tableId}${handsOff ? ":hands-off" : ""}`;
    if (handsOff) at++;
    const clickedAt = performance.now();
    await ann.clickRaw(panel, id);
    const ms = performance.now() - clickedAt;
    await sleep(25);
    return { ms };
  };
}

/** The same moves in turn on the floor, with 1,000 tables stored, and with 100,000. */
export async function measureMoves(
  build: Build,
  venues: { floor: Venue; few: Venue; many: Venue },
  count: number,
): Promise<Figure[]> {
  const onFloor = await hostFloor(venues.floor, build);
  const onFew = await host(venues.few, build, 1000);
  const onMany = await host(venues.many, build, 100_000);
  const rounds = [];
  for (let round = -WARM_UP_MOVES; round < count; round++) {
    const few = await onFew();
    const floor = await onFloor(few.handsOff);
    const many = await onMany();
    if (round >= 0) rounds.push({ few, floor, many });
  }
  for (const venue of Object.values(venues)) await venue.stop();

  const [floor, few, many] = (["floor", "few", "many"] as const).map((bot) =>
    rounds.map((round) => round[bot].ms),
  );
  const moves = rounds.map((round) => round.few);
  const handOffs = moves.filter(({ handsOff }) => handsOff);
  const requests = moves.reduce((all, move) => all + move.requests, 0);
  return [
    { measure: "Floor: median move, ms", value: median(floor) },
    { measure: "Floor: 99th percentile, ms", value: percentile(floor, 0.99) },
    { measure: "Median move, ms", value: median(few) },
    { measure: "99th percentile, ms", value: percentile(few, 0.99) },
    {
      measure: "Median against the floor's",
      value: median(few) / median(floor),
      atMost: 1.3,
    },
    {
      measure: "99th percentile against the floor's",
      value: percentile(few, 0.99) / percentile(floor, 0.99),
      atMost: 3,
    },
    {
      measure: "All channel posts and edits, for each hand-off",
      value: requests / handOffs.length,
      atMost: 2,
    },
    {
      measure: "Most posts and edits for one hand-off",
      value: Math.max(
        ...handOffs
          .filter(({ endsGame }) => !endsGame)
          .map((move) => move.requests),
      ),
      atMost: 2,
    },
    {
      measure: "Median move with 100,000 tables against 1,000",
      value: median(many) / median(few),
      atMost: 1.2,
    },
  ];
}

/** The same moves in turn on each kind of database. */
export async function measurePostgres(
  build: Build,
  venues: { sqlite: Venue; postgres: Venue },
  count: number,
): Promise<Figure[]> {
  const onSqlite = await host(venues.sqlite, build, 1000);
  const onPostgres = await host(venues.postgres, build, 1000);
  const [sqlite, postgres]: number[][] = [[], []];
  for (let round = -WARM_UP_MOVES; round < count; round++) {
    const [one, other] = [await onSqlite(), await onPostgres()];
    if (round < 0) continue;
    sqlite.push(one.ms);
    postgres.push(other.ms);
  }
  for (const venue of Object.values(venues)) await venue.stop();
  return [
    {
      measure: "Median move on PostgreSQL against SQLite",
      value: median(postgres) / median(sqlite),
    },
  ];
}
