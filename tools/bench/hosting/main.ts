// The built bot through the fake Discord, beside the least that any bot could do. See docs/performance.md.
import { availableParallelism, cpus, loadavg } from "node:os";
import { Command } from "commander";
import { z } from "zod";
import { BotProcess, buildBot } from "../../../test/harness/bot-process.ts";
import {
  createTestDatabase,
  postgresServer,
} from "../../../test/harness/database.ts";
import { showFigures } from "../figures.ts";
import { measureCrowding } from "./crowding.ts";
import { measureIdleMemory } from "./idle-memory.ts";
import { measureLoad, memoryAgainst } from "./load.ts";
import { measureMoves, measurePostgres } from "./moves.ts";
import { measureSweeps } from "./sweeps.ts";
import { Venue } from "./venue.ts";

const count = z.coerce.number().int().nonnegative();
const { moves, seconds, crowded, sizes, against } = z
  .object({
    moves: count,
    seconds: count,
    crowded: count,
    sizes: z.boolean(),
    against: z.string().optional(),
  })
  .parse(
    new Command("bench")
      .option(
        "--moves <n>",
        "moves to time beside the floor; 0 skips them",
        "600",
      )
      .option("--seconds <n>", "how long the load lasts; 0 skips it", "300")
      .option(
        "--crowded <n>",
        "seconds beside each of one member's floods; 0 skips them",
        "30",
      )
      .option("--no-sizes", "skip the many servers")
      .option(
        "--against <folder>",
        "a built checkout of an earlier release, to compare memory with",
      )
      .parse()
      .opts(),
  );

console.log(
  `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}, load average ${loadavg()[0]}`,
);
const build = await buildBot();
const venues: Venue[] = [];

async function open(...how: Parameters<typeof Venue.open>): Promise<Venue> {
  const venue = await Venue.open(...how);
  venues.push(venue);
  return venue;
}

try {
  if (moves > 0) {
    const [floor, few, many] = [await open(), await open(), await open()];
    showFigures(
      "A move",
      await measureMoves(build, { floor, few, many }, moves),
    );
    showFigures("A sweep", await measureSweeps({ few, many }));
  }
  if (moves > 0 && postgresServer) {
    const both = {
      sqlite: await open(),
      postgres: await open(createTestDatabase),
    };
    showFigures(
      "A move on PostgreSQL",
      await measurePostgres(build, both, moves / 2),
    );
  }
  if (seconds > 0) {
    const figures = await measureLoad(build, await open(), seconds);
    if (against) {
      const launch = (env) => new BotProcess(["dist/main.js"], against, env);
      const theirs = await measureLoad({ launch }, await open(), seconds);
      figures.push(...memoryAgainst(figures, theirs));
    }
    showFigures("Under load", figures);
  }
  if (crowded > 0)
    showFigures(
      "Beside somebody else's work",
      await measureCrowding(build, await open(), crowded),
    );
  if (sizes) {
    showFigures("Idle memory", await measureIdleMemory(build, await open()));
  }
} finally {
  await Promise.all([...venues.map((venue) => venue.close()), build.remove()]);
}
