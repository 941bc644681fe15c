import { describe, expect, test } from "vitest";
import { cardOf } from "../../../../src/games/football/content/box.ts";
import { POSITIONS } from "../../../../src/games/football/content/cards.ts";
import { BOX } from "../../../../src/games/football/lessons/position.ts";
import {
  a,
  bundle,
  landOn,
  m,
  mixedTwelve,
  position,
  team,
} from "../position.ts";

const [cheap, dear, keeper, forward] = [
  a("defender", 2),
  a("defender", 10),
  a("goalkeeper", 5),
  a("forward", 15),
];

describe("Sign Player", () => {
  const drawn = landOn("Sign 2 Defenders", {
    top: [cheap, dear, a("defender", 6)],
  });

  test("the mover draws as many as the square says, and buys them at face value", () => {
    expect(drawn.state.phase).toEqual({ kind: "buy", cards: [cheap, dear] });
    const match = drawn.move({ type: "buy", cards: [cheap, dear] });
    expect([match.owner().loose, match.cash[0], match.state.mover]).toEqual([
      [cheap, dear],
      138,
      1,
    ]);
  });

  test("the mover may buy some, and the rest go to auction", () => {
    expect(
      drawn.move({ type: "buy", cards: [dear] }).state.phase,
    ).toMatchObject({ kind: "auction", cards: [cheap] });
  });

  test("nobody buys a card twice, one that was not drawn, or beyond their cash", () => {
    expect(drawn.refusal(0, { type: "buy", cards: [cheap, cheap] })).toMatch(
      "only once",
    );
    expect(drawn.refusal(0, { type: "buy", cards: [keeper] })).toMatch(
      "on offer",
    );
    const poor = landOn("Sign 2 Defenders", {
      top: [cheap, dear],
      owners: [{ cash: m(11) }],
    });
    expect(poor.refusal(0, { type: "buy", cards: [cheap, dear] })).toMatch(
      "costs £12m and you have £11m",
    );
  });

  test("on an Any square, each card's position is named before drawing", () => {
    const match = landOn("Sign Any 2", { top: [keeper, forward] });
    expect(match.happened).toEqual(["rolled"]);
    expect(match.refusal(0, { type: "scout", positions: ["forward"] })).toMatch(
      "2 in all",
    );
    expect(
      match.move({ type: "scout", positions: ["goalkeeper", "forward"] }).state
        .phase,
    ).toEqual({ kind: "buy", cards: [keeper, forward] });
  });

  test("an empty pile gives what it has", () => {
    expect(
      landOn("Sign 3 Defenders", { top: [cheap], bare: ["defender"] }).state
        .phase,
    ).toEqual({ kind: "buy", cards: [cheap] });
  });

  test("a mover who could not raise the price of any card is not asked", () => {
    expect(landOn("Sign 2 Defenders", { owners: [{ cash: m(1) }] }).phase).toBe(
      "auction",
    );
  });
});

describe.each([
  ["Buy Stadium", "stadium", 20],
  ["Buy Club", "club", 10],
  ["Hire Manager", "manager", 10],
  ["Sponsorship Deal", "sponsor", 10],
] as const)("%s", (square, kind, price) => {
  const shown = landOn(square, { top: [a(kind)] });

  test(`the top card is shown, and costs £${price}m`, () => {
    expect(shown.move({ type: "buy", cards: [a(kind)] }).owner()).toMatchObject(
      { loose: [a(kind)], cash: m(150 - price) },
    );
  });

  test("declined, it goes under its pile and not to auction", () => {
    const { state } = shown.move({ type: "buy", cards: [] });
    expect([state.piles[kind].at(-1), state.mover]).toEqual([a(kind), 1]);
  });
});

test.each([
  ["Yellow Card", 150, true],
  ["Red Card", 145, true],
  ["Player Injured", 145, true],
  ["Match Postponed", 145, false],
  ["Transfer Deal", 165, false],
])(
  "%s leaves the mover £%im (a turn missed: %s)",
  (square, cash, missesTurn) => {
    expect(landOn(square).owner()).toMatchObject({ cash: m(cash), missesTurn });
  },
);

test("Sponsor Payout pays for every sponsor held", () => {
  const [one, other] = [a("sponsor"), a("sponsor", 10, 19)];
  expect([one, other].map((id) => cardOf(BOX, id).payout)).toEqual([
    m(15),
    m(5),
  ]);
  expect(
    landOn("Sponsor Payout", { owners: [{ loose: [one, other, forward] }] })
      .cash[0],
  ).toBe(170);
});

test("Free Transfer takes every card in the Bin", () => {
  const match = landOn("Free Transfer", { bin: [keeper, a("club")] });
  expect([match.owner().loose, match.state.bin, match.cash[0]]).toEqual([
    [keeper, a("club")],
    [],
    150,
  ]);
});

test("Loan Complete gives the top card of one player pile, free", () => {
  const match = landOn("Loan Complete", {
    top: [forward],
    bare: ["goalkeeper"],
  });
  expect(
    match.move({ type: "loan", position: "forward" }).owner(),
  ).toMatchObject({ loose: [forward], cash: m(150) });
  expect(match.refusal(0, { type: "loan", position: "goalkeeper" })).toMatch(
    "empty",
  );
});

