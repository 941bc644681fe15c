import { expect, test } from "vitest";
import type { Deal } from "../../../src/tables/model/deal.ts";
import { FORGOTTEN_NAME } from "../../../src/tables/model/holders.ts";
import { newComputer } from "../../../src/tables/model/seats.ts";
import type { FormerHolder } from "../../../src/tables/model/table.ts";
import { NOVICE, rateField } from "../../../src/tables/records/rating.ts";
import { resultsOf } from "../../../src/tables/records/results.ts";
import { jumbleSale } from "../../harness/jumble-sale.ts";
import { MemoryTable } from "../memory-table.ts";

const OUTCOME = {
  winners: [0],
  places: [1, 2, 3],
  tallies: { Yachts: [5, 6, 7] },
};

function left(
  userId: string | null,
  seat: number,
  through: number,
): FormerHolder {
  return {
    userId,
    name: userId ?? FORGOTTEN_NAME,
    isPerson: true,
    seat,
    through,
  };
}

/** `seated` is who has each seat at the end: `null` for a computer. */
function ending(
  seated: (string | null)[],
  formerHolders: FormerHolder[],
  deals: Deal[] = [],
) {
  const { table } = new MemoryTable(jumbleSale);
  const players = seated.map((userId) => ({
    ...newComputer(userId ?? "Bot", "normal"),
    userId,
  }));
  return resultsOf({ ...table, players, formerHolders, deals }, OUTCOME);
}

function results(...table: Parameters<typeof ending>) {
  return Object.fromEntries(
    ending(...table).finishers.map(({ userId, data }) => [
      userId,
      JSON.parse(data),
    ]),
  );
}

test("whoever leaves comes below everybody, even if their seat goes on to win", () => {
  expect(results([null, "b", "c"], [left("a", 0, 9)])).toMatchObject({
    a: { won: false, left: true, rank: 4, tallies: { Yachts: 0 } },
    b: { won: false, left: false, rank: 2, tallies: { Yachts: 6 } },
  });
});

test("coming back to one's own seat is forgiven, and moving to a better one is not", () => {
  const former = [left("a", 0, 5), left("b", 1, 6), left("c", 2, 7)];
  expect(results(["c", "b", null], former)).toMatchObject({
    b: { left: false, rank: 2 },
    c: { won: false, left: true, rank: 4 },
  });
});

test("somebody who only filled in for a while gets no result", () => {
  const former = [left("a", 0, 5), left("d", 0, 9)];
  expect(Object.keys(results([null, "b", "c"], former))).toEqual([
    "a",
    "b",
    "c",
  ]);
});

test("forgotten players leave the others rated, against novices who came last", () => {
  expect(
    ending([null, "b", null], [left(null, 0, 5), left(null, 2, 6)]),
  ).toMatchObject({
    finishers: [{ userId: "b", rank: 2 }],
    forgottenRanks: [4, 4],
  });
});

test("a game that began with a computer in a seat rates nobody", () => {
  const computer = { ...left(null, 0, 5), isPerson: false };
  expect(ending(["a", "b", null], [computer, left(null, 2, 6)])).toMatchObject({
    finishers: [{ rank: null }, { rank: null }],
    forgottenRanks: [],
  });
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
      noteBy: null,
      entry: 1,
      agreed: true,
      declinedBy: [],
    },
    gives: { code: "", missed: false, verdict: { is, entry } },
  });
  expect(
    results(
      ["d", "b", "c"],
      [left("a", 0, 5)],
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
