import { rollDie } from "../../../engine/random.ts";
import { refuse, required } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Box } from "../content/box.ts";
import type { Card } from "../content/cards.ts";
import type { MoveOf } from "../moves.ts";
import type { Common } from "../state.ts";
import { addToHand, discardCards, takeFromHand } from "./hand.ts";
import {
  changePlayer,
  isOnTurn,
  NOT_IN_HAND,
  NOT_NOW,
  type Play,
  type Ruling,
} from "./play.ts";
import { playerAt, type Standings } from "./standing.ts";

/** 1.10 names only the penalties. How to cheat at all is a house rule. */
export function mayCheat(table: Common, seat: Seat): boolean {
  return (
    table.cheating &&
    (isOnTurn(table, seat) || isOnTurn(table, seat, "envelope"))
  );
}

/** How many cards are either aside or up a sleeve. Nobody can tell which by counting. */
export function cardsSetAside(table: Common & Standings): number {
  return table.cheating && !table.box.cheating.palmsFromDeck
    ? table.players.length
    : 0;
}

/** Follows each shuffle, before the Markets are dealt. */
export function setCardsAside({ state }: Play): void {
  const sleeved = state.players.filter(({ sleeve }) => sleeve !== null).length;
  const count = Math.max(0, cardsSetAside(state) - sleeved);
  state.aside = state.deck.slice(0, count);
  state.deck = state.deck.slice(count);
}

/** `deckCount` may be exact or rounded: the answer is the same. */
export function hasCardToPalm(
  table: Common & Standings,
  deckCount: number,
): boolean {
  return cardsSetAside(table) > 0 || deckCount > deckRounding(table);
}

export function palm(play: Play, seat: Seat): Ruling {
  const { state } = play;
  if (!mayCheat(state, seat)) return NOT_NOW;
  if (state.palmed || playerAt(state, seat).sleeve !== null)
    return refuse("One card a turn, and only into an empty sleeve.");
  if (!hasCardToPalm(state, state.deck.length))
    return refuse("The deck is too thin: somebody would notice.");
  // Not `takeFromDeck`, whose note of the turn is public.
  const pile = cardsSetAside(state) > 0 ? "aside" : "deck";
  const card = required(state[pile].at(-1), "top card");
  state[pile] = state[pile].slice(0, -1);
  state.palmed = true;
  changePlayer(play, seat, { sleeve: card });
  play.events.push({ type: "palmed", only: [seat], seat, card });
  return null;
}

export function swapWithSleeve(
  play: Play,
  seat: Seat,
  { card }: MoveOf<"sleeve">,
): Ruling {
  const { sleeve } = playerAt(play.state, seat);
  if (!mayCheat(play.state, seat) || sleeve === null) return NOT_NOW;
  if (!takeFromHand(play, seat, [card])) return NOT_IN_HAND;
  addToHand(play, seat, sleeve);
  changePlayer(play, seat, { sleeve: card });
  play.events.push({
    type: "sleeved",
    only: [seat],
    seat,
    gave: card,
    took: sleeve,
  });
  return null;
}

/** A card that was set aside goes back under the others, so that no public count changes. */
export function confiscate(play: Play, seat: Seat, card: Card): void {
  const { state } = play;
  changePlayer(play, seat, { sleeve: null });
  if (cardsSetAside(state) > 0) state.aside = [card, ...state.aside];
  else discardCards(play, [card]);
}

export function hasFidgets({ cheating }: Box): boolean {
  return cheating.cheatFidgets + cheating.honestFidgets > 0;
}

/** House rule: the only clue to a palm. A die is rolled for the honest too, so it proves nothing. */
export function watchForFidget(play: Play, seat: Seat): void {
  const { state } = play;
  const { cheatFidgets, honestFidgets } = state.box.cheating;
  if (!state.cheating || !hasFidgets(state.box)) return;
  const isHonest = playerAt(state, seat).sleeve === null;
  const fidgeted =
    rollDie(play.random) <= (isHonest ? honestFidgets : cheatFidgets);
  if (fidgeted) state.fidgets = [...state.fidgets, seat];
  play.events.push({ type: "watched", seat, fidgeted });
}

/** House rule: where cards are palmed from the deck, it is counted only roughly. */
export function deckRounding(table: Common): number {
  return table.cheating && table.box.cheating.palmsFromDeck ? 5 : 1;
}
