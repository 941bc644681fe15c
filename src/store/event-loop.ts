// One thread serves everybody, and SQLite answers without ever giving it up. So the connection to
// SQLite calls `letOthersRun` before each query and each transaction, and a job that uses the
// database needs to do nothing more. Only a long loop that makes no query must call it too.

import { setImmediate as nextTurn } from "node:timers/promises";
import PQueue from "p-queue";

/** A click needs several turns of the event loop, and may wait this long at each. */
const SLICE_MS = 4;

/** Jobs that have been stopped go on in order, one for each turn of the event loop. */
const stopped = new PQueue({ concurrency: 1 });
let sliceEndsAt: number | null = null;

function beginSlice(): number {
  setImmediate(() => {
    sliceEndsAt = null;
  });
  sliceEndsAt = performance.now() + SLICE_MS;
  return sliceEndsAt;
}

/** Waits for whatever has arrived to be heard, if the event loop has not turned for a while. */
export async function letOthersRun(): Promise<void> {
  if (performance.now() < (sliceEndsAt ?? beginSlice())) return;
  await stopped.add(() => nextTurn());
  beginSlice();
}

/** `items.map`, for a list so long that others must not wait for the whole of it. */
export async function mapInTurns<T, U>(
  items: readonly T[],
  work: (item: T) => U | Promise<U>,
): Promise<U[]> {
  const results: U[] = [];
  for (const item of items) {
    await letOthersRun();
    results.push(await work(item));
  }
  return results;
}
