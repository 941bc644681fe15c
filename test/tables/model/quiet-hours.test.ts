import fc from "fast-check";
import { expect, test } from "vitest";
import {
  afterWakingTime,
  awakeAt,
  wakingTime,
} from "../../../src/tables/model/quiet-hours.ts";
import { DAY, HOUR } from "../../../src/tables/model/time.ts";

const LONDON = { zone: "Europe/London", from: 23 * 60, to: 8 * 60 };
const at = Date.parse;

test.each([
  ["the evening is not quiet", "2027-01-10T22:59Z", "2027-01-10T22:59Z"],
  ["the night begins on the minute", "2027-01-10T23:00Z", "2027-01-11T08:00Z"],
  [
    "the small hours belong to the night before",
    "2027-01-11T03:00Z",
    "2027-01-11T08:00Z",
  ],
  [
    "the night that the clocks go forward ends an hour sooner",
    "2027-03-27T23:30Z",
    "2027-03-28T07:00Z",
  ],
  [
    "the night that they go back ends an hour later",
    "2027-10-30T22:30Z",
    "2027-10-31T08:00Z",
  ],
])("%s", (_, moment, awake) => {
  expect(awakeAt(at(moment), LONDON)).toBe(at(awake));
});

test.each([
  ["an ordinary night", "2027-01-10T22:00Z", "2027-01-11T09:00Z"],
  ["a short night", "2027-03-27T22:00Z", "2027-03-28T08:00Z"],
  ["a long night", "2027-10-30T21:00Z", "2027-10-31T09:00Z"],
])("two hours from 22:00 run out at 09:00, across %s", (_, start, end) => {
  expect(afterWakingTime(at(start), 2 * HOUR, LONDON)).toBe(at(end));
});

test("quiet hours need not span midnight", () => {
  const nightShift = { ...LONDON, from: 9 * 60, to: 17 * 60 };
  expect(
    wakingTime(
      { from: at("2027-01-10T00:00Z"), to: at("2027-01-12T00:00Z") },
      nightShift,
    ),
  ).toBe(32 * HOUR);
});

test("a deadline is exactly its allowance of waking time away, in any zone and season", () => {
  const quiet = fc
    .record({
      zone: fc.constantFrom(
        "America/Santiago",
        "Australia/Lord_Howe",
        "Asia/Kathmandu",
        "America/New_York",
      ),
      from: fc.integer({ min: 0, max: 1439 }),
      length: fc.integer({ min: 90, max: 720 }),
    })
    .map(({ zone, from, length }) => ({
      zone,
      from,
      to: (from + length) % 1440,
    }));
  const start = fc
    .integer({ min: 0, max: 365 * 24 })
    .map((hours) => at("2027-01-01T00:07Z") + hours * HOUR);
  fc.assert(
    fc.property(
      quiet,
      start,
      fc.integer({ min: 1, max: 14 * DAY }),
      (hours, from, ms) => {
        expect(
          wakingTime({ from, to: afterWakingTime(from, ms, hours) }, hours),
        ).toBe(ms);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});
