import { excessCards } from "../choosing.ts";
import { type Card, suitOf } from "../content/cards.ts";
import { distinct, scoreOf, selections } from "../rules/hand.ts";
import { ownOf, selfOf } from "../view.ts";
import { reserveIn } from "./buying.ts";
import type { Idea } from "./idea.ts";
import type { StyledView } from "./style.ts";

/** What a point in the hand is worth. */
export const POINT_IN_HAND = 0.15;
/** A card of one's own suit can be invested for nothing. */
const OWN_SUIT = 0.06;

export function worthOfCards(view: StyledView, cards: readonly Card[]): number {
  const { suit } = view.box.billionaires[selfOf(view).billionaire];
  let worth = reserveIn(view, cards) * 2;
  for (const card of cards) {
    worth += scoreOf(view, card) * POINT_IN_HAND;
    if (suitOf(card) === suit) worth += OWN_SUIT;
  }
  return worth;
}

export function digIdeas(view: StyledView): Idea[] {
  return [null, ...distinct(view.discard)].map((card) => ({
    move: { type: "dig", card },
    merit: card === null ? 0 : worthOfCards(view, [card]),
  }));
}

export function discardIdeas(view: StyledView): Idea[] {
  const excess = excessCards(view);
  return selections(ownOf(view).hand, excess, excess).map((cards) => ({
    move: { type: "discard", cards },
    merit: -worthOfCards(view, cards),
  }));
}
