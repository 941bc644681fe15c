import type { Card } from "../content/cards.ts";
import { rebelsOn } from "../rules/crisis.ts";
import { reserveIn } from "./buying.ts";
import type { Idea } from "./idea.ts";
import { type Feel, feelOf, swingOf } from "./outlook.ts";
import {
  allBut,
  expectation,
  nextBid,
  type Plan,
  prospect,
  type Target,
} from "./plan.ts";
import { costOfRebel } from "./worth.ts";

/** How much of a face-up card's effect outlasts the rivals, who can all see it and move it. */
const EXPOSED = 0.3;
/** What it costs to leave a full hand, and so miss the next draw. */
const IDLING = 0.06;

/** The lasting good, in points, that a card does by lying in a Market, helping the viewer or hindering rivals. */
function influence(
  feels: readonly Feel[],
  { stakes }: Target,
  card: Card,
): number {
  let worth = 0;
  for (let seat = 0; seat < feels.length; seat++)
    worth += (stakes[seat] ?? 0) * (feels[seat]?.swings[card] ?? 0);
  return worth;
}

/** What it costs to hide a Crisis where rivals, who cannot know of it, will come to buy. */
function ambush({ view }: Plan, { stakes }: Target, card: Card): number {
  const rebels = rebelsOn(view, card);
  if (rebels === 0) return 0;
  const chanceFound = stakes.some((stake) => stake < 0) ? 0.6 : 0.1;
  return chanceFound * rebels * costOfRebel(view);
}

function swapIdeas(plan: Plan, feels: readonly Feel[], idling: number): Idea[] {
  const { feel, hand, targets } = plan;
  const bid = nextBid(plan.view, hand);
  const anyway = prospect(plan, bid);
  const ideas: Idea[] = [];
  for (const here of targets) {
    for (const there of targets) {
      if (there.market <= here.market) continue;
      const shift =
        EXPOSED * (swingOf(feel, there.faceUp) - swingOf(feel, here.faceUp));
      const next = Math.max(
        anyway,
        expectation(plan, shift > 0 ? here : there, bid + Math.abs(shift)),
      );
      const lasting =
        influence(feels, here, there.faceUp) -
        influence(feels, here, here.faceUp) +
        influence(feels, there, here.faceUp) -
        influence(feels, there, there.faceUp);
      ideas.push({
        move: { type: "swap", markets: [here.market, there.market] },
        merit:
          plan.view.style.patience * next +
          EXPOSED * lasting * plan.view.style.pointInMarket -
          idling,
      });
    }
  }
  return ideas;
}

/** Every Invest and Exchange, judged by the Buy that it prepares and by the harm that it does. */
export function groundworkIdeas(plan: Plan): Idea[] {
  const { view, hand, feel, targets } = plan;
  const feels = view.players.map((_, seat) => feelOf(view, seat));
  const idling =
    hand.length < 2 ? 0 : IDLING * (1 + view.turn.number - view.lastDealTurn);
  const point = view.style.pointInMarket;
  const ideas = swapIdeas(plan, feels, idling);

  for (const [at, card] of hand.entries()) {
    if (hand.indexOf(card) < at) continue;
    const rest = allBut(hand, card);
    const swing = swingOf(feel, card);
    const refilled = nextBid(plan.view, rest, Math.min(1, view.deckCount));
    const spent = reserveIn([card]);
    for (const target of targets) {
      const { market, faceUp } = target;
      const placed = point * influence(feels, target, card);
      const invested = prospect(plan, refilled, target, swing);
      ideas.push({
        move: { type: "invest", market, card },
        merit:
          plan.view.style.patience * invested +
          placed -
          spent -
          ambush(plan, target, card),
      });

      if (faceUp === card) continue;
      const kept = [...rest, faceUp];
      const exchanged = prospect(
        plan,
        nextBid(plan.view, kept),
        target,
        EXPOSED * (swing - swingOf(feel, faceUp)),
      );
      const lasting =
        EXPOSED * (placed - point * influence(feels, target, faceUp));
      ideas.push({
        move: { type: "exchange", market, card },
        merit:
          plan.view.style.patience * exchanged +
          lasting -
          spent +
          reserveIn([faceUp]) -
          idling,
      });
    }
  }
  return ideas;
}
