import type { Entry } from "../log.ts";

/** A whole log, without the moves that an undo cancelled. */
export function entriesThatCount(log: readonly Entry[]): Entry[] {
  const undone = new Set(
    log.flatMap((entry) => (entry.kind === "undo" ? entry.entries : [])),
  );
  return log.filter((_, index) => !undone.has(index + 1));
}
