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

/** How many hours so many turns take on this clock. `hoursOverDays` is a turn's in the game's pace benchmark. */
export function hoursFor(
  [fewest, most]: Range,
  turnMs: number | null,
  hoursOverDays: number,
): Range {
  const hours = hoursATurn(turnMs, hoursOverDays);
  return [fewest * hours, most * hours];
}

/** "9 to 16 days" */
export function writeHours([least, most]: Range): Text {
  const unit = unitFor(most);
  const low = Math.max(1, unit.count(least));
  const high = unit.count(most);
  return `${low < high ? `${low} to` : "about"} ${countOf(high, unit.name)}`;
}
