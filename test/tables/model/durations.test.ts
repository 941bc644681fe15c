import { expect, test } from "vitest";
import {
  readTurnTime,
  writeDuration,
} from "../../../src/tables/model/durations.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../../src/tables/model/time.ts";

test.each([
  ["30s", 30 * SECOND],
  ["5 min", 5 * MINUTE],
  ["5M", 5 * MINUTE],
  ["1.5h", 90 * MINUTE],
  ["1,5 h", 90 * MINUTE],
  [".5d", 12 * HOUR],
  ["  2   DAYS ", 2 * DAY],
  ["2\u00a0days", 2 * DAY],
  ["２４ｈ", DAY],
  ["1d12h", 36 * HOUR],
  ["1 day, 12 hours", 36 * HOUR],
  ["1 hour and 30 mins", 90 * MINUTE],
  ["2 weeks", 14 * DAY],
  [" Off ", null],
])("“%s” is read as people mean it", (typed, ms) => {
  expect(readTurnTime(typed)).toEqual({ ok: true, value: ms });
});

test.each([
  "",
  "24",
  "1h30",
  "soon",
  "5 parsecs",
  "-5m",
  "1e3s",
  "1 2h",
  "1,500s",
  "1:30",
  "2 months",
])("“%s” gets examples", (typed) => {
  expect(readTurnTime(typed)).toMatchObject({
    reason: expect.stringContaining("Try 30s, 5 min"),
  });
});

test.each(["29s", "0m", "14d1s", "999999999999 weeks"])(
  "%s is out of range",
  (typed) => {
    expect(readTurnTime(typed)).toMatchObject({
      reason: expect.stringContaining("30 seconds to 14 days"),
    });
  },
);

test.each([30 * SECOND, 90 * SECOND, HOUR, 36 * HOUR, 14 * DAY - SECOND])(
  "%i ms is written so that it reads back",
  (ms) => {
    expect(readTurnTime(writeDuration(ms))).toEqual({ ok: true, value: ms });
  },
);
