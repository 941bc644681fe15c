import { describe, expect, test } from "vitest";
import { quickRandom } from "../../../../src/engine/random.ts";
import { faceValue } from "../../../../src/games/football/content/box.ts";
import { BOX } from "../../../../src/games/football/lessons/position.ts";
import { QUICK_DEAL } from "../../../../src/games/football/lobby.ts";
import { countKinds } from "../../../../src/games/football/rules/holdings.ts";
import {
  a,
  auctionOf,
  landOn,
  m,
  matchingTwelve,
  position,
  rules,
  team,
} from "../position.ts";

const start = (options = {}, seed = 1) =>
  rules.setup(options, Array(4).fill(null), quickRandom(seed)).state;
const PAYOUT = faceValue(BOX, team().cards);

describe("setting up", () => {
  test("everyone starts on the Whistle with £150m and no cards, to play six laps", () => {
    expect(start()).toMatchObject({
      laps: 6,
      owners: Array(4).fill({ cash: m(150), square: 0, loose: [], teams: [] }),
    });
  });

  test("each kind of card is shuffled into a pile of its own", () => {
    for (const [kind, pile] of Object.entries(start().piles)) {
      expect(countKinds(BOX, pile)).toMatchObject({ [kind]: pile.length });
      expect(start({}, 2).piles).not.toMatchObject({ [kind]: pile });
    }
  });

  test("anyone may win the toss", () => {
    expect(
      new Set(Array.from({ length: 30 }, (_, seed) => start({}, seed).mover))
        .size,
    ).toBe(4);
  });

  test("a table plays 3 to 12 laps", () => {
    expect([3, 12].map((laps) => start({ laps }).laps)).toEqual([3, 12]);
    for (const laps of [2, 13]) expect(() => start({ laps })).toThrow();
  });

  test("a quick table plays two laps, and everyone is dealt most of a team for nothing", () => {
    const { laps, owners } = start({ quick: true, laps: 9 });
    expect(laps).toBe(2);
    for (const { loose, cash } of owners)
      expect([countKinds(BOX, loose), cash]).toMatchObject([
        QUICK_DEAL,
        m(150),
      ]);
  });
});

describe("rolling", () => {
  test("the mover goes forward by both dice, and play passes clockwise", () => {
    const match = position({ mover: 2 }).roll(3, 5);
    expect([match.owner(2).square, match.state.mover]).toEqual([8, 0]);
  });

  test("only the mover rolls, and only when asked to", () => {
    expect(position().refusal(1, { type: "roll" })).toMatch("not your turn");
    expect(position().refusal(3, { type: "roll" })).toMatch("not playing");
    expect(landOn("Buy Club").refusal(0, { type: "roll" })).toMatch("just now");
    expect(position().refusal(0, { type: "stay" })).toMatch("just now");
  });

  test("on a double the mover may stay, and forfeits the extra roll", () => {
    const match = position().roll(4, 4).move({ type: "stay" });
    expect([match.cash[0], match.state.mover]).toEqual([165, 1]);
  });

  test("on a double the mover may ignore the square and roll on from it, again and again", () => {
    const match = position().roll(2, 2).roll(2, 2).roll(5, 3);
    expect(match.owner()).toMatchObject({
      square: 16,
      cash: m(150),
      missesTurn: false,
    });
  });

  test.each([
    ["passing", 6],
    ["landing on", 3],
  ])("%s the Whistle pays the face value of each completed team", (_, die) => {
    const match = position({
      owners: [{ square: 36, teams: [team()], loose: [a("forward")] }],
    }).roll(1, die);
    expect(match.owner()).toMatchObject({ laps: 1, cash: m(150) + PAYOUT });
  });

  test("on a double the Whistle pays once, whether the mover stays or rolls on", () => {
    const double = position({ owners: [{ square: 36, teams: [team()] }] }).roll(
      2,
      2,
    );
    for (const match of [double.move({ type: "stay" }), double.roll(4, 6)])
      expect(match.owner().cash).toBe(m(150) + PAYOUT);
  });

  test("a roll or a draw cannot be undone, but a purchase can", () => {
    expect(position().roll(3, 5).undoable).toBe(false);
    expect(position().roll(3, 3).move({ type: "stay" }).undoable).toBe(false);
    expect(landOn("Buy Club").move({ type: "buy", cards: [] }).undoable).toBe(
      true,
    );
  });
});

