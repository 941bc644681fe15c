import { cardFacts } from "../content/box.ts";
import type { Card } from "../content/cards.ts";
import { reserveIn } from "./buying.ts";
import type { Idea } from "./idea.ts";
import { type RoughOdds, roughOddsFor, swingOf } from "./rough-odds.ts";
import {
  allBut,
  bestNextBuy,
  expectation,
  nextBid,
  type Target,
  type TurnFacts,
} from "./targets.ts";
import { costOfRebel } from "./worth.ts";

/** The lasting good, in points, that a card does by lying in a Market, helping the viewer or hindering rivals. */
function influence(
  oddsBySeat: readonly RoughOdds[],
  { stakes }: Target,
  card: Card,
): number {
  let worth = 0;
  for (let seat = 0; seat < oddsBySeat.length; seat++)
    worth += (stakes[seat] ?? 0) * (oddsBySeat[seat]?.swings[card] ?? 0);
  return worth;
}

/** What it costs to hide a Crisis where rivals, who cannot know of it, will come to buy. */
function plantingCost(
  { view }: TurnFacts,
  { stakes }: Target,
  card: Card,
): number {
  const rebels = cardFacts(view.box, card).rebels;
  if (rebels === 0) return 0;
  const chanceFound = stakes.some((stake) => stake < 0) ? 0.6 : 0.1;
  return chanceFound * rebels * costOfRebel(view);
}

function swapIdeas(
  facts: TurnFacts,
  oddsBySeat: readonly RoughOdds[],
  idling: number,
): Idea[] {
  const { odds, hand, targets } = facts;
  const { patience, exposed, pointInMarket } = facts.view.style;
  const bid = nextBid(facts.view, hand);
  const anyway = bestNextBuy(facts, bid);
  const ideas: Idea[] = [];
  for (const here of targets) {
    for (const there of targets) {
      if (there.market <= here.market) continue;
      const shift =
        exposed * (swingOf(odds, there.faceUp) - swingOf(odds, here.faceUp));
      const next = Math.max(
        anyway,
        expectation(facts, shift > 0 ? here : there, bid + Math.abs(shift)),
      );
      const lasting =
        influence(oddsBySeat, here, there.faceUp) -
        influence(oddsBySeat, here, here.faceUp) +
        influence(oddsBySeat, there, here.faceUp) -
        influence(oddsBySeat, there, there.faceUp);
      ideas.push({
        move: { type: "swap", markets: [here.market, there.market] },
        merit: patience * next + exposed * lasting * pointInMarket - idling,
      });
    }
  }
  return ideas;
}

/** Every Invest and Exchange, judged by the Buy that it prepares and by the harm that it does. */
export function preparingIdeas(facts: TurnFacts): Idea[] {
  const { view, hand, odds, targets } = facts;
  const oddsBySeat = view.players.map((_, seat) => roughOddsFor(view, seat));
  const idling =
    hand.length < 2
      ? 0
      : view.style.idling * (1 + view.turn.number - view.lastDealTurn);
  const { patience, exposed, pointInMarket: point } = view.style;
  const ideas = swapIdeas(facts, oddsBySeat, idling);

  for (const [at, card] of hand.entries()) {
    if (hand.indexOf(card) < at) continue;
    const rest = allBut(hand, card);
    const swing = swingOf(odds, card);
    const refilled = nextBid(facts.view, rest, Math.min(1, view.deckCount));
    const spent = reserveIn(view, [card]);
    for (const target of targets) {
      const { market, faceUp } = target;
      const placed = point * influence(oddsBySeat, target, card);
      const invested = bestNextBuy(facts, refilled, target, swing);
      ideas.push({
        move: { type: "invest", market, card },
        merit:
          patience * invested +
          placed -
          spent -
          plantingCost(facts, target, card),
      });

      if (faceUp === card) continue;
      const kept = [...rest, faceUp];
      const exchanged = bestNextBuy(
        facts,
        nextBid(facts.view, kept),
        target,
        exposed * (swing - swingOf(odds, faceUp)),
      );
      const lasting =
        exposed * (placed - point * influence(oddsBySeat, target, faceUp));
      ideas.push({
        move: { type: "exchange", market, card },
        merit:
          patience * exchanged +
          lasting -
          spent +
          reserveIn(view, [faceUp]) -
          idling,
      });
    }
  }
  return ideas;
}
