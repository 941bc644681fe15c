import { cardOf } from "../content/box.ts";
import { type CardId, type Kind, POSITIONS } from "../content/cards.ts";
import type { Play } from "./play.ts";

/** An empty pile gives what it has. */
export function draw(play: Play, kind: Kind, count: number): CardId[] {
  const { state } = play;
  const pile = state.piles[kind];
  state.piles = { ...state.piles, [kind]: pile.slice(count) };
  play.revealed = true;
  return pile.slice(0, count);
}

export function putUnderPiles({ state }: Play, cards: readonly CardId[]): void {
  const piles = { ...state.piles };
  for (const id of cards) {
    const { kind } = cardOf(state.box, id);
    piles[kind] = [...piles[kind], id];
  }
  state.piles = piles;
}

export function playersRemain({ state }: Play): boolean {
  return POSITIONS.some((position) => state.piles[position].length > 0);
}

export function putInBin({ state }: Play, cards: readonly CardId[]): void {
  state.bin = [...state.bin, ...cards];
}