describe("missing a turn", () => {
  test("a missed turn is skipped once, and missed turns do not add up", () => {
    const skipped = landOn("Yellow Card", {
      seats: 2,
      owners: [{ missesTurn: true }],
    }).roll(3, 5);
    expect([skipped.state.mover, skipped.roll(3, 5).state.mover]).toEqual([
      1, 0,
    ]);
  });

  test("when everyone misses a turn, play comes round again", () => {
    expect(
      landOn("Yellow Card", { seats: 2, owners: [{}, { missesTurn: true }] })
        .state.mover,
    ).toBe(1);
  });
});

describe("full time", () => {
  const home = { laps: 5, square: 37 };

  test.each([
    [3, 4],
    [4, 4],
  ])(
    "the last lap is paid and stops at the Whistle, on %i and %i",
    (one, other) => {
      const match = position({ owners: [{ ...home, teams: [team()] }] }).roll(
        one,
        other,
      );
      expect(match.happened).toEqual(["rolled", "lapped", "finished"]);
      expect(match.owner()).toMatchObject({ square: 0, cash: m(150) + PAYOUT });
      expect([match.phase, match.state.mover]).toEqual(["roll", 1]);
    },
  );

  test("whoever has finished takes no more turns, and the game ends when the last is paid", () => {
    const last = { laps: 5, square: 25, teams: [team()] };
    const alone = position({ owners: [home, last, { laps: 6 }] })
      .roll(1, 2)
      .roll(5, 6);
    expect([alone.phase, alone.state.mover]).toEqual(["roll", 1]);
    expect(rules.outcome(alone.roll(1, 3).view())?.winners).toEqual([1]);
  });

  test("whoever has finished does not bid, and with nobody left to bid there is no auction", () => {
    const lot = a("defender");
    const auction = auctionOf([lot], { owners: [{}, { laps: 6 }] });
    expect(auction.state.phase).toMatchObject({ waiting: [2] });
    expect(auction.refusal(1, { type: "bid", bids: [] })).toMatch("finished");
    const owners = [{ loose: [a("forward")] }, { laps: 6 }, { laps: 6 }];
    expect(auctionOf([lot], { owners }).happened).toEqual([
      "declined",
      "unsold",
      "standings",
    ]);
    expect(
      position({ owners }).refusal(0, {
        type: "auction",
        card: a("forward"),
        reserve: m(1),
      }),
    ).toMatch("nobody is left to bid");
  });

  test("in edition 1, when someone completes the last lap, play goes on to the end of that circuit", () => {
    const first = position({
      edition: 1,
      first: 1,
      mover: 2,
      owners: [{}, {}, home],
    }).roll(1, 2);
    expect([first.phase, rules.outcome(first.view())]).toEqual(["roll", null]);
    expect(first.roll(3, 5).phase).toBe("over");
  });

  test("in edition 1 the last circuit can end with a missed turn", () => {
    expect(
      position({
        edition: 1,
        seats: 2,
        owners: [home, { missesTurn: true }],
      }).roll(1, 2).phase,
    ).toBe("over");
  });

  test("the most cash plus face value of all cards wins, and cups and bonuses count for nothing", () => {
    const decorated = {
      laps: 6,
      cash: 0,
      teams: [team(matchingTwelve(), true)],
    };
    const richer = {
      laps: 6,
      cash: faceValue(BOX, matchingTwelve()) - m(20) + 1,
      loose: [a("stadium")],
    };
    const match = position({
      mover: 2,
      owners: [decorated, richer, { ...home, cash: 0 }],
    }).roll(1, 2);
    expect(rules.outcome(match.view())).toMatchObject({
      winners: [1],
      places: [2, 1, 3],
    });
    expect(match.refusal(0, { type: "roll" })).toMatch("final whistle");
  });

  test("everyone's worth is recorded after each circuit, for the story of the game", () => {
    expect(position({ seats: 2 }).roll(1, 3).roll(3, 5).events).toContainEqual({
      type: "standings",
      turnsPlayed: 2,
      worths: [m(150), m(165)],
    });
  });

  test("a tie is shared", () => {
    const match = position({
      mover: 2,
      owners: [{ laps: 6 }, { laps: 6, cash: 0 }, home],
    }).roll(1, 2);
    expect(rules.outcome(match.view())).toMatchObject({
      winners: [0, 2],
      places: [1, 3, 1],
    });
  });
});
