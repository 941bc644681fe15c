import { describe, expect, test } from "vitest";
import { cardFacts } from "../../../../src/games/guillotines/content/box.ts";
import { isCrisis } from "../../../../src/games/guillotines/content/cards.ts";
import { decisionsOf } from "../../../../src/games/guillotines/decisions.ts";
import { BOX } from "../../../../src/games/guillotines/lessons/position.ts";
import { cardsIn } from "../../../../src/games/guillotines/rules/markets.ts";
import { position } from "../position.ts";

test("the turn that empties the deck is finished before the Round ends", () => {
  const table = position({ deck: 1 }).play(0, "Draw");
  expect(table.state.round).toBe(1);
  expect(table.play(0, "Invest")).toMatchObject({ state: { round: 2 } });
  expect(table.hand(0)).toBe("");
});

test("a Market is dealt only what the deck has left, and the turn goes on", () => {
  const table = position({
    level: 4,
    deck: 1,
    players: [{ hand: "3 Bombs, Floods" }],
  }).play(0, "Buy Yacht");
  expect([
    cardsIn(table.market("Toys")).length,
    table.state.phase.kind,
  ]).toEqual([1, "envelope"]);
});

test("hands are kept, all else is reshuffled, and Markets are dealt by inflation", () => {
  const table = position({
    deck: 0,
    players: [{ hand: "3 Bombs" }],
    stock: { Toys: 2, Influence: 1, Legacy: 0 },
  }).idle();
  expect(table.state.markets.map((market) => cardsIn(market).length)).toEqual([
    3, 4, 0, 2, 2,
  ]);
  expect([
    table.hand(0),
    table.state.discard.length,
    table.state.deck.length,
  ]).toEqual(["3 Bombs", 0, 37]);
});

test.each([
  [
    "has the fewest needed Assets",
    ["Scam Charity, Family Dynasty", "Jet Fleet", "Private Bank"],
    0,
  ],
  ["on a tie has the fewest Assets", ["Jet Fleet", "Football Club", ""], 2],
  ["on a further tie is next clockwise", ["", "Jet Fleet", ""], 2],
])("the Poorest, who starts the next Round, %s", (_, holdings, seat) => {
  expect(
    position({ deck: 0, players: holdings.map((assets) => ({ assets })) })
      .idle()
      .awaited(),
  ).toEqual([seat]);
});

test("three circuits in which no card leaves the deck end the Round", () => {
  const table = position({ seats: 2 });
  expect(Array.from({ length: 6 }, () => table.idle().state.round)).toEqual([
    1, 1, 1, 1, 1, 2,
  ]);
});

describe("Emergency Measures", () => {
  const stock = { Toys: 0, Influence: 0, Legacy: 0, Power: 0, Vanity: 1 };
  const players = [
    { hand: "3 Bombs", assets: "Jet Fleet, Tame Senator" },
    { assets: "Mega Yacht, Private Bank" },
    { assets: "Scam Charity" },
  ];
  test("with one Market open all return an Asset at once, and reopened Markets are dealt when all have arrived", () => {
    const table = position({ deck: 0, stock, players }).idle();
    expect(table.awaited()).toEqual([0, 1]);
    expect(table.play(0, "Return Jet").assets(0)).toContain("Jet Fleet");
    table.play(1, "Return Yacht");
    expect([0, 1, 2].map(table.assets)).toEqual([
      "Tame Senator",
      "Private Bank",
      "",
    ]);
    expect(cardsIn(table.market("Toys"))).toHaveLength(3);
  });
  test("closing the last Market ends the Round and brings them too", () => {
    expect(
      position({ stock, players }).play(0, "Buy").last("emergency"),
    ).toBeDefined();
  });
  test("they are not taken with two Markets open", () => {
    expect(
      position({ deck: 0, stock: { ...stock, Toys: 1 }, players })
        .idle()
        .last("emergency"),
    ).toBeUndefined();
  });
});

describe("Roles between Rounds", () => {
  test("revealed Roles go back, hidden ones may stay, and a Banker discards down to two, all at once", () => {
    const players = [
      { role: "banker", revealed: true, hand: "1 Bomb, 2 Bombs, 3 Bombs" },
      { role: "celebrity" },
      { role: "gangster" },
    ] as const;
    const table = position({ level: 3, deck: 0, players: [...players] }).idle();
    expect(table.awaited()).toEqual([0, 1, 2]);
    table.play(0, "Discard 1").play(1, "Keep").play(2, "Return");
    expect(table.state.players.map(({ role }) => role)).toEqual([
      null,
      "celebrity",
      null,
    ]);
    expect(table.state.phase).toMatchObject({
      kind: "draft",
      seats: [2],
      next: [0],
    });
  });
  test("the poorest drafts first, from as many Roles as they miss Assets, and may decline", () => {
    const table = position({
      level: 3,
      deck: 0,
      seats: 2,
      players: [
        { assets: "Mega Yacht" },
        { assets: "Jet Fleet, Private Bank" },
      ],
    }).idle();
    expect(table.player(0).drafting).toHaveLength(4);
    expect(table.play(0, "Take no Role").player(1).drafting).toHaveLength(3);
  });
  test("a draft draws no more than the Role deck holds", () => {
    const table = position({ level: 3, deck: 0 })
      .idle()
      .play(1, "Become")
      .play(2, "Become");
    expect(table.player(0).drafting).toHaveLength(4);
  });
});

describe("levelling up", () => {
  const proposed = () => position().play(0, "Propose level");
  test("only the player on turn may propose it, before drawing", () => {
    expect(decisionsOf(position().view(1))).toEqual([]);
    expect(
      position().play(0, "Draw").refuses(0, { type: "proposeLevel" }),
    ).toBe(true);
  });
  test("once all agree, four Crises join the deck between turns and a fifth gathers its Rebels", () => {
    const table = proposed().play(1, "Agree").play(2, "Agree");
    expect(table.state.level).toBe(1);
    const { level, deck, activated, rebels } = table.idle().state;
    expect([level, deck.filter(isCrisis).length, activated.length]).toEqual([
      2, 4, 1,
    ]);
    expect(rebels).toBe(
      cardFacts(BOX, activated[0]).rebels + BOX.contents.full.rebels[3],
    );
  });
  test("one refusal ends the proposal", () => {
    expect(proposed().play(1, "Agree").play(2, "Stay").idle().state.level).toBe(
      1,
    );
  });
});
