import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { combinations } from "../../../../src/engine/walk.ts";
import {
  BOXES,
  faceValue,
  ofKind,
} from "../../../../src/games/football/content/box.ts";
import {
  LINE_UP,
  LINE_UP_KINDS,
} from "../../../../src/games/football/content/cards.ts";
import { BOX } from "../../../../src/games/football/lessons/position.ts";
import { bestLineUp } from "../../../../src/games/football/rules/line-up.ts";
import {
  teamOf,
  teamPayout,
} from "../../../../src/games/football/rules/payouts.ts";
import {
  a,
  auctionOf,
  bundle,
  landOn,
  m,
  matchingTwelve,
  mixedTwelve,
  position,
  setOf,
  team,
} from "../position.ts";

const collecting = (cards: number[]) =>
  landOn("Free Transfer", { bin: cards }).owner();
const payoutOf = (cards: number[], cup = false) =>
  landOn("Starting Whistle", {
    owners: [{ cash: 0, teams: [team(cards, cup)] }],
  }).owner().cash;
/** So many of the first club's twelve, and the rest from two other clubs. */
const matching = (count: number) => [
  ...matchingTwelve().slice(0, count),
  ...matchingTwelve()
    .map((card) => card + 14 * (1 + (card % 2)))
    .slice(count),
];

describe("completing a team", () => {
  test("a goalkeeper, 4 defenders, 4 midfielders, 2 forwards and a manager complete a team at once", () => {
    const { teams, loose } = collecting([...mixedTwelve(), a("club")]);
    expect([teams.map(({ cards }) => cards.toSorted()), loose]).toEqual([
      [mixedTwelve().toSorted()],
      [a("club")],
    ]);
  });

  test("no other card can stand in for any of the twelve", () => {
    for (let shirt = 0; shirt < 12; shirt++) {
      expect(
        collecting(
          mixedTwelve().with(shirt, a(shirt === 0 ? "forward" : "goalkeeper")),
        ).teams,
      ).toEqual([]);
    }
  });

  test("cards for two teams make two", () => {
    expect(
      collecting([...mixedTwelve(), ...mixedTwelve(4)]).teams,
    ).toHaveLength(2);
  });

  test("a swap can complete the rival's team", () => {
    const owners = [
      { loose: [a("goalkeeper")] },
      { loose: [...mixedTwelve().slice(1), a("forward")] },
    ];
    expect(
      landOn("Transfer Window", { owners })
        .move({ type: "swap", give: a("goalkeeper"), take: a("forward") })
        .owner(1).teams,
    ).toHaveLength(1);
  });

  test.each([1, 2])(
    "in edition %i the line-up is the one that pays most, matching bonus included",
    (edition) => {
      const box = BOXES.builtIn(edition);
      const pays = (cards: number[]) => teamPayout(box, teamOf(box, cards));
      const pool = BOX.cards
        .filter(({ id }) => setOf(id) > 0 && setOf(id) < 6)
        .map(({ id }) => id);
      const squads = fc.tuple(
        fc.subarray(matchingTwelve(), { minLength: 6 }),
        fc.subarray(pool, { maxLength: 2 }),
        fc.subarray(mixedTwelve(8), { minLength: 6, maxLength: 9 }),
      );
      fc.assert(
        fc.property(squads, (parts) => {
          const loose = parts.flat();
          const everyLineUp = LINE_UP_KINDS.reduce<number[][]>(
            (sofar, kind) =>
              sofar.flatMap((cards) =>
                [...combinations(ofKind(BOX, loose, kind), LINE_UP[kind])].map(
                  (unit) => [...cards, ...unit],
                ),
              ),
            [[]],
          );
          const best = bestLineUp(box, loose);
          expect(best ? pays(best) : 0).toBe(
            Math.max(0, ...everyLineUp.map(pays)),
          );
        }),
        { seed: 442, numRuns: 30 },
      );
    },
  );

  test("cards won in one auction are all considered for the line-up", () => {
    const [poor, good] = [a("defender", 2), a("defender", 10)];
    const match = auctionOf([poor, good], {
      seats: 2,
      owners: [{}, { loose: mixedTwelve().toSpliced(1, 1) }],
    });
    expect(
      match.bid(1, [poor, 3], [good, 11]).owner(1).teams[0]?.cards,
    ).toContain(good);
  });

  test("a completed team cannot be swapped around, sold or traded", () => {
    const match = landOn("Free Transfer", {
      bin: [a("forward", 15)],
      owners: [{ teams: [team()] }],
    });
    expect(match.owner().teams).toEqual([team()]);
    expect(
      match.refusal(0, {
        type: "offer",
        to: 1,
        give: bundle(0, 0),
        take: bundle(5),
      }),
    ).toMatch("loose");
    expect(
      position({ owners: [{ teams: [team()] }] }).refusal(0, {
        type: "sell",
        card: 0,
      }),
    ).toMatch("loose");
  });
});

