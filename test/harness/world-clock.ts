import type { Clock, Tick } from "../../src/tables/runtime/clock.ts";

/** Time that moves only when a test moves it. */
export class TestClock implements Clock {
  readonly #ticks = new Set<Tick>();

  constructor(public time: number) {}

  now = (): number => this.time;

  everySecond(tick: Tick): () => void {
    this.#ticks.add(tick);
    return () => this.#ticks.delete(tick);
  }

  async tick(stalled = false): Promise<void> {
    await Promise.all([...this.#ticks].map((tick) => tick(stalled)));
  }
}
