import { expect, test } from "vitest";
import type { Tenure } from "../../../src/store/seats.ts";
import type { Deal } from "../../../src/tables/deals/deal.ts";
import { NOVICE, rateField } from "../../../src/tables/records/rating.ts";
import { finishersOf } from "../../../src/tables/records/results.ts";

const OUTCOME = {
  winners: [0],
  places: [1, 2, 3],
  tallies: { Yachts: [5, 6, 7] },
};

function held(
  userId: string | null,
  seat: number,
  after = 0,
  through: number | null = null,
): Tenure {
  return { userId, name: userId, seat, after, through };
}

function results(tenures: Tenure[], deals: Deal[] = []) {
  return Object.fromEntries(
    finishersOf(tenures, OUTCOME, deals).map(({ userId, data }) => [
      userId,
      JSON.parse(data),
    ]),
  );
}

test("whoever leaves comes below everybody, even if their seat goes on to win", () => {
  expect(
    results([held("a", 0, 0, 9), held("b", 1), held("c", 2)]),
  ).toMatchObject({
    a: { won: false, left: true, rank: 4, tallies: { Yachts: 0 } },
    b: { won: false, left: false, rank: 2, tallies: { Yachts: 6 } },
  });
});

test("coming back to one's own seat is forgiven, and moving to a better one is not", () => {
  const tenures = [
    held("a", 0, 0, 5),
    held("b", 1, 0, 5),
    held("b", 1, 8),
    held("c", 2, 0, 5),
    held("c", 0, 8),
  ];
  expect(results(tenures)).toMatchObject({
    b: { left: false, rank: 2 },
    c: { won: false, left: true, rank: 4 },
  });
});

test("somebody who only filled in for a while gets no result", () => {
  const tenures = [
    held("a", 0, 0, 5),
    held("d", 0, 5, 9),
    held("b", 1),
    held("c", 2),
  ];
  expect(Object.keys(results(tenures))).toEqual(["a", "b", "c"]);
});

test("a forgotten player leaves the others rated, if two remain", () => {
  expect(
    results([held(null, 0, 0, 5), held("b", 1), held("c", 2)]).b.rank,
  ).toBe(2);
  expect(
    results([held(null, 0, 0, 5), held("b", 1), held(null, 2, 0, 5)]).b.rank,
  ).toBeNull();
});

test("a promise counts for whoever held the seat when it was judged", () => {
  const judged = (is: "kept" | "broken", entry: number): Deal => ({
    ...{
      id: "",
      from: 0,
      to: 1,
      secret: false,
      wants: null,
      note: null,
      agreed: true,
      declinedBy: [],
    },
    gives: { code: "", missed: false, verdict: { is, entry } },
  });
  expect(
    results(
      [held("a", 0, 0, 5), held("d", 0, 5), held("b", 1)],
      [judged("broken", 5), judged("kept", 6)],
    ),
  ).toMatchObject({
    a: { kept: 0, broken: 1 },
    d: { kept: 1, broken: 0 },
    b: { kept: 0, broken: 0 },
  });
});

test("ratings follow places, in whatever order the players are listed", () => {
  const [third, first, alsoThird, second] = rateField(
    [3, 1, 3, 2].map((rank) => ({ ...NOVICE, rank })),
  ).map(({ points }) => points);
  expect(NOVICE.points).toBe(1000);
  expect(first).toBeGreaterThan(Number(second));
  expect(second).toBeGreaterThan(Number(third));
  expect(alsoThird).toBe(third);
});
