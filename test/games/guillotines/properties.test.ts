import { expect, test } from "vitest";
import { awaitedAmong } from "../../../src/engine/decision.ts";
import { pickOne, type Random, shuffled } from "../../../src/engine/random.ts";
import { isCrisis } from "../../../src/games/guillotines/content/cards.ts";
import { ROLE_IDS } from "../../../src/games/guillotines/content/roles.ts";
import { decisionsOf } from "../../../src/games/guillotines/decisions.ts";
import { guillotines } from "../../../src/games/guillotines/index.ts";
import { BOX } from "../../../src/games/guillotines/lessons/position.ts";
import { handLimit } from "../../../src/games/guillotines/rules/hand.ts";
import { cardsIn } from "../../../src/games/guillotines/rules/markets.ts";
import { playerAt } from "../../../src/games/guillotines/rules/standing.ts";
import {
  type Player,
  type State,
  stakeSchema,
} from "../../../src/games/guillotines/state.ts";
import { viewOf } from "../../../src/games/guillotines/view.ts";
import { conforms } from "../conformance.ts";

const tables = [1, 2, 3, 4].flatMap((level) =>
  [2, 3, 4, 5].map((seats) => ({
    seats,
    options: {
      level,
      cheating: (level + seats) % 2 === 0,
      quick: (level + seats) % 3 === 0,
    },
    edition: level + 1 === seats || level === seats + 2 ? 1 : 2,
  })),
);

const ascending = (numbers: readonly number[]) =>
  numbers.toSorted((a, b) => a - b);

const { moments, forSampled } = conforms(guillotines, {
  tables,
  games: 1,
  samples: 150,
  canonical: (move) =>
    Object.values(move).map((field) =>
      Array.isArray(field) ? ascending(field) : field,
    ),
  butForTells: (view) => ({
    ...view,
    deckCount: view.cheating && view.edition === 1 ? 0 : view.deckCount,
  }),
});

function allCards(state: State) {
  return ascending([
    ...state.deck,
    ...state.aside,
    ...state.discard,
    ...state.reserve,
    ...state.activated,
    ...state.markets.flatMap(cardsIn),
    ...state.players.flatMap(({ hand, envelope, sleeve }) => [
      ...hand,
      ...envelope,
      ...(sleeve === null ? [] : [sleeve]),
    ]),
  ]).join();
}

function allAssets({ markets, players }: State) {
  return ascending(
    [...markets, ...players].flatMap(({ assets }) => assets),
  ).join();
}

test("cards and Assets are conserved, and no Role is held twice", () => {
  const decks = [
    BOX.ordinaryCards.join(),
    [...BOX.ordinaryCards, ...BOX.crisisCards].join(),
  ];
  const faulty = moments().find(({ before, after }) => {
    const roles = after.players.flatMap(({ role, drafting }) => [
      ...drafting,
      ...(role === null ? [] : [role]),
    ]);
    return (
      allCards(after) !== decks[after.level === 1 ? 0 : 1] ||
      allAssets(after) !== allAssets(before) ||
      new Set(roles).size < roles.length
    );
  });
  expect(faulty).toBeUndefined();
});

test("no turn begins with a hand over its limit or a Crisis in an envelope", () => {
  const faulty = moments().find(
    ({ after }) =>
      after.phase.kind === "action" &&
      after.players.some(
        (player) =>
          player.hand.length > handLimit(player) ||
          player.envelope.some(isCrisis),
      ),
  );
  expect(faulty).toBeUndefined();
});

/** Changes every secret of one seat, and the order of the deck, and nothing public. */
function withOtherSecrets(state: State, seat: number, random: Random): State {
  const anyCard = () => pickOne(BOX.ordinaryCards, random);
  const anyRole = () => pickOne(ROLE_IDS, random);
  const player = playerAt(state, seat);
  const changed: Player = {
    ...player,
    hand: player.hand.map(anyCard),
    envelope: player.envelope.map(anyCard),
    sleeve: player.sleeve === null ? anyCard() : null,
    role: player.role === null || player.revealed ? player.role : anyRole(),
    armed: !player.armed,
    drafting: player.drafting.map(anyRole),
    stake: player.stake && pickOne(stakeSchema.options, random),
    intent: player.intent ? null : pickOne(stakeSchema.options, random),
    payment: player.payment && { asset: null, cards: [anyCard()] },
  };
  return {
    ...state,
    players: state.players.with(seat, changed),
    deck: shuffled(state.deck, random),
    reserve: shuffled(state.reserve, random),
    palmed: state.turn.seat === seat ? !state.palmed : state.palmed,
    markets: state.markets.map((market) => ({
      ...market,
      faceDown: market.faceDown.map(({ card, investor }) => ({
        investor,
        card: (investor ?? seat) === seat ? anyCard() : card,
      })),
    })),
  };
}

test("positions that differ only in one player's secrets look the same to everybody else", () => {
  forSampled(({ before, seats }, random) => {
    const seat = random.below(seats);
    const twin = withOtherSecrets(before, seat, random);
    for (const viewer of [null, ...before.players.keys()].filter(
      (other) => other !== seat,
    )) {
      expect(JSON.stringify(viewOf(twin, viewer))).toBe(
        JSON.stringify(viewOf(before, viewer)),
      );
    }
    const isAwaited = (state: State) =>
      awaitedAmong(decisionsOf(viewOf(state, seat)));
    expect(isAwaited(twin)).toEqual(isAwaited(before));
  });
});
