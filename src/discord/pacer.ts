import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../tables/model/limits.ts";
import { SECOND } from "../tables/model/time.ts";
import { KeyedQueue } from "../tables/runtime/queue.ts";

/** More waiting than this is no longer a person's taps, so each job is followed by a rest. */
const FLOOD = 2;
/** How many times as long as its job a rest lasts. The flood then takes a tenth of the process. */
const REST_FACTOR = 9;
const LONGEST_REST_MS = SECOND;

/** Works on one thing at a time for each person, so that nobody waits for somebody else's flood. */
export class Pacer {
  private readonly queue = new KeyedQueue();
  private readonly waiting = new Map<string, number>();
  private readonly newest = new Map<string, unknown>();
  private readonly counts = new Map<string, number>();
  private second = 0;

  /** Counts an action. False if the person has made too many this second, or has too many waiting. */
  admits(userId: string): boolean {
    const second = Math.floor(performance.now() / SECOND);
    if (second !== this.second) this.counts.clear();
    this.second = second;
    const count = (this.counts.get(userId) ?? 0) + 1;
    this.counts.set(userId, count);
    return (
      Math.max(count, this.waiting.get(userId) ?? 0) <= LIMITS.actionsPerSecond
    );
  }

  /** Runs the job after the person's earlier ones. */
  inTurn<T>(userId: string, job: () => Promise<T>): Promise<T> {
    this.waiting.set(userId, (this.waiting.get(userId) ?? 0) + 1);
    return new Promise((resolve, reject) => {
      void this.queue.run(userId, async () => {
        const startedAt = performance.now();
        await job().then(resolve, reject);
        const tookMs = performance.now() - startedAt;
        // A busy process has not yet read what arrived during the job.
        await sleep(0);
        const behind = (this.waiting.get(userId) ?? 1) - 1;
        if (behind === 0) this.waiting.delete(userId);
        else this.waiting.set(userId, behind);
        if (behind > FLOOD)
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
