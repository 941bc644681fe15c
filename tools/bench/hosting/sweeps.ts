import { pino } from "pino";
import { startBot } from "../../../src/app/bot.ts";
import { parseConfig } from "../../../src/app/config.ts";
import { required } from "../../../src/engine/result.ts";
import { GAMES } from "../../../src/games/index.ts";
import { TestClock } from "../../../test/harness/world-clock.ts";
import { type Figure, median } from "../figures.ts";
import { FAR_OFF } from "./stock.ts";
import type { Venue } from "./venue.ts";

const DEADLINES = 120;

/** In this process, on a clock that jumps to each deadline. No pictures, which would drown the rest. */
async function sweeperOf(venue: Venue) {
  const { deadline } = venue.prisma;
  const setDeadline = (tableId: string, dueAt: Date) =>
    deadline.update({ where: { tableId }, data: { dueAt } });
  // Tables that once ring together always will, so each is let out alone.
  const parked = await deadline.findMany({
    where: { dueAt: { lt: FAR_OFF } },
    orderBy: { dueAt: "asc" },
  });
  for (const { tableId } of parked) await setDeadline(tableId, FAR_OFF);

  const clock = new TestClock(Date.now());
  const bot = await startBot({
    config: parseConfig(venue.env),
    logger: pino({ level: "error" }),
    clock,
    games: GAMES.map(({ pictures: _, ...game }) => game),
  });
  const sweep = async () => {
    const startedAt = performance.now();
    await clock.tick();
    await bot.idle();
    return performance.now() - startedAt;
  };
  return {
    stop: bot.stop,
    async round() {
      const { tableId, dueAt } = required(parked.shift(), "table in play");
      await setDeadline(tableId, dueAt);
      clock.time = Math.max(clock.time, dueAt.getTime());
      const due = await sweep();
      parked.push(await deadline.findUniqueOrThrow({ where: { tableId } }));
      await setDeadline(tableId, FAR_OFF);
      return { due, empty: await sweep() };
    },
  };
}

export async function measureSweeps(venues: {
  few: Venue;
  many: Venue;
}): Promise<Figure[]> {
  const [few, many] = [
    await sweeperOf(venues.few),
    await sweeperOf(venues.many),
  ];
  const rounds = [];
  for (let round = 0; round < DEADLINES; round++) {
    // Whichever goes second finds the code warm, so they take turns to.
    const [first, second] = round % 2 ? [few, many] : [many, few];
    const times = [await first.round(), await second.round()];
    rounds.push(round % 2 ? times : times.toReversed());
  }
  await Promise.all([few.stop(), many.stop()]);

  const kinds = { due: "a deadline", empty: "nothing" } as const;
  return Object.entries(kinds).flatMap(([kind, finding]) => {
    const [onFew, onMany] = [0, 1].map((bot) =>
      median(rounds.map((round) => round[bot][kind])),
    );
    return [
      { measure: `Median sweep that finds ${finding}, ms`, value: onFew },
      {
        measure: "  with 100,000 tables against 1,000",
        value: onMany / onFew,
        atMost: 1.2,
      },
    ];
  });
}
