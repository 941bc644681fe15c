import { Duration } from "luxon";
import parseDuration from "parse-duration";
import { ok, type Result, refuse } from "../../engine/result.ts";
import { DAY, HOUR, SECOND } from "./time.ts";

export const DEFAULT_TURN_MS = DAY;
const SHORTEST_TURN_MS = 30 * SECOND;
const LONGEST_TURN_MS = 14 * DAY;

/** The library skips whatever it does not know, so the whole text is checked to be durations. */
const UNIT =
  "s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|wks?|weeks?";
const DURATION = new RegExp(
  `^(?:(?:\\d+(?:\\.\\d+)?|\\.\\d+)(?:${UNIT})(?:,|and)?)+$`,
);

/** Milliseconds, or `null` for anything but numbers with units. */
export function readDuration(typed: string): number | null {
  const text = typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=\d),(?=\d{1,2}(?!\d))/g, ".")
    .replace(/(?<!\d)\s+|\s+(?![\d\s])/g, "");
  if (!DURATION.test(text)) return null;
  const ms = parseDuration(text.replace(/,|and/g, " "));
  return ms === null ? null : Math.round(ms);
}

/** `null` means no clock. */
export function readTurnTime(typed: string): Result<number | null> {
  if (/^(off|none|never)$/i.test(typed.trim())) return ok(null);
  const ms = readDuration(typed);
  if (ms === null) {
    return refuse(
      "I can't read that as a length of time. Try 30s, 5 min, 1.5h, 2 days, 1d12h, or off for no clock.",
    );
  }
  if (ms < SHORTEST_TURN_MS || ms > LONGEST_TURN_MS) {
    return refuse(
      "A turn can last from 30 seconds to 14 days. Try 5 min, 24h, 2 days, or off.",
    );
  }
  return ok(ms);
}

export function writeDuration(ms: number): string {
  return Duration.fromMillis(ms, { locale: "en-GB" })
    .shiftTo("days", "hours", "minutes", "seconds")
    .removeZeros()
    .toHuman({ listStyle: "narrow", maximumFractionDigits: 0 });
}

export function writePace(turnMs: number | null): string {
  return turnMs === null ? "no clock" : `${writeDuration(turnMs)} a turn`;
}

/** Everybody is at the table at once. */
export function isLive(turnMs: number | null): boolean {
  return turnMs !== null && turnMs < HOUR;
}

/** Slow enough that people sleep between turns. */
export function isSlow(turnMs: number | null): boolean {
  return turnMs === null || turnMs >= 6 * HOUR;
}
