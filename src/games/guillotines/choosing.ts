import { type Asset, isBunkerAsset } from "./content/assets.ts";
import type { Box } from "./content/box.ts";
import {
  type Card,
  GAME_THE_MARKET,
  HIGHEST_SCORE,
  isCrisis,
  suitOf,
} from "./content/cards.ts";
import { stakesOpenTo } from "./rules/bribe.ts";
import { MOST_CARDS_IN_A_BID } from "./rules/buy.ts";
import { dutyOf, mayPayTaxWith, TAX_DUE } from "./rules/duties.ts";
import { handLimit, scoreOf, selections, totalOf } from "./rules/hand.ts";
import { type Holdings, isSpare } from "./rules/standing.ts";
import type { Stake } from "./state.ts";
import { ownOf, selfOf, type View } from "./view.ts";

/** Their Assets, those easiest to part with first: spares, and Bunker Assets last among equals. */
export function leastMissedFirst(box: Box, player: Holdings): Asset[] {
  const loss = (asset: Asset): number =>
    (isSpare(box, player, asset) ? 0 : 2) + Number(isBunkerAsset(asset));
  return player.assets.toSorted((a, b) => loss(a) - loss(b));
}

/** The lowest-scoring first, with the viewer's own suit last among equals or, if `suitLast`, of all. */
export function weakestFirst(
  view: View,
  cards: readonly Card[],
  suitLast = false,
): Card[] {
  const { suit } = view.box.billionaires[selfOf(view).billionaire];
  const premium = suitLast ? 2 * HIGHEST_SCORE : 0.5;
  const strength = (card: Card): number =>
    scoreOf(view, card) + (suitOf(card) === suit ? premium : 0);
  return cards.toSorted((a, b) => strength(a) - strength(b));
}

export function stakesOf(view: View): Stake[] {
  return stakesOpenTo({
    role: ownOf(view).role,
    revealed: selfOf(view).revealed,
  });
}

/** What the viewer chose in advance for the Bribe, unless it needs a Role that they have since lost. */
export function intendedStake(view: View): Stake | null {
  return stakesOf(view).find((stake) => stake === ownOf(view).intent) ?? null;
}

export function excessCards(view: View): number {
  const self = selfOf(view);
  return self.handCount - handLimit(self);
}

/** The sets of cards in hand that would settle Tax Tyranny, the cheapest first. */
export function taxPayments(view: View): Card[][] {
  const { seat, hand } = ownOf(view);
  const duty = dutyOf(view.phase, seat);
  if (duty?.kind !== "tax") return [];
  const payable = hand.filter((card) => mayPayTaxWith(view, card));
  return selections(payable, 1, payable.length)
    .filter(
      (cards) =>
        totalOf({ box: view.box, policy: duty.under }, cards) >= TAX_DUE,
    )
    .sort(
      (a, b) =>
        totalOf({ box: view.box, policy: duty.under }, a) -
        totalOf({ box: view.box, policy: duty.under }, b),
    );
}

/** What the viewer could bid, the highest first. After Game the Market, every bid includes that card. */
export function bidsIn(view: View): Card[][] {
  const spendable = ownOf(view).hand.filter((card) => !isCrisis(card));
  return selections(spendable, 1, MOST_CARDS_IN_A_BID)
    .filter(
      (cards) => view.phase.kind !== "gamed" || cards.includes(GAME_THE_MARKET),
    )
    .sort((a, b) => totalOf(view, b) - totalOf(view, a));
}
