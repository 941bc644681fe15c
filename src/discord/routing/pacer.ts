import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../../tables/model/limits.ts";
import { SECOND } from "../../tables/model/time.ts";
import { KeyedQueue } from "../../tables/runtime/queue.ts";

/** More waiting than this is no longer a person's taps, so each job is followed by a rest. */
const FLOOD = 2;
/** How many times as long as its job a rest lasts. The flood then takes a tenth of the process. */
const REST_FACTOR = 9;
const LONGEST_REST_MS = SECOND;

/** Returns the new count, and keeps none of zero. */
function add(counts: Map<string, number>, key: string, change: number): number {
  const count = (counts.get(key) ?? 0) + change;
  if (count === 0) counts.delete(key);
  else counts.set(key, count);
  return count;
}

/** Works on one thing at a time for each person, so that nobody waits for somebody else's flood. */
export class Pacer {
  private readonly queue = new KeyedQueue();
  private readonly waiting = new Map<string, number>();
  private readonly newest = new Map<string, unknown>();
  private readonly unanswered = new Map<string, number>();

  /** Counts an action until it is answered. One past the person's limit is not admitted. */
  async admit(
    userId: string,
    answer: (admitted: boolean) => Promise<void>,
  ): Promise<void> {
    try {
      await answer(add(this.unanswered, userId, 1) <= LIMITS.actionsAtOnce);
    } finally {
      add(this.unanswered, userId, -1);
    }
  }

  /** Runs the job after the person's earlier ones. */
  inTurn<T>(userId: string, job: () => Promise<T>): Promise<T> {
    add(this.waiting, userId, 1);
    return new Promise((resolve, reject) => {
      void this.queue.run(userId, async () => {
        const startedAt = performance.now();
        await job().then(resolve, reject);
        const tookMs = performance.now() - startedAt;
        // A busy process has not yet read what arrived during the job.
        await sleep(0);
        if (add(this.waiting, userId, -1) > FLOOD)
          await sleep(Math.min(REST_FACTOR * tookMs, LONGEST_REST_MS));
      });
    });
  }

  /** Runs a search unless, by its turn, the person has typed on and sent a newer one. */
  search<T>(
    userId: string,
    job: () => Promise<readonly T[]>,
  ): Promise<readonly T[]> {
    this.newest.set(userId, job);
    return this.inTurn(`${userId} searching`, async () => {
      if (this.newest.get(userId) !== job) return [];
      this.newest.delete(userId);
      return job();
    });
  }
}
