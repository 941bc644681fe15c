import { expect, test } from "vitest";
import { readMoment } from "../../../src/features/tournaments/start-time.ts";
import { readName } from "../../../src/tables/model/name.ts";

const MONDAY_NOON_IN_BERLIN = Date.parse("2027-01-11T11:00:00Z");
const read = (typed: string, zone: string | null = "Europe/Berlin") => {
  const moment = readMoment(typed, zone, MONDAY_NOON_IN_BERLIN);
  return moment.ok
    ? new Date(moment.value).toISOString().slice(5, 16)
    : moment.reason;
};

test.each([
  ["in 2 days", "01-13T11:00"],
  [" 90 MIN ", "01-11T12:30"],
  ["19:00", "01-11T18:00"],
  ["at 7 pm", "01-11T18:00"],
  ["9am", "01-12T08:00"],
  ["Tomorrow, 19.30", "01-12T18:30"],
  ["Saturday at 7pm", "01-16T18:00"],
  ["sat 19:00", "01-16T18:00"],
  ["monday 9:00", "01-18T08:00"],
  ["2027-04-01 19:00", "04-01T17:00"],
  ["2027-01-16T19:00", "01-16T18:00"],
])("a start of %j is %s UTC", (typed, moment) => {
  expect(read(typed)).toBe(moment);
});

test.each([
  ["today 9am", "has passed"],
  ["2026-01-01 10:00", "has passed"],
  ["03/04 19:00", "can't read"],
  ["2027-02-30 19:00", "can't read"],
  ["saturday", "can't read"],
])("a start of %j is refused", (typed, reason) => {
  expect(read(typed)).toContain(reason);
});

test("a time of day needs a time zone, and a length of time does not", () => {
  expect(read("19:00", null)).toContain("/settings");
  expect(read("in 1h", null)).toBe("01-11T12:00");
});

test("a name is one line, and not blank", () => {
  expect(readName("  Spring \n  Cup\u202e ")).toEqual({
    ok: true,
    value: "Spring Cup",
  });
  expect(readName(" \u200b ").ok).toBe(false);
  expect(readName("x".repeat(41)).ok).toBe(false);
});