describe("Transfer Window", () => {
  const [boss, rivalBoss] = [a("manager"), a("manager", 10, 1)];
  const match = landOn("Transfer Window", {
    owners: [
      { loose: [cheap, dear, boss], teams: [team()] },
      { loose: [forward, rivalBoss], teams: [team(mixedTwelve(4))] },
    ],
  });

  test("the mover must swap, and picks both loose players", () => {
    const swapped = match.move({ type: "swap", give: cheap, take: forward });
    expect([swapped.owner(0).loose, swapped.owner(1).loose]).toEqual([
      [dear, boss, forward],
      [rivalBoss, cheap],
    ]);
    expect(match.refusal(0, { type: "poach", card: null })).toMatch("just now");
  });

  test("managers and completed teams are left out, and one cannot swap with oneself", () => {
    for (const give of [boss, 0])
      expect(match.refusal(0, { type: "swap", give, take: forward })).toMatch(
        "player of yours",
      );
    for (const take of [rivalBoss, 56, dear])
      expect(match.refusal(0, { type: "swap", give: cheap, take })).toMatch(
        "rival's player",
      );
  });
});

describe("Sign From Any Rival", () => {
  const match = landOn("Sign From Any Rival", {
    owners: [
      { cash: m(12) },
      { loose: [dear, forward, a("manager")], teams: [team()] },
    ],
  });

  test("a loose player changes hands at face value, and the rival cannot refuse", () => {
    const signed = match.move({ type: "poach", card: dear });
    expect([signed.owner().loose, signed.cash]).toEqual([
      [dear],
      [2, 160, 150],
    ]);
  });

  test("it is optional", () => {
    expect(match.move({ type: "poach", card: null }).state).toMatchObject({
      mover: 1,
      owners: match.state.owners,
    });
  });

  test("not a manager, nor one of a completed team, nor beyond the mover's cash", () => {
    for (const card of [a("manager"), 0])
      expect(match.refusal(0, { type: "poach", card })).toMatch(
        "rival's player",
      );
    expect(match.refusal(0, { type: "poach", card: forward })).toMatch(
      "costs £15m",
    );
  });
});

describe("Manager Fired", () => {
  test("a loose manager goes to the Bin", () => {
    expect(
      landOn("Manager Fired", { owners: [{ loose: [a("manager")] }] }).state
        .bin,
    ).toEqual([a("manager")]);
  });

  test("with two loose managers the mover chooses", () => {
    const match = landOn("Manager Fired", {
      owners: [{ loose: [a("manager"), a("manager", 10, 1), cheap] }],
    });
    expect(match.refusal(0, { type: "fire", card: cheap })).toMatch(
      "manager of yours",
    );
    expect(match.move({ type: "fire", card: a("manager") }).state.bin).toEqual([
      a("manager"),
    ]);
  });
});

test.each([
  ["Manager Fired", { owners: [{ teams: [team()] }] }],
  ["Transfer Window", { owners: [{ loose: [cheap] }, { teams: [team()] }] }],
  ["Transfer Window", { owners: [{}, { loose: [cheap] }] }],
  ["Sign From Any Rival", {}],
  ["League Champions", {}],
  ["Relegation", { owners: [{ loose: [cheap] }] }],
  ["Free Transfer", {}],
  ["Sponsor Payout", {}],
  ["Buy Club", { bare: ["club" as const] }],
  ["Sign Any 3", { bare: POSITIONS }],
  ["Loan Complete", { bare: POSITIONS }],
])("%s does nothing when it cannot be carried out", (square, layout) => {
  const match = landOn(square, layout);
  expect([match.happened, match.state.mover]).toEqual([
    ["rolled", "nothingDoing"],
    1,
  ]);
});

test("in edition 1 a pending square is dropped when a deal leaves it impossible", () => {
  const match = landOn("Transfer Window", {
    edition: 1,
    owners: [{ loose: [cheap] }, { loose: [dear] }],
  });
  expect(
    match.offer(1, 0, bundle(0, dear), bundle(10)).accept(0).state,
  ).toMatchObject({ mover: 1, phase: { kind: "roll" } });
});

describe("a square that takes a card cannot be dodged by a deal", () => {
  const managers = [a("manager"), a("manager", 10, 1)];

  test("the Transfer Window swaps first, and a deal for the swapped player lapses", () => {
    const agreed = landOn("Transfer Window", {
      owners: [{ loose: [cheap] }, { loose: [dear] }],
    })
      .offer(0, 1, bundle(0, cheap), bundle(10))
      .accept(1);
    expect([agreed.phase, agreed.happened]).toEqual(["swap", ["agreed"]]);
    const swapped = agreed.move({ type: "swap", give: cheap, take: dear });
    expect(swapped.happened).toEqual(["swapped", "offerClosed"]);
    expect(swapped.cash).toEqual([150, 150, 150]);
  });

  test("Manager Fired fires first, and a deal for the other manager then goes through", () => {
    const fired = landOn("Manager Fired", { owners: [{ loose: managers }] })
      .offer(0, 1, bundle(0, managers[0]), bundle(10))
      .accept(1)
      .move({ type: "fire", card: managers[1] });
    expect(fired.state.bin).toEqual([managers[1]]);
    expect(fired.owner(1).loose).toEqual([managers[0]]);
  });

  test("a player sold on Sign From Any Rival cannot be signed straight back", () => {
    const agreed = landOn("Sign From Any Rival", {
      owners: [{ loose: [cheap] }, { loose: [dear] }],
    })
      .offer(0, 1, bundle(0, cheap), bundle(40))
      .accept(1);
    expect(agreed.refusal(0, { type: "poach", card: cheap })).toMatch(
      "a rival's player",
    );
  });

  test("on a double the deal waits for staying, and goes through on rolling on", () => {
    const agreed = position({ owners: [{ square: 22, loose: [managers[0]] }] })
      .roll(1, 1)
      .offer(0, 1, bundle(0, managers[0]), bundle(10))
      .accept(1);
    expect(agreed.move({ type: "stay" }).state.bin).toEqual([managers[0]]);
    expect(agreed.roll(1, 3).owner(1).loose).toEqual([managers[0]]);
  });
});
