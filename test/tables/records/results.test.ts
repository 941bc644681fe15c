import { expect, test } from "vitest";
import type { Deal } from "../../../src/tables/model/deal.ts";
import { newPromise } from "../../../src/tables/model/deal.ts";
import { FORGOTTEN_NAME } from "../../../src/tables/model/holders.ts";
import { newComputer } from "../../../src/tables/model/seats.ts";
import type { FormerHolder } from "../../../src/tables/model/table.ts";
import { resultsOf } from "../../../src/tables/records/results.ts";
import { jumbleSale } from "../../harness/jumble-sale.ts";
import { MemoryTable } from "../memory-table.ts";

const TURNS = 30;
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
  abandonedOnTurn: number | null = null,
) {
  const { table } = new MemoryTable(jumbleSale);
  const players = seated.map((userId) => ({
    ...newComputer(userId ?? "Bot", "normal"),
    userId,
    computer: userId === null ? "normal" : null,
  }));
  const ended = { ...table, players, formerHolders, deals, abandonedOnTurn };
  return resultsOf(ended, OUTCOME, TURNS);
}

function results(...table: Parameters<typeof ending>) {
  return Object.fromEntries(
    ending(...table).finishers.map(({ userId, data }) => [
      userId,
      JSON.parse(data),
    ]),
  );
}

/** Which way each person's rating goes, if all are newcomers. */
function moves(...table: Parameters<typeof ending>) {
  const { finishers, rules } = ending(...table);
  const duels = rules.duelsIn(finishers, []);
  return Object.fromEntries(
    finishers.map(({ userId }) => {
      const own = duels.filter((duel) => duel.userId === userId);
      return [userId, Math.sign(rules.ratingFrom(own).points - 1000)];
    }),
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

test("forgotten players leave the others rated, against newcomers who came last", () => {
  const former = [left(null, 1, 5), left(null, 2, 6)];
  expect(moves(["a", null, null], former)).toEqual({ a: 1 });
});

test("a game that began with a computer in a seat rates nobody", () => {
  const computer = { ...left(null, 0, 5), isPerson: false };
  expect(ending(["a", "b", null], [computer, left(null, 2, 6)])).toMatchObject({
    finishers: [{ rated: false }, { rated: false }],
  });
  expect(moves(["a", "b", null], [computer, left(null, 2, 6)])).toEqual({
    a: 0,
    b: 0,
  });
});

test("a promise counts for whoever made it", () => {
  const judged = (is: "kept" | "broken", entry: number): Deal => ({
    ...{
      id: "",
      kind: "offer",
      from: 0,
      to: 1,
      secret: false,
      wants: [],
      note: null,
      noteBy: null,
      entry,
      agreed: true,
      declinedBy: [],
    },
    gives: [{ ...newPromise(""), verdict: { is, entry: 9 } }],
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

test("a game that is abandoned early costs the leaver, and moves nobody else", () => {
  const former = [left("c", 2, 5)];
  expect(moves(["a", "b", null], former, [], 10)).toEqual({
    a: 0,
    b: 0,
    c: -1,
  });
  expect(results(["a", "b", null], former, [], 10).a.unrated).toBe("abandoned");
  expect(moves(["a", "b", null], former, [], 11)).toMatchObject({
    a: 1,
    c: -1,
  });
});

test.each([
  ["the computer", null],
  ["a substitute", "d"],
])("nobody gains from a game that they lost to %s", (_, successor) => {
  expect(
    moves([successor, "b", "c"], [left("a", 0, 20)], [], 20),
  ).toMatchObject({ a: -1, b: 0, c: 0 });
});