describe("payouts", () => {
  test.each([
    ["six of a club and no cup pay face value", 6, false, 10],
    ["a cup adds 10%", 6, true, 11],
    ["seven of a club add 10%", 7, false, 11],
    ["both add 20%", 7, true, 12],
  ])("%s", (_, count, cup, tenths) => {
    expect(payoutOf(matching(count), cup)).toBe(
      (faceValue(BOX, matching(count)) * tenths) / 10,
    );
  });

  test("a club and a stadium add their face value, and count towards the seven", () => {
    expect(payoutOf([...matching(5), 12, 13])).toBe(
      ((faceValue(BOX, matching(5)) + m(30)) * 11) / 10,
    );
  });
});

describe("clubs and stadiums", () => {
  const loose = [a("club"), a("club", 10, 1), a("stadium"), a("sponsor")];
  const match = position({
    mover: 1,
    owners: [{ loose, teams: [team()] }],
  }).play(0, { type: "add", card: a("club"), team: 0 });

  test("one of each may be added at any time, for good", () => {
    const owner = match
      .play(0, { type: "add", card: a("stadium"), team: 0 })
      .owner();
    expect([owner.teams[0]?.cards.slice(12), owner.loose.length]).toEqual([
      [a("club"), a("stadium")],
      2,
    ]);
  });

  test("a team takes no second club, no sponsor and nobody else's card", () => {
    for (const card of [a("club", 10, 1), a("sponsor")])
      expect(match.refusal(0, { type: "add", card, team: 0 })).toMatch(
        "one club, one stadium",
      );
    expect(match.refusal(0, { type: "add", card: 13, team: 0 })).toMatch(
      "loose",
    );
    expect(
      match.refusal(0, { type: "add", card: a("stadium"), team: 1 }),
    ).toMatch("no such team");
  });
});

describe("cups and Relegation", () => {
  const grand = [...mixedTwelve(4), a("stadium"), a("club")];
  const cupsAfter = (...teams: ReturnType<typeof team>[]) =>
    landOn("League Champions", { owners: [{ teams }] })
      .owner()
      .teams.map(({ cup }) => cup);

  test("one cup is won, by the most valuable team without one", () => {
    expect(cupsAfter(team(), team(grand))).toEqual([false, true]);
    expect(cupsAfter(team(), team(grand, true))).toEqual([true, true]);
  });

  test("a team holds one cup at most", () => {
    expect(
      landOn("League Champions", { owners: [{ teams: [team(grand, true)] }] })
        .happened,
    ).not.toContain("wonCup");
  });

  test("Relegation sends the newest team's cards to the Bin, and its cup is lost", () => {
    const match = landOn("Relegation", {
      owners: [{ teams: [team(), team(grand, true)] }],
    });
    expect([match.owner().teams, match.state.bin]).toEqual([[team()], grand]);
  });
});

test("seven cards from sets that play for one club match, except in edition 1", () => {
  const cards = matchingTwelve().map(
    (card, shirt) => card + 14 * (shirt < 7 ? 4 * (shirt % 5) : 1),
  );
  const pays = [1, 2].map((edition) =>
    teamPayout(
      BOXES.builtIn(edition),
      landOn("Free Transfer", { edition, bin: cards }).owner().teams[0],
    ),
  );
  expect(pays).toEqual([
    faceValue(BOX, cards),
    (faceValue(BOX, cards) * 11) / 10,
  ]);
});
