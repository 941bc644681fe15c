import { expect, test } from "vitest";
import { hoursFor, writeHours } from "../../src/engine/estimates.ts";

const HOUR = 3_600_000;

test.each([
  [[30, 60], 24 * HOUR, "10 to 20 days"],
  [[30, 60], null, "10 to 20 days"],
  [[30, 60], HOUR, "10 to 20 hours"],
  [[30, 60], HOUR / 6, "45 to 90 minutes"],
  [[30, 31], 24 * HOUR, "about 10 days"],
] as const)("%j turns on a clock of %s ms take %s", (turns, turnMs, words) => {
  expect(writeHours(hoursFor(turns, turnMs, 8))).toBe(words);
});
