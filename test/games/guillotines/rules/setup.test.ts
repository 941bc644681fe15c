import { expect, test } from "vitest";
import { quickRandom } from "../../../../src/engine/random.ts";
import { clockwiseFrom } from "../../../../src/engine/seat.ts";
import {
  categoryOf,
  isBunkerAsset,
} from "../../../../src/games/guillotines/content/assets.ts";
import {
  cardFacts,
  rolesAt,
} from "../../../../src/games/guillotines/content/box.ts";
import {
  SUITS,
  suitOf,
} from "../../../../src/games/guillotines/content/cards.ts";
import { funFacts } from "../../../../src/games/guillotines/content/flavour.ts";
import { BOX } from "../../../../src/games/guillotines/lessons/position.ts";
import { cardsIn } from "../../../../src/games/guillotines/rules/markets.ts";
import { setup } from "../../../../src/games/guillotines/rules/setup.ts";
import { needsText } from "../../../../src/games/guillotines/wording/names.ts";
import { position } from "../position.ts";

const newGame = (level: number, seats: number, seed = 1) =>
  setup(BOX, { level }, Array(seats).fill(null), quickRandom(seed)).state;

test("there are 45 Resources, 4 Special Actions scoring 2, and 12 Crises", () => {
  const cards = BOX.ordinaryCards.map((card) => ({
    ...cardFacts(BOX, card),
    suit: suitOf(card),
  }));
  for (const suit of SUITS)
    expect(
      cards.filter((card) => card.suit === suit).map(({ score }) => score),
    ).toEqual([1, 1, 1, 1, 2, 2, 2, 3, 3]);
  expect(
    cards
      .filter(({ suit }) => suit === null)
      .map(({ name, score }) => `${name} ${score}`),
  ).toEqual(["Audit 2", "Audit 2", "Scam 2", "Game the Market 2"]);
  expect(BOX.crisisCards).toHaveLength(12);
});

test.each([
  ["tech", "2 Toys, Influence, Power and Vanity"],
  ["aristocrat", "Toys, 2 Legacy, Power and Vanity"],
  ["media", "Toys, 2 Influence, Legacy and Vanity"],
  ["war", "Toys, Influence, Legacy and 2 Power"],
  ["property", "Influence, Legacy, Power and 2 Vanity"],
] as const)("the %s billionaire needs %s", (billionaire, text) => {
  expect(needsText(BOX, { billionaire, assets: [] })).toBe(text);
});

test("picked billionaires are kept, the rest dealt, and each has three fun facts", () => {
  const { players } = setup(
    BOX,
    {},
    [null, "war", null, null, "tech"],
    quickRandom(1),
  ).state;
  expect([players[1]?.billionaire, players[4]?.billionaire]).toEqual([
    "war",
    "tech",
  ]);
  expect(new Set(players.map(({ billionaire }) => billionaire)).size).toBe(5);
  expect(funFacts("war", [1, 4, 2])).toBe(
    "armed both sides, sponsors a peace prize and dreads doves",
  );
});

test("each Market starts with three Assets, one of them for the Bunker, and two cards; each hand with one", () => {
  const { markets, players } = newGame(1, 3);
  expect(
    markets.map((market) => [
      market.assets.length,
      market.assets.filter(isBunkerAsset).length,
      cardsIn(market).length,
    ]),
  ).toEqual(Array(5).fill([3, 1, 2]));
  expect(
    players.map(({ hand, assets }) => [hand.length, assets.length]),
  ).toEqual(Array(3).fill([1, 0]));
});

test.each([4, 5])(
  "each of %i players starts with an Asset of the category they need two of",
  (seats) => {
    for (const { billionaire, assets } of newGame(1, seats).players)
      expect(assets.map(categoryOf)).toEqual([
        BOX.billionaires[billionaire].needs.indexOf(2),
      ]);
  },
);

test("the first player is random", () => {
  expect(
    new Set(
      Array.from({ length: 20 }, (_, seed) => newGame(1, 3, seed).turn.seat),
    ).size,
  ).toBe(3);
});

test.each([2, 3, 4, 5])(
  "level 2 brings four Crises and the starting Rebels for %i players, and level 1 neither",
  (seats) => {
    expect(newGame(2, seats)).toMatchObject({
      reserve: { length: 8 },
      rebels: BOX.contents.full.rebels[seats],
    });
    expect(newGame(1, seats)).toMatchObject({ reserve: [], rebels: 0 });
  },
);

test("the opening draft goes clockwise from the first player, with two Roles each", () => {
  const table = position();
  table.state = newGame(3, 3);
  for (const seat of clockwiseFrom(table.state.turn.seat, 3)) {
    expect(table.offers(seat, /^Become/)).toHaveLength(2);
    table.play(seat, "Become");
  }
  expect(table.state.phase.kind).toBe("action");
});

test("the green Roles come only at level 4", () => {
  expect(
    rolesAt(BOX, 4).filter((role) => !rolesAt(BOX, 3).includes(role)),
  ).toEqual(["lobbyist", "bagman", "taxExile"]);
});
