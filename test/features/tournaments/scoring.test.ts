import { expect, test } from "vitest";
import { required } from "../../../src/engine/result.ts";
import {
  forgetPerson,
  newTournament,
  signUp,
  withdraw,
} from "../../../src/features/tournaments/model/entering.ts";
import {
  beginRound,
  followTable,
} from "../../../src/features/tournaments/model/rounds.ts";
import {
  pointsFor,
  scoresOf,
  standingsOf,
  winnersOf,
} from "../../../src/features/tournaments/model/scoring.ts";
import { currentMatches } from "../../../src/features/tournaments/model/tournament.ts";
import { guillotines } from "../../../src/games/guillotines/index.ts";
import { closeTable } from "../../../src/tables/actions/ending.ts";
import { leave } from "../../../src/tables/actions/seats.ts";
import { DAY } from "../../../src/tables/model/time.ts";
import { testChance } from "../../harness/seed.ts";
import { MemoryTable } from "../../tables/memory-table.ts";

function entered(names: string[], tableSize = 4) {
  const tournament = newTournament(
    guillotines,
    { guildId: "1", channelId: "2", mayAttachFiles: true },
    {
      name: "Cup",
      organiserId: "Org",
      options: {},
      turnMs: DAY,
      tableSize,
      roundCount: 3,
      roundMs: DAY,
      startsAt: null,
    },
    0,
    testChance(),
  );
  for (const name of names) signUp(tournament, { userId: name, name });
  return tournament;
}

function begun(names: string[], tableSize = 4) {
  const tournament = entered(names, tableSize);
  beginRound({ tournament, game: guillotines }, new Map(), testChance());
  return tournament;
}

test.each([
  [
    [1, 2],
    [100, 0],
  ],
  [
    [1, 2, 3, 4, 5],
    [100, 75, 50, 25, 0],
  ],
  [
    [1, 2, 2, 2],
    [100, 33, 33, 33],
  ],
  [
    [1, 1, 3],
    [75, 75, 0],
  ],
])("places %j score %j", (places, points) => {
  expect(places.map((place) => pointsFor(place, places))).toEqual(points);
});

test("a game that is stopped is scored as it stood, and a leaver gets nothing", async () => {
  const tournament = begun(["Ann", "Bob", "Cat"]);
  const at = await MemoryTable.game(guillotines, ["Ann", "Bob", "Cat"]);
  await at.do((change) => leave(change, "Cat"));
  await at.do((change) => ({
    ok: true,
    value: closeTable(change, "roundOver"),
  }));
  const game = {
    ...guillotines,
    rules: { ...guillotines.rules, standings: () => [3, 2, 1] },
  };
  const match = {
    ...required(currentMatches(tournament)[0], "match"),
    entrants: [1, 2, 3],
  };
  expect(scoresOf(tournament, match, { table: at.table, game })).toEqual([]);
  at.table.play.personMoved = true;
  expect(scoresOf(tournament, match, { table: at.table, game })).toEqual([
    { entrant: 1, points: 0, won: false },
    { entrant: 2, points: 50, won: false },
    { entrant: 3, points: 0, won: false },
  ]);
});

test("a game that everybody loses scores nothing", async () => {
  const tournament = begun(["Ann", "Bob"]);
  const { table } = await MemoryTable.game(guillotines, ["Ann", "Bob"]);
  const outcome = () => ({ winners: [], places: [1, 1], tallies: {} });
  const game = { ...guillotines, rules: { ...guillotines.rules, outcome } };
  const match = required(currentMatches(tournament)[0], "match");
  match.scores = scoresOf(tournament, match, { table, game });
  expect(match.scores.map(({ points }) => points)).toEqual([0, 0]);
  expect(winnersOf(standingsOf(tournament))).toEqual([]);
});

test("ties go to wins, then to stronger rivals", () => {
  const tournament = begun(["A", "B", "C", "D", "E", "F"], 2);
  const tables = [
    [
      [1, 100, false],
      [2, 0, false],
    ],
    [
      [3, 100, true],
      [4, 0, false],
    ],
    [
      [5, 100, false],
      [6, 40, false],
    ],
  ] as const;
  for (const [index, match] of currentMatches(tournament).entries()) {
    match.scores = tables[index].map(([entrant, points, won]) => ({
      entrant,
      points,
      won,
    }));
  }
  expect(
    standingsOf(tournament).map(
      ({ place, entrant }) => `${place}${entrant.name}`,
    ),
  ).toEqual(["1C", "2E", "3A", "4F", "5B", "5D"]);
});

test("the 301st entrant is refused, until somebody withdraws", () => {
  const tournament = entered(Array.from({ length: 300 }, (_, n) => `P${n}`));
  const late = { userId: "Late", name: "Late" };
  expect(signUp(tournament, late)).toMatchObject({
    reason: expect.stringContaining("full, with 300"),
  });
  expect(signUp(tournament, { userId: "P7", name: "P7" }).ok).toBe(true);
  withdraw(tournament, "P7");
  expect(signUp(tournament, late).ok).toBe(true);
});

test("every substitute plays from the next round", () => {
  const tournament = begun(["Ann", "Bob", "Cat"]);
  for (const name of ["Dan", "Eve"]) signUp(tournament, { userId: name, name });
  withdraw(tournament, "Bob");
  beginRound({ tournament, game: guillotines }, new Map(), testChance());
  expect(
    tournament.entrants.map(({ name, status }) => `${name} ${status}`),
  ).toEqual([
    "Ann playing",
    "Bob withdrawn",
    "Cat playing",
    "Dan playing",
    "Eve playing",
  ]);
});

test("forgetting leaves a place in the standings and nothing of the person", () => {
  const tournament = begun(["Ann", "Org"]);
  forgetPerson(tournament, "Org");
  expect(JSON.stringify(tournament)).not.toMatch(/"Org"|Cup/);
  expect(standingsOf(tournament)).toHaveLength(2);
});

test("somebody who leaves their game and signs up again is a substitute, and is still one when it ends", async () => {
  const tournament = begun(["Ann", "Bob", "Cat"]);
  const match = required(currentMatches(tournament)[0], "match");
  const at = await MemoryTable.game(guillotines, ["Ann", "Bob", "Cat"]);
  await at.do((change) => leave(change, "Cat"));
  followTable(tournament, match, at);
  expect(signUp(tournament, { userId: "Cat", name: "Cat" })).toMatchObject({
    value: { status: "substitute" },
  });
  await at.do((change) => ({
    ok: true,
    value: closeTable(change, "roundOver"),
  }));
  followTable(tournament, match, at);
  beginRound({ tournament, game: guillotines }, new Map(), testChance());
  expect(currentMatches(tournament)[0]?.entrants).toHaveLength(3);
});

test("a match follows its table to another channel", async () => {
  const tournament = begun(["Ann", "Bob"]);
  const match = required(currentMatches(tournament)[0], "match");
  match.channelId = "lost";
  const at = await MemoryTable.game(guillotines, ["Ann", "Bob"]);
  followTable(tournament, match, at);
  expect(match.channelId).toBe(at.table.channelId);
});
