import { describe, expect, test } from "vitest";
import { awaitedAmong } from "../../../../src/engine/decision.ts";
import { quickRandom } from "../../../../src/engine/random.ts";
import { required } from "../../../../src/engine/result.ts";
import { clockwiseFrom } from "../../../../src/engine/seat.ts";
import { BOXES } from "../../../../src/games/guillotines/content/box.ts";
import { decisionsOf } from "../../../../src/games/guillotines/decisions.ts";
import { chosenInAdvance } from "../../../../src/games/guillotines/fallback.ts";
import { guillotines } from "../../../../src/games/guillotines/index.ts";
import { BOX } from "../../../../src/games/guillotines/lessons/position.ts";
import { upgrade } from "../../../../src/games/guillotines/old-formats.ts";
import { setup } from "../../../../src/games/guillotines/rules/setup.ts";
import { progress } from "../../../../src/games/guillotines/rules/standing.ts";
import { outcomeOf } from "../../../../src/games/guillotines/rules/victory.ts";
import { stateSchema } from "../../../../src/games/guillotines/state.ts";
import {
  assetNamed,
  atBribe,
  atPolicy,
  cardNamed,
  LAST_ROUND,
  position,
} from "../position.ts";

function newGame(options: object, seats: number, edition = 3) {
  const table = position();
  table.state = setup(
    BOXES.builtIn(edition),
    { ...options },
    Array(seats).fill(null),
    quickRandom(1),
  ).state;
  return table;
}

test("a game starts in the latest edition, a state with none is in the first, and a later one is refused", () => {
  const { edition, ...rest } = newGame({}, 3).state;
  expect(edition).toBe(guillotines.box.edition);
  expect(edition).toBe(3);
  expect(stateSchema.parse(rest).edition).toBe(1);
  expect(
    stateSchema.safeParse({ ...rest, edition: BOXES.latest.edition + 1 })
      .success,
  ).toBe(false);
});

test.each([
  [1, 1],
  [2, 2],
])("in edition %i a Pandemic gathers %i", (edition, rebels) => {
  const table = position({
    edition,
    level: 2,
    players: [{ hand: "1 Bomb" }],
    markets: { Toys: "Pandemic" },
  });
  expect(table.play(0, "Buy Yacht").state.rebels).toBe(rebels);
});

describe("the Role draft", () => {
  const firstDrafter = ({ state }) => state.phase.seats[0];

  test.each([
    [2, 3, 5, [0, 1, 2, 3, 4]],
    [2, 3, 4, [0, 1, 2, 3]],
    [2, 4, 5, [0, 1, 2, 3, 4]],
    [2, 4, 4, [0]],
    [1, 3, 5, [0]],
  ])(
    "in edition %i, at level %i with %i, opens so many seats after the first player: %j",
    (edition, level, seats, places) => {
      const seen = Array.from({ length: 40 }, (_, seed) => {
        const cast = Array(seats).fill(null);
        const game = setup(
          BOXES.builtIn(edition),
          { level },
          cast,
          quickRandom(seed),
        );
        return (firstDrafter(game) - game.state.turn.seat + seats) % seats;
      });
      expect([...new Set(seen)].sort()).toEqual(places);
    },
  );

  test.each([
    [2, 4, 4, 4],
    [2, 4, 5, 4],
    [2, 3, 4, 3],
    [1, 4, 4, 1],
  ])(
    "in edition %i, at level %i, deals to the first few of %i: %i",
    (edition, level, seats, atOnce) => {
      const table = newGame({ level }, seats, edition);
      const first = clockwiseFrom(firstDrafter(table), seats).slice(0, atOnce);
      expect(table.awaited()).toEqual(first.toSorted());
      for (const seat of first)
        expect(table.player(seat).drafting).toHaveLength(2);
    },
  );

  test("deals to the next as soon as enough Roles are back, whoever returns them", () => {
    const table = newGame({ level: 3 }, 4);
    const [a, b, c, d] = clockwiseFrom(firstDrafter(table), 4);
    expect(table.play(c, "Become").awaited()).toEqual([a, b].sort());
    expect(table.play(b, "Become").awaited()).toEqual([a, d].sort());
    expect(table.play(d, "Become").play(a, "Become").state.turn.number).toBe(1);
  });

  test("of a format 1 save goes on with its one drafter", () => {
    const { state } = newGame({ level: 4 }, 3, 1);
    const phase = { kind: "draft", seat: 2, drawn: 2, next: [0] };
    expect(
      stateSchema.parse(upgrade("state", { ...state, phase })).phase,
    ).toEqual({ kind: "draft", seats: [2], next: [0] });
  });
});

