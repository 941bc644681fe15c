import { LIMITS } from "../tables/model/limits.ts";

/** Counts each person's actions in the current second. */
export class Throttle {
  private readonly counts = new Map<string, number>();
  private second = 0;

  admits(userId: string, now: number): boolean {
    const second = Math.floor(now / 1000);
    if (second !== this.second) this.counts.clear();
    this.second = second;
    const count = (this.counts.get(userId) ?? 0) + 1;
    this.counts.set(userId, count);
    return count <= LIMITS.actionsPerSecond;
  }
}
