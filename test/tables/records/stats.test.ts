import { expect, test } from "vitest";
import { Stats } from "../../../src/tables/records/stats.ts";

test("only those who mostly keep their word are true to it", async () => {
  const result = {
    format: 1,
    won: false,
    left: false,
    rank: null,
    tallies: {},
    defaulted: 0,
  };
  const records = {
    seldom: { kept: 1, broken: 2 },
    half: { kept: 2, broken: 2 },
    leaver: { kept: 3, broken: 0, walkedAway: 3 },
    mostly: { kept: 2, broken: 1 },
  };
  const latest = async () =>
    Object.entries(records).map(([userId, record]) => ({
      userId,
      data: JSON.stringify({ ...result, ...record }),
    }));
  const keepers = await new Stats({ latest }, {}).wordKeepers([{}]);
  expect(keepers.map(({ userId }) => userId)).toEqual(["mostly"]);
});