describe("where the editions read a rule differently", () => {
  const taxed = (edition: number, hand: string) =>
    atPolicy({ edition, seats: 2, policy: "locks", players: [{ hand }] }).play(
      0,
      "Set Tax",
    );

  test("Tax Tyranny scores cards at face value", () => {
    expect(
      [1, 2].map(
        (edition) => taxed(edition, "2 Locks").offers(0, /^Pay/).length,
      ),
    ).toEqual([1, 0]);
  });

  test("no Crisis can be thrown in with the tax", () => {
    const cards = ["3 Bombs", "Floods"].map(cardNamed);
    expect(
      [1, 2].map((edition) =>
        taxed(edition, "3 Bombs, Floods").refuses(0, {
          type: "pay",
          asset: null,
          cards,
        }),
      ),
    ).toEqual([false, true]);
  });

  test("New Role may leave the old Role where it is", () => {
    const setting = (edition: number) =>
      atPolicy({ edition, players: [{ role: "celebrity" }] });
    const table = setting(2).play(0, "Set New Role keep");
    expect([table.player(0).role, table.state.policy, table.awaited()]).toEqual(
      ["celebrity", "newRole", [1]],
    );
    expect(setting(1).offers(0, /New Role/)).toEqual(["Set New Role"]);
  });

  test("the Audit card may name its player's own Asset, and spends no Tax Exile; the policy may not", () => {
    const players = [
      { hand: "Audit", assets: "Jet Fleet", role: "taxExile" as const },
    ];
    const table = position({ level: 4, players }).play(0, "Play Audit Jet");
    expect([table.assets(0), table.player(0).revealed]).toEqual(["", false]);
    const audit = { asset: assetNamed("Jet Fleet"), gangster: false };
    expect(
      position({ edition: 1, level: 4, players }).refuses(0, {
        type: "audit",
        ...audit,
      }),
    ).toBe(true);
    expect(
      atPolicy({ players }).refuses(0, {
        type: "policy",
        policy: "audit",
        audit,
      }),
    ).toBe(true);
  });

  test("nobody is forced to Audit themselves", () => {
    const stock = { Toys: 0, Influence: 0, Legacy: 0, Power: 0, Vanity: 0 };
    const table = position({
      stock,
      deck: 0,
      players: [{ hand: "Audit", assets: "Jet Fleet" }],
    });
    expect(table.offers(0, /^Pass|Audit/)).toHaveLength(2);
    expect(table.refuses(0, { type: "pass" })).toBe(false);
  });

  test("each player may hold one Bribe a Round", () => {
    const afterHold = (edition: number) => {
      const table = position({
        edition,
        level: 4,
        players: [{ hand: "1 Bomb" }],
        markets: { Toys: "Floods" },
      });
      return table
        .play(1, "Hold")
        .play(0, "Buy Yacht")
        .play(1, "End the talks");
    };
    const mayHold = (table: ReturnType<typeof position>) =>
      [1, 2].map((seat) => !table.refuses(seat, { type: "hold" }));
    expect(mayHold(afterHold(1))).toEqual([true, true]);
    expect(mayHold(afterHold(2))).toEqual([false, true]);
    const table = atBribe({ holders: [1] });
    expect(mayHold(table.play(table.awaited()[0], "Set Lock"))).toEqual([
      true,
      true,
    ]);
  });
});

describe("a stake chosen as the envelope is filled", () => {
  const filling = (layout = {}) =>
    position({
      level: 4,
      deck: 0,
      players: [{ hand: "1 Bomb, 2 Bombs" }],
      ...layout,
    }).idle();
  const answerOf = (table: ReturnType<typeof position>) =>
    chosenInAdvance(
      table.view(0),
      required(awaitedAmong(decisionsOf(table.view(0))), "decision"),
    );

  test("answers the next Bribe, and nobody else can see it", () => {
    const [raising, asking] = [
      "Put 1 Bomb in raise",
      "Put 1 Bomb in envelope$",
    ].map((words) => filling().play(0, words));
    expect([raising, asking].map(answerOf)).toEqual([
      { type: "stake", stake: "raise" },
      null,
    ]);
    expect(raising.view(1)).toEqual(asking.view(1));
  });

  test("waits for talks, and is for that Bribe alone", () => {
    const table = filling().play(1, "Hold").play(0, "Put 1 Bomb in keep");
    expect(answerOf(table)).toBeNull();
    const answer = required(answerOf(table.play(1, "End the talks")), "answer");
    expect(table.make(0, answer).player(0)).toMatchObject({
      intent: null,
      envelope: { length: 1 },
    });
  });

  test("can be changed, and lapses if the envelope is", () => {
    const table = filling({
      deck: 9,
      players: [{ hand: "1 Bomb", envelope: "2 Bombs", intent: "raise" }],
    });
    expect(table.play(0, "next Bribe, keep").player(0).intent).toBe("keep");
    expect(
      table.play(0, "Put 1 Bomb in envelope$").player(0).intent,
    ).toBeNull();
  });

  test("is not asked for in edition 1, whose buttons are already posted", () => {
    expect(filling({ edition: 1 }).find(0, "Put 1 Bomb in").picks).toHaveLength(
      1,
    );
  });
});

describe("a quick game", () => {
  test.each([2, 3, 4, 5])(
    "gives each of %i players two of their five, and has Rebels waiting",
    (seats) => {
      const { players, markets, rebels } = newGame(
        { level: 2, quick: true },
        seats,
      ).state;
      expect(players.map((player) => progress(BOX, player))).toEqual(
        Array(seats).fill(2),
      );
      expect(markets.map(({ assets }) => assets.length)).toEqual([
        3, 3, 3, 3, 3,
      ]);
      expect(rebels).toBeGreaterThan(newGame({ level: 2 }, seats).state.rebels);
    },
  );

  const winnersOf = (players: object[], layout = {}) =>
    outcomeOf(
      position({ quick: true, round: LAST_ROUND, deck: 0, players, ...layout })
        .idle()
        .view(null),
    )?.winners;

  test.each([
    [
      "the most needed Assets",
      { assets: "Jet Fleet, Scam Charity, Family Dynasty" },
      { assets: "Think Tank, Private Bank" },
    ],
    [
      "then the most in all",
      { assets: "Jet Fleet", hand: "3 Bombs" },
      { assets: "Think Tank, Football Club" },
    ],
    [
      "then the most points in hand",
      { assets: "Jet Fleet", hand: "2 Bombs" },
      { assets: "Think Tank", hand: "3 Bombs" },
    ],
  ])("is won after its last Round by %s", (_, poorer, richer) => {
    expect(winnersOf([poorer, richer])).toEqual([1]);
  });

  test("goes on before its last Round, as a full game does after it", () => {
    expect(winnersOf([], { round: LAST_ROUND - 1 })).toBeUndefined();
    expect(winnersOf([], { quick: false })).toBeUndefined();
  });
});
