// The built bot through the stand-in, beside the least that any bot could do. See docs/performance.md.
import { availableParallelism, cpus, loadavg } from "node:os";
import { Command } from "commander";
import { z } from "zod";
import { buildBot } from "../../harness/bot-process.ts";
import { type Figure, report } from "./figures.ts";
import { measureLoad } from "./load.ts";
import { measureMoves } from "./moves.ts";
import { measureSweeps } from "./sweeps.ts";
import { Venue } from "./venue.ts";

const count = z.coerce.number().int().nonnegative();
const { moves, seconds } = z
  .object({ moves: count, seconds: count })
  .parse(
    new Command("bench")
      .option(
        "--moves <n>",
        "moves to time beside the floor; 0 skips them",
        "600",
      )
      .option("--seconds <n>", "how long the load lasts; 0 skips it", "300")
      .parse()
      .opts(),
  );

console.log(
  `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}, load average ${loadavg()[0]}`,
);
const build = await buildBot();
const venues: Venue[] = [];
for (let n = 0; n < 4; n++) venues.push(await Venue.open());
const [floor, few, many, busy] = venues;

function judge(figures: readonly Figure[]): void {
  if (!report(figures)) process.exitCode = 1;
}

try {
  if (moves > 0) {
    judge(await measureMoves(build, { floor, few, many }, moves));
    judge(await measureSweeps({ few, many }));
  }
  if (seconds > 0) judge(await measureLoad(build, busy, seconds));
} finally {
  await Promise.all([...venues.map((venue) => venue.close()), build.remove()]);
}
