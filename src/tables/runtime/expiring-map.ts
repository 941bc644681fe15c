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
    return entry && entry.until > this.clock.now() ? entry.value : undefined;
  }

  set(key: string, value: T): void {
    const now = this.clock.now();
    for (const [old, { until }] of this.entries) {
      if (until > now) break;
      this.entries.delete(old);
    }
    // Deleted first, so that the oldest stay at the front.
    this.entries.delete(key);
    this.entries.set(key, { value, until: now + this.lifeMs });
  }

  deleteWhere(matches: (value: T) => boolean): void {
    for (const [key, { value }] of this.entries)
      if (matches(value)) this.entries.delete(key);
  }
}
