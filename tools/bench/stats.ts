// Times what /stats reads, for somebody with 100 results, as the rest of their server grows.

import { median } from "../../src/app/simulation/statistics.ts";
import { openDatabase } from "../../src/store/database.ts";
import { RatingStore } from "../../src/store/ratings.ts";
import { ResultStore } from "../../src/store/results.ts";
import type { PersonalResult } from "../../src/tables/records/results.ts";
import { Stats } from "../../src/tables/records/stats.ts";
import { createTestDatabase } from "../../test/harness/database.ts";

const RESULTS_EACH = 100;
const board = { guildId: "1", game: "guillotines", season: 0 };
const result: PersonalResult = {
  format: 1,
  won: true,
  left: false,
  rank: 1,
  tallies: { Yachts: 1 },
  kept: 1,
  broken: 0,
  defaulted: 0,
};

async function serverWith(results: number) {
  const { url, remove } = await createTestDatabase();
  const { prisma, close } = await openDatabase(url);
  for (let person = 0; person < results / RESULTS_EACH; person++) {
    const theirs = { ...board, userId: String(person) };
    await prisma.result.createMany({
      data: Array.from({ length: RESULTS_EACH }, (_, game) => ({
        ...theirs,
        tableId: String(game),
        endedAt: new Date(game),
        data: JSON.stringify(result),
      })),
    });
    await prisma.rating.create({
      data: {
        ...theirs,
        rivals: 10,
        name: "Anybody",
        games: RESULTS_EACH,
        points: person,
      },
    });
  }
  const times: number[] = [];
  return {
    results,
    times,
    stats: new Stats(new ResultStore(prisma), new RatingStore(prisma)),
    close: () => close().then(remove),
  };
}

const servers = [await serverWith(1000), await serverWith(100_000)];
for (let run = 0; run < 200; run++) {
  for (const { stats, times } of servers) {
    const start = performance.now();
    // Last on the leaderboard, whose place takes longest to count.
    await stats.career("0", board);
    await stats.leaderboard(board);
    times.push(performance.now() - start);
  }
}
for (const { results, times, close } of servers) {
  console.log(`${results} results: median ${median(times)?.toFixed(1)} ms`);
  await close();
}
