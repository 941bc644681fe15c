import type { Seat } from "../../../engine/seat.ts";
import { combinations } from "../../../engine/walk.ts";
import { cardFacts } from "../content/box.ts";
import { type Card, suitOf } from "../content/cards.ts";
import type { Role } from "../content/roles.ts";
import type { Common } from "../state.ts";
import { changePlayer, type Play } from "./play.ts";
import { playerAt } from "./standing.ts";

export const HAND_LIMIT = 2;
const BANKER_HAND_LIMIT = 3;

export function handLimit(player: {
  readonly role: Role | null;
  readonly revealed: boolean;
}): number {
  return player.revealed && player.role === "banker"
    ? BANKER_HAND_LIMIT
    : HAND_LIMIT;
}

/** What a card's score depends on, as a state, a view or a buyer has it. */
export type Scoring = Pick<Common, "box" | "policy">;

/** 4.2: a suit's policy doubles its cards in all circumstances. */
export function scoreOf({ box, policy }: Scoring, card: Card): number {
  const { score } = cardFacts(box, card);
  return policy !== null && suitOf(card) === policy ? score * 2 : score;
}

export function totalOf(scoring: Scoring, cards: readonly Card[]): number {
  let total = 0;
  for (const card of cards) total += scoreOf(scoring, card);
  return total;
}

/** What is left of `cards` once each of `removed` is taken out, or `null` if one is not there. */
export function without<T>(
  cards: readonly T[],
  removed: readonly T[],
): T[] | null {
  const left = [...cards];
  for (const card of removed) {
    const index = left.indexOf(card);
    if (index < 0) return null;
    left.splice(index, 1);
  }
  return left;
}

export function distinct(cards: readonly Card[]): Card[] {
  return [...new Set(cards)].sort((a, b) => a - b);
}

/** Every different way to choose `min` to `max` of the cards, the smallest first. */
export function selections(
  cards: readonly Card[],
  min: number,
  max: number,
): Card[][] {
  const sorted = cards.toSorted((a, b) => a - b);
  const found = new Map<string, Card[]>();
  for (let size = min; size <= max; size++) {
    for (const chosen of combinations(sorted, size))
      found.set(chosen.join(), chosen);
  }
  return [...found.values()];
}

export function takeFromHand(
  play: Play,
  seat: Seat,
  cards: readonly Card[],
): boolean {
  const hand = without(playerAt(play.state, seat).hand, cards);
  if (hand !== null) changePlayer(play, seat, { hand });
  return hand !== null;
}

export function addToHand(play: Play, seat: Seat, card: Card): void {
  changePlayer(play, seat, {
    hand: [...playerAt(play.state, seat).hand, card],
  });
}

export function discardCards({ state }: Play, cards: readonly Card[]): void {
  state.discard = [...state.discard, ...cards];
}

/** House rule: a card that cannot be drawn is not drawn, so this may give fewer than `count`. */
export function takeFromDeck({ state }: Play, count: number): Card[] {
  const left = Math.max(0, state.deck.length - count);
  const cards = state.deck.slice(left);
  state.deck = state.deck.slice(0, left);
  state.lastDealTurn = state.turn.number;
  return cards;
}

export function drawCard(play: Play, seat: Seat): void {
  for (const card of takeFromDeck(play, 1)) {
    addToHand(play, seat, card);
    play.events.push({ type: "received", only: [seat], seat, card });
  }
}
