import { expect, test } from "vitest";
import {
  localTime,
  readQuietHours,
  readZone,
  zonesByHoursAhead,
} from "../../../src/tables/people/time-zones.ts";

test.each([
  "23:00-08:00",
  " 23:00 – 8:00 ",
  "23-8",
  "11PM to 8 am",
  "2300-0800",
  "23.00 until 08.00",
])("“%s” is the usual night", (typed) => {
  expect(readQuietHours(typed)).toEqual({
    ok: true,
    value: { from: 23 * 60, to: 8 * 60 },
  });
});

test.each([
  ["20:00-08:01", "more than 12 hours"],
  ["11-8", "11:00–08:00 is more than 12 hours"],
  ["25:00-08:00", "Try 23:00-08:00"],
  ["8-8", "Try 23:00-08:00"],
  ["at night", "Try 23:00-08:00"],
])("“%s” is refused with the cause", (typed, cause) => {
  expect(readQuietHours(typed)).toMatchObject({
    reason: expect.stringContaining(cause),
  });
});

test.each([
  "America/Sao_Paulo",
  "são paulo",
  " SAO-PAULO ",
  "America/Sao_Paulo (09:00)",
])("“%s” is a time zone", (typed) => {
  expect(readZone(typed)).toEqual({ ok: true, value: "America/Sao_Paulo" });
});

test.each(["2027-01-15", "2027-07-15"])(
  "every hour of the dial has a place on %s",
  (date) => {
    const dial = zonesByHoursAhead(Date.parse(date));
    expect(dial.map((zones) => zones.length > 0)).toEqual(Array(24).fill(true));
    expect(dial.map(([zone]) => localTime(zone, Date.parse(date)))).toEqual(
      dial.map((_, hour) => `${String(hour).padStart(2, "0")}:00`),
    );
    expect(dial[date.includes("-07-") ? 20 : 19]).toContain("America/New_York");
  },
);
