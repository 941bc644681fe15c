import { required } from "../../../engine/result.ts";
import type { Asset, Category } from "../content/assets.ts";
import type { Card } from "../content/cards.ts";
import type { Scoring } from "../rules/hand.ts";
import { scoreOf } from "../rules/hand.ts";
import { ownOf } from "../view.ts";
import {
  chanceOf,
  estimateMarket,
  type MarketEstimate,
  type RoughOdds,
  roughOddsFor,
} from "./rough-odds.ts";
import type { StyledView } from "./style.ts";
import {
  ONE_OF_SEVERAL,
  playerWorth,
  playerWorths,
  shortageBonus,
} from "./worth.ts";

/** An open Market, and what the viewer wants from it. */
export interface Target extends MarketEstimate {
  readonly market: Category;
  readonly faceUp: Card;
  /** The Bunker Asset, while it lasts. */
  readonly asset: Asset;
  readonly worth: number;
  /** By seat: what their buying here would be worth to the viewer, or 0 if they have no need to. */
  readonly stakes: readonly number[];
  /** The chance that its cards are still there next turn. */
  readonly undisturbed: number;
}

/** All that a turn's ideas have in common, worked out once. */
export interface TurnFacts {
  readonly view: StyledView;
  readonly hand: readonly Card[];
  readonly odds: RoughOdds;
  readonly targets: readonly Target[];
}

/** Worth buying for its own sake when nothing needed is on sale: it brings on Emergency Measures. */
const EMPTYING_A_MARKET = 0.3;
/** How much of its worth to a rival is denied them by buying a Market's last Asset. */
const LAST_ONE = 0.4;
/** A Market that a rival has just had dealt afresh. */
const REDEALT = { lead: -1.5, hidden: 2 };

export function turnFacts(view: StyledView): TurnFacts {
  const { seat, hand } = ownOf(view);
  const odds = roughOddsFor(view, seat);
  const worths = playerWorths(view);
  const { short } = playerWorth(view, seat);
  const isShutOut = view.markets.every(
    ({ faceUp }, market) => faceUp === null || (short[market] ?? 0) <= 0,
  );
  const hasSpare = short.some((count) => count < 0);
  const spare =
    view.style.spare +
    (hasSpare ? 0 : view.style.firstSpare * (worths.length - 1));
  const targets: Target[] = [];
  for (const [market, shown] of view.markets.entries()) {
    if (shown.faceUp === null) continue;
    const asset = required(shown.assets[0], "Asset on sale");
    const { lead, hidden } = estimateMarket(odds, shown, view.style.planted);
    const stakes = worths.map((weighed) =>
      (weighed.short[market] ?? 0) > 0 ? weighed.step : 0,
    );
    let denied = 0;
    for (const stake of stakes) denied -= Math.min(0, stake);
    const needed = (stakes[seat] ?? 0) * (1 + shortageBonus(view, market));
    const rivals = worths.filter(
      (weighed, each) => each !== seat && (weighed.short[market] ?? 0) > 0,
    );
    const worth =
      (needed || spare) +
      denied * (shown.assets.length === 1 ? LAST_ONE : ONE_OF_SEVERAL) +
      (isShutOut ? EMPTYING_A_MARKET : 0);
    targets.push({
      market,
      faceUp: shown.faceUp,
      asset,
      worth,
      stakes,
      undisturbed: (1 - view.style.disturbed) ** rivals.length,
      lead,
      hidden,
    });
  }
  return { view, hand, odds, targets };
}

/** The best bid next turn, for somebody who keeps `cards` and draws `draws` more now. */
export function nextBid(
  table: Scoring,
  cards: readonly Card[],
  draws = 0,
): number {
  const incoming = cards.length + draws < 2 ? draws + 1 : draws;
  let best = incoming > 0 ? table.box.averageCard : 0;
  let second = incoming > 1 ? table.box.averageCard : 0;
  for (const card of cards) {
    const score = scoreOf(table, card);
    second = Math.max(second, Math.min(best, score));
    best = Math.max(best, score);
  }
  return best + second;
}

export function expectation(
  { odds }: TurnFacts,
  target: Target,
  bid: number,
): number {
  return chanceOf(odds, target.lead + bid, target.hidden) * target.worth;
}

/** What the Buys next turn promise with that bid, once one Market's lead has shifted. */
export function bestNextBuy(
  facts: TurnFacts,
  bid: number,
  changed?: Target,
  shift = 0,
): number {
  const redealt = chanceOf(facts.odds, bid + REDEALT.lead, REDEALT.hidden);
  let best = 0;
  let second = 0;
  for (const target of facts.targets) {
    const { worth, undisturbed } = target;
    if (worth <= second) continue;
    const shifted = target === changed ? bid + shift : bid;
    const promise =
      undisturbed * expectation(facts, target, shifted) +
      (1 - undisturbed) * redealt * worth;
    second = Math.max(second, Math.min(best, promise));
    best = Math.max(best, promise);
  }
  return best + facts.view.style.secondChoice * second;
}

/** The merit of looking forward to next turn with just these cards. */
export function meritOfHolding(
  facts: TurnFacts,
  cards: readonly Card[],
): number {
  return (
    facts.view.style.patience * bestNextBuy(facts, nextBid(facts.view, cards))
  );
}

export function allBut(cards: readonly Card[], card: Card): Card[] {
  return cards.toSpliced(cards.indexOf(card), 1);
}
