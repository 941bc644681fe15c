import { countOf, type Text } from "./text.ts";

const HOUR_MS = 3_600_000;
const SLOW_CLOCK_MS = 6 * HOUR_MS;

/** Guesses: people take a third of a short clock, and a minute and a half when all are present. */
const SHARE_OF_CLOCK = 1 / 3;
const LIVE_HOURS_A_TURN = 1.5 / 60;

/** The least and the most that is likely. */
export type Range = readonly [number, number];

/** Whether a table with this clock, or with none, is played over days. */
export function isPlayedOverDays(turnMs: number | null): boolean {
  return turnMs === null || turnMs >= SLOW_CLOCK_MS;
}

function hoursATurn(turnMs: number | null, overDays: number): number {
  if (turnMs === null || isPlayedOverDays(turnMs)) return overDays;
  const hours = (turnMs / HOUR_MS) * SHARE_OF_CLOCK;
  return turnMs < HOUR_MS ? Math.min(hours, LIVE_HOURS_A_TURN) : hours;
}

function unitFor(hours: number): {
  name: string;
  count(hours: number): number;
} {
  if (hours >= 48) return { name: "day", count: (all) => Math.round(all / 24) };
  if (hours >= 2.5) return { name: "hour", count: Math.round };
  return { name: "minute", count: (all) => Math.ceil(all * 12) * 5 };
}

/**
 * How long so many turns take on this clock: "9 to 16 days". `hoursOverDays` is the hours that a
 * turn takes in the game's pace benchmark.
 */
export function likelyTime(
  [fewest, most]: Range,
  turnMs: number | null,
  hoursOverDays: number,
): Text {
  const hours = hoursATurn(turnMs, hoursOverDays);
  const unit = unitFor(most * hours);
  const low = Math.max(1, unit.count(fewest * hours));
  const high = unit.count(most * hours);
  return `${low < high ? `${low} to` : "about"} ${countOf(high, unit.name)}`;
}
