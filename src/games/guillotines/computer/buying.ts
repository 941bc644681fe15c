import {
  AUDIT,
  type Card,
  GAME_THE_MARKET,
  isCrisis,
  SCAM,
} from "../content/cards.ts";
import { REVOLUTION_REBELS } from "../rules/crisis.ts";
import { totalOf, without } from "../rules/hand.ts";
import { marketAt } from "../rules/markets.ts";
import { ownOf } from "../view.ts";
import type { Idea } from "./idea.ts";
import { riskOf } from "./rough-odds.ts";
import { feltNow, type StyledView } from "./style.ts";
import {
  bestNextBuy,
  expectation,
  nextBid,
  type Target,
  type TurnFacts,
} from "./targets.ts";

/** What it costs to bring on the Revolution. */
const REVOLUTION_COST = 2;
/** Win or lose, the Market is dealt afresh: its lead is about this, or the Asset is gone. */
const FRESH_DEAL = -2;
/** What a Scam is worth in reserve, beyond its score. */
const SCAM_IN_RESERVE = 0.08;

export function reserveIn(
  { style }: StyledView,
  cards: readonly Card[],
): number {
  let worth = 0;
  for (const card of cards) {
    if (card === AUDIT) worth += style.audit;
    if (card === SCAM) worth += SCAM_IN_RESERVE;
  }
  return worth;
}

function bidsFrom(hand: readonly Card[]): Card[][] {
  const usable = hand.filter((card) => !isCrisis(card));
  return usable.flatMap((card, at) => [
    [card],
    ...usable.slice(at + 1).map((other) => [card, other]),
  ]);
}

function revolutionCost(
  { view }: TurnFacts,
  { market, worth }: Target,
): number {
  const room = REVOLUTION_REBELS - view.rebels;
  if (view.box.contents.crises.every(({ rebels }) => rebels < room)) return 0;

  const fear = Math.max(
    feltNow(view, view.style.fear),
    ownOf(view).role === "celebrity" ? view.style.celebrityFear : 0,
  );
  return (
    riskOf(view, marketAt(view, market), room) *
    fear *
    (REVOLUTION_COST + worth / 2)
  );
}

export function buyIdeas(facts: TurnFacts): Idea[] {
  const { view, hand, targets } = facts;
  const gamed = view.phase.kind === "gamed";
  const costs = targets.map((target) => revolutionCost(facts, target));
  const ideas: Idea[] = [];
  for (const cards of bidsFrom(hand)) {
    if (gamed && !cards.includes(GAME_THE_MARKET)) continue;
    const bid = totalOf(view, cards);
    const afterwards = nextBid(view, without(hand, cards) ?? []);
    for (const [at, target] of targets.entries()) {
      const merit =
        expectation(facts, target, bid) +
        view.style.patience *
          bestNextBuy(facts, afterwards, target, FRESH_DEAL - target.lead) -
        reserveIn(view, cards) -
        (costs[at] ?? 0);
      ideas.push({ move: { type: "buy", asset: target.asset, cards }, merit });
    }
  }
  return ideas;
}
