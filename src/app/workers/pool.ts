import { availableParallelism } from "node:os";
import type { Logger } from "pino";
import { Piscina } from "piscina";
import type { Mindset, Opponent, Thinker } from "../../engine/computer.ts";
import type { Decision } from "../../engine/decision.ts";
import { type Task, think } from "./task.ts";
import { workerNamed, workerOptions } from "./worker-options.ts";

interface ThinkerPool extends Thinker {
  /** Stops the workers. Whoever was waiting for one gets a `normal` move. */
  close(): Promise<void>;
}

interface PoolSettings {
  readonly worker: URL;
  readonly threads: number;
  /** How many searches may wait for a thread. With more, the pool is full. */
  readonly queue: number;
  /** How long a search may take, waiting included, before it counts as failed. */
  readonly patienceMs: number;
  readonly idleMs: number;
}

const DEFAULTS: PoolSettings = {
  worker: workerNamed("worker"),
  threads: Math.max(1, Math.min(4, availableParallelism() - 1)),
  queue: 16,
  patienceMs: 20_000,
  idleMs: 60_000,
};

export function createThinker(
  logger: Pick<Logger, "warn">,
  overrides: Partial<PoolSettings> = {},
): ThinkerPool {
  const settings = { ...DEFAULTS, ...overrides };
  let pool: Piscina | undefined;
  let closed = false;
  let searching = 0;

  function startPool(): Piscina {
    const started = new Piscina({
      ...workerOptions(settings.worker),
      maxThreads: settings.threads,
      idleTimeout: settings.idleMs,
    });
    // A worker that cannot start leaves its tasks queued. Scrapping the pool rejects them.
    started.on("error", (err) => {
      logger.warn({ err }, "A worker failed");
      if (pool === started) pool = undefined;
      started.destroy().catch(() => undefined);
    });
    return started;
  }

  /** The limit is kept here because piscina's own overlooks tasks that can be aborted. */
  async function searchInPool<Move>(task: Task): Promise<Move | null> {
    if (searching >= settings.threads + settings.queue)
      throw new Error("The pool is full");
    pool ??= startPool();
    searching++;
    try {
      return await pool.run(task, {
        signal: AbortSignal.timeout(settings.patienceMs),
      });
    } finally {
      searching--;
    }
  }

  return {
    async choose<View, Move>(
      game: Opponent<View, Move>,
      view: View,
      decision: Decision,
      mindset: Mindset,
    ): Promise<Move | null> {
      const task: Task = {
        gameId: game.id,
        view,
        decision,
        ...mindset,
      };
      if (mindset.strength !== "hard") return think(game, task);
      if (!closed) {
        try {
          return await searchInPool<Move>(task);
        } catch (err) {
          logger.warn({ err, game: game.id }, "Normal moved in place of hard");
        }
      }
      return think(game, { ...task, strength: "normal" });
    },

    async close(): Promise<void> {
      closed = true;
      await pool?.destroy();
    },
  };
}
