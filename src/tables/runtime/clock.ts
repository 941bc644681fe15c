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
