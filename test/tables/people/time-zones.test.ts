import { expect, test } from "vitest";
import {
  localTime,
  readQuietHours,
  zonesByHoursAhead,
} from "../../../src/tables/people/time-zones.ts";
import {
  readZone,
  suggestZones,
} from "../../../src/tables/people/zone-search.ts";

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

const NOW = Date.parse("2027-01-15");

async function zonesFor(typed: string) {
  const read = await readZone(typed, NOW);
  return read.ok ? read.value.map(({ zone }) => zone) : read.reason;
}

test.each(
  Object.entries({
    "America/Sao_Paulo": [
      "America/Sao_Paulo",
      "são paulo",
      " SAO-PAULO ",
      "America/Sao_Paulo (09:00)",
    ],
    "Europe/Kyiv": ["Europe/Kyiv", "kyiv", "Kiev", "Ukraine"],
    "Asia/Kolkata": [
      "Mumbai",
      "Mumbai, India",
      "india",
      "UTC+5:30",
      "+0530",
      "gmt+5.5",
    ],
    "Europe/London": ["London", "UK", "london, uk", "Europe/London"],
    "America/New_York": [
      "EST",
      "edt",
      "ET",
      "Eastern Time",
      "Eastern Standard Time",
      "New York",
      "Portland, ME",
    ],
    "America/Los_Angeles": ["PDT", "California", "US/Pacific", "Seattle"],
    "Etc/GMT-2": ["UTC+2", "gmt + 2", "+02:00", "Etc/GMT-2"],
    "Etc/GMT+5": ["UTC-5", "UTC−05"],
    UTC: ["UTC", "utc+0"],
  }),
)("%s is found as people type it", async (zone, ways) => {
  for (const typed of ways)
    expect(await zonesFor(typed), typed).toEqual([zone]);
});

test.each([
  ["IST", "Asia/Kolkata", "Europe/Dublin"],
  ["CST", "America/Chicago", "Asia/Shanghai"],
  ["BST", "Europe/London", "Asia/Dhaka"],
  ["Birmingham", "Europe/London", "America/Chicago"],
  ["USA", "America/New_York", "America/Los_Angeles"],
  ["Georgia", "America/New_York", "Asia/Tbilisi"],
])("“%s” is asked about", async (typed, ...zones) => {
  expect(await zonesFor(typed)).toEqual(expect.arrayContaining(zones));
});

test.each(["Atlantis", "UTC+15", "UTC+2:30", "東", "?"])(
  "“%s” is refused, with what to try",
  async (typed) => {
    expect(await zonesFor(typed)).toContain("such as UTC+2");
  },
);

test.each(["mum", "portl", "UTC+2", "est", ""])(
  "each suggestion for “%s” can be sent as its label",
  async (typed) => {
    const suggested = await suggestZones(typed, NOW, 5);
    expect(suggested).not.toEqual([]);
    for (const { zone, label } of suggested)
      expect(await zonesFor(`${label} (09:00)`), label).toEqual([zone]);
  },
);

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
