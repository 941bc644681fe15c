import { existsSync, readFileSync } from "node:fs";

const SCHEDULER = "/proc/thread-self/schedstat";
const isLinux = existsSync(SCHEDULER);

/** Milliseconds, less those in which this thread was ready to run and other programs had the cores. */
export function ownTime(): number {
  const waitedNs = isLinux ? readFileSync(SCHEDULER, "utf8").split(" ")[1] : 0;
  return performance.now() - Number(waitedNs) / 1e6;
}
