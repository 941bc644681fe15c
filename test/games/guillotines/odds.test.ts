import { expect, test } from "vitest";
import { quickRandom } from "../../../src/engine/random.ts";
import { required } from "../../../src/engine/result.ts";
import { combinations } from "../../../src/engine/walk.ts";
import { TOYS } from "../../../src/games/guillotines/content/assets.ts";
import {
  type Card,
  isCrisis,
} from "../../../src/games/guillotines/content/cards.ts";
import { cardsAsSeenBy, oddsAt } from "../../../src/games/guillotines/odds.ts";
import { apply } from "../../../src/games/guillotines/rules/apply.ts";
import {
  selections,
  totalOf,
  without,
} from "../../../src/games/guillotines/rules/hand.ts";
import { marketAt } from "../../../src/games/guillotines/rules/markets.ts";
import { playerAt } from "../../../src/games/guillotines/rules/standing.ts";
import type { State } from "../../../src/games/guillotines/state.ts";
import { viewOf } from "../../../src/games/guillotines/view.ts";
import { percent } from "../../../src/games/guillotines/wording/names.ts";
import { cardNamed, position } from "./position.ts";

/** Deals the cards that seat 0 cannot see in every way that keeps Crises out of envelopes, and plays the Buy. */
function enumeratedChance(state: State, cards: readonly Card[]) {
  const toys = marketAt(state, TOYS);
  const own = toys.faceDown.filter(({ investor }) => investor === 0);
  const hidden = toys.faceDown
    .filter(({ investor }) => investor !== 0)
    .map(({ card }) => card);
  const rival = playerAt(state, 1);
  const unseen = [...hidden, ...state.deck, ...rival.hand, ...rival.envelope];
  let [wins, deals] = [0, 0];
  for (const dealt of combinations(unseen, hidden.length)) {
    const others = required(without(unseen, dealt), "cards").filter(
      (card) => !isCrisis(card),
    );
    const ways = [...combinations(others, rival.envelope.length)].length;
    const faceDown = [
      ...own,
      ...dealt.map((card) => ({ card, investor: null })),
    ];
    const applied = apply(
      { ...state, markets: state.markets.with(TOYS, { ...toys, faceDown }) },
      0,
      { type: "buy", asset: 0, cards },
      quickRandom(1),
    );
    deals += ways;
    if (
      applied.ok &&
      applied.value.events.some((event) => event.type === "bought" && event.won)
    )
      wins += ways;
  }
  return wins / deals;
}

test.each([
  ["one hidden card", { markets: { Toys: "1 Dish, 1 Lock" } }],
  ["three hidden cards", {}],
  ["a Crisis face up", { markets: { Toys: "Wildfires, 1 Lock, 2 Locks" } }],
  ["the Bunker", { bunker: 0 }],
  ["the buyer's suit doubled", { policy: "lightning" }],
  ["another suit doubled", { policy: "locks" }],
] as const)(
  "the chance of a Buy equals that by enumeration, with %s and the buyer's own investment",
  (_, layout) => {
    const table = position({
      level: 4,
      seats: 2,
      deck: 8,
      top: "Floods, Pandemic, 3 Lightning, Audit, 3 Locks, 2 Dishes",
      stock: { Influence: 0, Legacy: 0, Power: 0, Vanity: 0 },
      markets: { Toys: "1 Dish, 1 Lock, 2 Locks, 2 Lightning" },
      players: [
        { hand: "2 Bombs, 1 Lock", envelope: "3 Dishes" },
        { hand: "Oil Spill", envelope: "3 Bombs, 1 Bomb" },
      ],
      discard: "1 Lightning",
      ...layout,
    });
    const toys = table.market("Toys");
    const [card = 0, ...discard] = table.state.discard;
    const state = {
      ...table.state,
      discard,
      markets: table.state.markets.with(TOYS, {
        ...toys,
        faceDown: [...toys.faceDown, { card, investor: 0 }],
      }),
    };
    const chances = selections(playerAt(state, 0).hand, 1, 2).map((cards) => {
      const chance = oddsAt(viewOf(state, 0), TOYS).chance(
        totalOf(state, cards),
      );
      expect(chance).toBeCloseTo(enumeratedChance(state, cards), 12);
      return chance;
    });
    expect(chances.some((chance) => chance > 0 && chance < 1)).toBe(true);
  },
);

test("a Buy's preview gives the total, the known price and the chance, and warns of a Revolution", () => {
  const table = position({
    level: 2,
    rebels: 7,
    players: [{ hand: "3 Bombs" }],
    markets: { Toys: "Killer Robots, 1 Lock" },
  });
  expect(table.find(0, "Buy Yacht").end.preview?.join(" ")).toMatch(
    /\*\*3\*\* against \*\*3 \+ 1 hidden.*\d+%.*the Revolution/,
  );
});

test("only a certainty is shown as 0% or 100%", () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual([
    "0%",
    "under 1%",
    "50%",
    "over 99%",
    "100%",
  ]);
});

test("a card that a rival took in public counts as unseen, wherever it is by now", () => {
  const table = position({
    turn: { number: 1, seat: 1, drawn: false, accusers: [] },
    players: [{ hand: "2 Bombs" }, { hand: "1 Bomb" }],
    markets: { Toys: "1 Dish, 1 Lock", Power: "3 Locks, 1 Lock" },
  });
  const unseenCopies = () =>
    cardsAsSeenBy(table.view(0)).ordinary.filter(
      (card) => card === cardNamed("3 Locks"),
    );
  const before = unseenCopies().length;
  table.play(1, "Exchange your 1 Bomb Power");
  expect(unseenCopies()).toHaveLength(before + 1);
});
