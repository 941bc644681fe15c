import { type Card, GAME_THE_MARKET, isCrisis } from "./content/cards.ts";
import { MOST_CARDS_IN_A_BID } from "./rules/buy.ts";
import { selections, totalOf } from "./rules/hand.ts";
import { ownOf, type View } from "./view.ts";

/** What the viewer could bid, the highest first. After Game the Market, every bid includes that card. */
export function bidsIn(view: View): Card[][] {
  const spendable = ownOf(view).hand.filter((card) => !isCrisis(card));
  return selections(spendable, 1, MOST_CARDS_IN_A_BID)
    .filter(
      (cards) => view.phase.kind !== "gamed" || cards.includes(GAME_THE_MARKET),
    )
    .sort((a, b) => totalOf(b, view.policy) - totalOf(a, view.policy));
}
