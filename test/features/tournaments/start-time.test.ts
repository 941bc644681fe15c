import { expect, test } from "vitest";
import { readMoment } from "../../../src/features/tournaments/start-time.ts";
import { readName } from "../../../src/tables/model/name.ts";

const MONDAY_NOON_IN_BERLIN = Date.parse("2027-01-11T11:00:00Z");
const read = async (typed: string, zone: string | null = "Europe/Berlin") => {
  const moment = await readMoment(typed, zone, MONDAY_NOON_IN_BERLIN);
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
  ["Sat 2PM GMT", "01-16T14:00"],
  ["next Saturday 7pm", "01-23T18:00"],
  ["Jan 16 7pm", "01-16T18:00"],
  ["16th January at 19:00", "01-16T18:00"],
  ["tonight 8pm", "01-11T19:00"],
  ["tonight at 8", "01-11T19:00"],
  ["noon tomorrow", "01-12T11:00"],
  ["midnight", "01-11T23:00"],
  ["midnight tonight", "01-11T23:00"],
  ["tonight at midnight", "01-11T23:00"],
  ["Sunday 23:59", "01-17T22:59"],
  ["Sunday 00:00", "01-16T23:00"],
  ["in a week", "01-18T11:00"],
  ["in half an hour", "01-11T11:30"],
  ["in 2 days at 7pm", "01-13T18:00"],
  ["2027-01-16T19:00Z", "01-16T19:00"],
  ["<t:1800126000:F>", "01-16T19:00"],
  ["16.01 19:00", "01-16T18:00"],
  ["16.01.2027 19:00", "01-16T18:00"],
  ["1/16 7pm", "01-16T18:00"],
  ["7.05pm", "01-11T18:05"],
  ["19.30", "01-11T18:30"],
  ["19", "01-11T18:00"],
  ["sat 1900", "01-16T18:00"],
  ["Saturday 07:30", "01-16T06:30"],
  ["sat 7pm UTC+2", "01-16T17:00"],
  ["Saturday 7pm England", "01-16T19:00"],
  ["Saturday 7pm NYC time", "01-17T00:00"],
  ["Saturday 7pm in LA", "01-17T03:00"],
  ["Saturday 7pm (Bangalore)", "01-16T13:30"],
  ["April 1 7pm London", "04-01T18:00"],
  ["tomorrow 9am Auckland", "01-12T20:00"],
])("a start of %j is %s UTC", async (typed, moment) => {
  expect(await read(typed)).toBe(moment);
});

test.each([
  ["today 9am", "has passed"],
  ["2026-01-01 10:00", "has passed"],
  ["03/04 19:00", "3 April, or 4 March?"],
  ["16.01", "16:01, or 16 January?"],
  ["Saturday 7", "7am or 7pm?"],
  ["Saturday at 7:30", "7am or 7pm?"],
  ["Saturday 7pm Narnia", "can't read"],
  ["Saturday 7pm USA", "Do you mean"],
  ["sat 7pm-9pm", "can't read"],
  ["<t:1000>", "has passed"],
  ["2027-02-30 19:00", "can't read"],
  ["saturday", "At what time"],
  ["Sunday midnight", "00:00 or 23:59"],
  ["midnight tomorrow", "00:00 or 23:59"],
])("a start of %j is refused", async (typed, reason) => {
  expect(await read(typed)).toContain(reason);
});

test("a time of day needs a time zone, and a length of time does not", async () => {
  expect(await read("19:00", null)).toContain("/settings");
  expect(await read("Sat 2PM GMT", null)).toBe("01-16T14:00");
  expect(await read("in a week", null)).toBe("01-18T11:00");
  expect(await read("in 1h", null)).toBe("01-11T12:00");
});

test("a name is one line, and not blank", () => {
  expect(readName("  Spring \n  Cup\u202e ")).toEqual({
    ok: true,
    value: "Spring Cup",
  });
  expect(readName(" \u200b ").ok).toBe(false);
  expect(readName("x".repeat(41)).ok).toBe(false);
});
