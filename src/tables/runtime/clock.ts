import { LRUCache } from "lru-cache";
import { SECOND } from "../model/time.ts";

/** `stalled`: the process did not run since the last tick, as when a laptop sleeps. */
export type Tick = (stalled: boolean) => Promise<void>;

export interface Clock {
  now(): number;
  /** Calls `tick` about once a second, until the function that it returns is called. */
  everySecond(tick: Tick): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  everySecond(tick: Tick): () => void {
    let last = Date.now();
    const timer = setInterval(() => {
      const stalled = Date.now() - last > 10 * SECOND;
      last = Date.now();
      void tick(stalled);
    }, SECOND);
    return () => clearInterval(timer);
  },
};

/** A cache that forgets each entry `ttl` milliseconds after it was last set. */
export function expiringCache<T extends object | number>(
  clock: Clock,
  ttl: number,
): LRUCache<string, T> {
  let last = clock.now();
  let passed = last;
  // Setting the clock back counts as time passing, or entries would outlive their time.
  const now = (): number => {
    const time = clock.now();
    passed += Math.abs(time - last);
    last = time;
    return passed;
  };
  const options = { ttl, ttlAutopurge: true, ttlResolution: 0 };
  return new LRUCache({ ...options, perf: { now } });
}
