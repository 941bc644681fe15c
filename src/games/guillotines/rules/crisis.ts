import { FIRST_EDITION } from "../../../engine/box.ts";
import { shuffled } from "../../../engine/random.ts";
import type { Seat } from "../../../engine/seat.ts";
import { cardFacts, lengthOf } from "../content/box.ts";
import { type Card, isCrisis } from "../content/cards.ts";
import type { Common } from "../state.ts";
import { discardCards } from "./hand.ts";
import { endGame, type Play } from "./play.ts";
import { revealRole } from "./reveal.ts";

export const CRISIS_PENALTY = 3;
export const CRISES_AT_START = 4;
export const CRISES_ADDED = 2;
export const PANIC_REBELS = 7;
export const REVOLUTION_REBELS = 10;

/** 2.3: of several Crises, only the one with the most Rebels is activated. */
export function worstCrisis(
  table: Common,
  cards: readonly Card[],
): Card | null {
  let worst: Card | null = null;
  for (const card of cards) {
    if (
      isCrisis(card) &&
      (worst === null ||
        cardFacts(table.box, card).rebels > cardFacts(table.box, worst).rebels)
    )
      worst = card;
  }
  return worst;
}

export function takeFromReserve({ state }: Play, count: number): Card[] {
  const cards = state.reserve.slice(-count);
  state.reserve = state.reserve.slice(0, -count);
  return cards;
}

/** 2.1 */
export function introduceCrises(play: Play): void {
  const { state, random } = play;
  state.reserve = shuffled(state.box.crisisCards, random);
  state.deck = shuffled(
    [...state.deck, ...takeFromReserve(play, CRISES_AT_START)],
    random,
  );
  state.rebels = lengthOf(state, state.players.length).rebels;
}

export function placeCrisis(play: Play, seat: Seat | null, card: Card): void {
  const { state } = play;
  state.activated = [...state.activated, card];
  const gathered = cardFacts(state.box, card).rebels;
  state.rebels += gathered;
  play.events.push({
    type: "crisis",
    seat,
    card,
    rebels: state.rebels,
    ...(state.edition !== FIRST_EDITION && { gathered }),
  });
}

/** 2.3 */
export function activateCrisis(play: Play, seat: Seat, card: Card): void {
  placeCrisis(play, seat, card);
  discardCards(play, takeFromReserve(play, CRISES_ADDED));
  if (play.state.rebels >= REVOLUTION_REBELS) revolution(play, seat);
}

/** 2.4, and the Celebrity (3.4). */
function revolution(play: Play, causedBy: Seat): void {
  const celebrity = play.state.players.findIndex(
    ({ role }) => role === "celebrity",
  );
  if (celebrity >= 0) revealRole(play, celebrity);
  const spared = celebrity >= 0 && celebrity !== causedBy;
  endGame(play, {
    kind: "revolution",
    causedBy,
    survivor: spared ? celebrity : null,
  });
}

export function removeRebels({ state }: Play, count: number): number {
  state.rebels = Math.max(0, state.rebels - count);
  return state.rebels;
}
