import { describe, expect, test } from "vitest";
import { required } from "../../../../src/engine/result.ts";
import {
  TOYS,
  VANITY,
} from "../../../../src/games/guillotines/content/assets.ts";
import { CLOSING_QUESTIONS } from "../../../../src/games/guillotines/content/flavour.ts";
import { BOX } from "../../../../src/games/guillotines/lessons/position.ts";
import { knownIn } from "../../../../src/games/guillotines/odds.ts";
import {
  cardsIn,
  marketAt,
} from "../../../../src/games/guillotines/rules/markets.ts";
import { outcomeOf } from "../../../../src/games/guillotines/rules/victory.ts";
import { cardNames } from "../../../../src/games/guillotines/wording/names.ts";
import { narrate } from "../../../../src/games/guillotines/wording/narrate.ts";
import { ALL_BUT_POWER, assetNamed, cardNamed, position } from "../position.ts";

const ONE_MARKET = { Influence: 0, Legacy: 0, Power: 0, Vanity: 0 };

describe("a turn", () => {
  test("drawing is optional, once, and only below two cards", () => {
    expect(position().idle().awaited()).toEqual([1]);
    expect(position().play(0, "Draw").refuses(0, { type: "draw" })).toBe(true);
    expect(
      position({ players: [{ hand: "1 Bomb, 1 Bomb" }] }).refuses(0, {
        type: "draw",
      }),
    ).toBe(true);
  });
  test("turns go clockwise, and nobody acts out of turn or passes", () => {
    const table = position().idle().idle();
    expect(table.awaited()).toEqual([2]);
    expect(table.refuses(0, { type: "draw" })).toBe(true);
    expect(table.refuses(2, { type: "pass" })).toBe(true);
  });
  test("drawing is compulsory when no action is legal without it", () => {
    expect(
      position({ stock: ONE_MARKET }).offers(0, /Draw|Pass|Exchange/),
    ).toEqual(["Draw a card"]);
  });
  test("a player with no legal action and no draw passes", () => {
    expect(
      position({ stock: ONE_MARKET, deck: 0 }).play(0, "Pass").state.round,
    ).toBe(2);
  });
  test("a swap can be undone, but not a draw or a card shown from the hand", () => {
    const after = (move: string) =>
      position({ players: [{ hand: "1 Bomb" }] }).play(0, move).undoable;
    expect(["Exchange with", "Draw", "Exchange your"].map(after)).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe("Buy", () => {
  const bidding = (hand: string, Toys: string) =>
    position({ players: [{ hand }], markets: { Toys } }).play(0, "Buy Yacht");
  test("a higher total takes the Asset named", () => {
    expect(bidding("3 Bombs", "1 Lock, 1 Dish").assets(0)).toBe("Mega Yacht");
  });
  test("a tie with the Market loses, and the cards are discarded all the same", () => {
    const table = bidding("2 Bombs", "1 Lock, 1 Dish");
    expect([
      table.assets(0),
      table.hand(0),
      cardNames(BOX, table.state.discard),
    ]).toEqual(["", "", "2 Bombs + 1 Lock + 1 Dish"]);
  });
  test("the example of 1.7: the buyer's suit changes sides, and 5 beats 3", () => {
    const table = position({
      players: [{ hand: "1 Bomb, 2 Locks" }],
      markets: { Power: "2 Lightning, 3 Dishes" },
    }).play(0, "Buy Mercenary +");
    expect(narrate(BOX, required(table.last("bought"), "Buy"))).toMatch(
      /1 Bomb and .*2 Locks.*2 Lightning and .*3 Dishes.*5 against 3\*\*: sold/,
    );
    expect(table.assets(0)).toBe("Mercenary Army");
  });
  test("an Asset that is not needed may be bought", () => {
    expect(
      position({ players: [{ hand: "3 Bombs" }] })
        .play(0, "Buy Cryogenic")
        .assets(0),
    ).toBe("Cryogenic Lab");
  });
  test("a Special Action scores 2 from the hand and 2 against in a Market", () => {
    expect(bidding("Audit", "Scam, 1 Dish").last("bought")).toMatchObject({
      bid: 2,
      price: 3,
    });
  });
  test.each([
    [4, 2],
    [3, 3],
    [2, 4],
    [1, 0],
  ])("buying one of %i Assets leaves a Market of %i cards", (Toys, cards) => {
    const table = position({
      players: [{ hand: "3 Bombs" }],
      stock: { Toys },
    }).play(0, "Buy Island");
    expect(cardsIn(table.market("Toys"))).toHaveLength(cards);
  });
  test("whoever closes a Market is asked its question", () => {
    const table = position({
      players: [{ hand: "3 Bombs" }],
      stock: { Toys: 1 },
    }).play(0, "Buy Island");
    expect(
      narrate(BOX, required(table.last("marketClosed"), "closing")),
    ).toContain(CLOSING_QUESTIONS[TOYS]);
  });
  test("the fifth needed Asset wins at once", () => {
    const table = position({
      players: [
        { hand: "3 Bombs", assets: ALL_BUT_POWER },
        { assets: "Private Bank" },
      ],
    }).play(0, "Buy Army");
    expect(outcomeOf(table.view(null))).toMatchObject({
      winners: [0],
      places: [1, 2, 3],
    });
  });
});

describe("Invest and Exchange", () => {
  const holding = () =>
    position({
      players: [{ hand: "3 Bombs" }],
      markets: { Toys: "2 Locks, 1 Dish", Power: "3 Dishes, 1 Lock" },
      top: "1 Bomb",
      stock: { Vanity: 0 },
    });
  test("an investment goes under the face-up card, is replaced, and is seen only by its investor", () => {
    const table = holding().play(0, "Invest Toys");
    expect([
      cardNames(BOX, cardsIn(table.market("Toys"))),
      table.hand(0),
    ]).toEqual(["2 Locks + 1 Dish + 3 Bombs", "1 Bomb"]);
    expect(
      [0, 1, null].map((viewer) =>
        cardNames(BOX, knownIn(marketAt(table.view(viewer), TOYS))),
      ),
    ).toEqual(["2 Locks + 3 Bombs", "2 Locks", "2 Locks"]);
  });
  test("a card in hand changes places with a face-up one", () => {
    const table = holding().play(0, "Exchange your Toys");
    expect([table.hand(0), table.market("Toys").faceUp]).toEqual([
      "2 Locks",
      cardNamed("3 Bombs"),
    ]);
  });
  test("two face-up cards change places", () => {
    const table = holding().play(0, "Exchange Toys with Power");
    expect([table.market("Toys").faceUp, table.market("Power").faceUp]).toEqual(
      ["3 Dishes", "2 Locks"].map(cardNamed),
    );
  });
  test("a closed Market takes no cards", () => {
    expect(holding().offers(0, /Vanity/)).toEqual([]);
    expect(
      holding().refuses(0, {
        type: "invest",
        market: VANITY,
        card: cardNamed("3 Bombs"),
      }),
    ).toBe(true);
  });
});

describe("Special Actions", () => {
  const auditing = (layout = {}) =>
    position({
      players: [{ hand: "Audit" }, { assets: "Jet Fleet" }],
      ...layout,
    }).play(0, "Play Audit");
  test("an Audit is the turn's action, and returns an Asset without adjusting the cards", () => {
    const table = auditing({ stock: { Toys: 1 } });
    expect([table.assets(1), table.hand(0), table.awaited()]).toEqual([
      "",
      "",
      [1],
    ]);
    expect(table.market("Toys")).toMatchObject({
      assets: { length: 2 },
      faceDown: { length: 1 },
    });
  });
  test("a Market that reopens is dealt at once", () => {
    expect(
      cardsIn(auditing({ stock: { Toys: 0 } }).market("Toys")),
    ).toHaveLength(4);
  });
  test("a Market that the deck cannot deal in full stays closed, and the Round ends", () => {
    const table = auditing({ stock: { Toys: 0 }, deck: 3 });
    expect([table.last("marketReopened"), table.state.round]).toEqual([
      undefined,
      2,
    ]);
  });
  test("a Scam trades Assets, and needs one to give", () => {
    const scamming = (assets: string) =>
      position({
        players: [{ hand: "Scam", assets }, { assets: "Jet Fleet" }],
      });
    const table = scamming("Scam Charity").play(0, "Play Scam");
    expect([table.assets(0), table.assets(1)]).toEqual([
      "Jet Fleet",
      "Scam Charity",
    ]);
    expect(scamming("").offers(0, /^Play/)).toEqual([]);
  });
  test("a Scam cannot win the game for its player", () => {
    const table = position({
      players: [
        { hand: "Scam", assets: `${ALL_BUT_POWER}, Scam Charity` },
        { assets: "Private Bank" },
      ],
    });
    expect(
      table.refuses(0, {
        type: "scam",
        take: assetNamed("Private Bank"),
        give: assetNamed("Scam Charity"),
      }),
    ).toBe(true);
  });
  test("a player can win on a rival's turn", () => {
    const table = position({
      players: [
        { assets: `${ALL_BUT_POWER}, Scam Charity` },
        { hand: "Scam", assets: "Private Bank" },
      ],
    });
    expect(
      table.idle().play(1, "Play Scam Charity").last("gameOver")?.ending,
    ).toEqual({ kind: "victory", winner: 0 });
  });
  const gaming = () =>
    position({
      players: [{ hand: "Game the Market, 3 Bombs" }],
      markets: { Toys: "1 Bomb, 1 Bomb, 2 Bombs" },
      stock: { Vanity: 0 },
    }).play(0, "Play Game");
  test("Game the Market deals equally to the open Markets and discards the remainder", () => {
    const { state } = gaming();
    expect([
      ...state.markets.map((market) => cardsIn(market).length),
      state.discard.length,
    ]).toEqual([2, 2, 2, 2, 0, 1]);
  });
  test("an investor loses sight of their card once the Markets are gamed", () => {
    const table = position({
      players: [{ hand: "3 Bombs" }, { hand: "Game the Market" }],
    })
      .play(0, "Invest Toys")
      .play(1, "Play Game");
    expect(
      table.view(0).markets.map((market) => knownIn(market).length),
    ).toEqual([1, 1, 1, 1, 1]);
  });
  test("Game the Market may then be bid, alone or with another card, and is otherwise discarded", () => {
    expect(gaming().offers(0, /Yacht|Invest/)).toEqual([
      "Buy Mega Yacht (Toys) with 3 Bombs + Game the Market",
      "Buy Mega Yacht (Toys) with Game the Market",
    ]);
    expect(gaming().play(0, "Discard").hand(0)).toBe("3 Bombs");
  });
});
