import type { Clock } from "./clock.ts";

/** Forgets each entry a fixed time after it was last set. */
export class ExpiringMap<T> {
  private readonly entries = new Map<string, { value: T; until: number }>();

  constructor(
    private readonly clock: Clock,
    private readonly lifeMs: number,
  ) {}

  get(key: string): T | undefined {
    const entry = this.entries.get(key);
    return entry && this.isFresh(entry.until) ? entry.value : undefined;
  }

  set(key: string, value: T): void {
    const now = this.clock.now();
    for (const [old, { until }] of this.entries) {
      if (this.isFresh(until)) break;
      this.entries.delete(old);
    }
    // Deleted first, so that the oldest stay at the front.
    this.entries.delete(key);
    this.entries.set(key, { value, until: now + this.lifeMs });
  }

  /** An entry from the future was set before the system clock went back. */
  private isFresh(until: number): boolean {
    const left = until - this.clock.now();
    return left > 0 && left <= this.lifeMs;
  }

  delete(key: string): void {
    this.entries.delete(key);
  }
}
