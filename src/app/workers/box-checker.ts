import PQueue from "p-queue";
import type { Logger } from "pino";
import { Piscina } from "piscina";
import { faulty } from "../../tables/boxes/box-file.ts";
import type { BoxChecker } from "../../tables/runtime/boxes.ts";
import { workerNamed, workerOptions } from "./worker-options.ts";

const PATIENCE_MS = 120_000;
const HEAP_MB = 256;

/** Checks one box at a time, each in a thread of its own, so that no file can stall the bot or fill its memory. */
export function createBoxChecker(logger: Pick<Logger, "warn">): BoxChecker {
  const queue = new PQueue({ concurrency: 1 });
  return (file) =>
    queue.add(async () => {
      const pool = new Piscina({
        ...workerOptions(workerNamed("box-worker")),
        maxThreads: 1,
        resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
      });
      const failure = new AbortController();
      pool.on("error", (error) => failure.abort(error));
      const timer = setTimeout(() => failure.abort(), PATIENCE_MS);
      try {
        return await pool.run(file, { signal: failure.signal });
      } catch (err) {
        logger.warn({ err }, "A box could not be checked");
        return faulty(
          "The trial games with this box could not be finished. Try a smaller box, or try again later.",
        );
      } finally {
        clearTimeout(timer);
        await pool.destroy();
      }
    });
}
