import { AUDIT, GAME_THE_MARKET, SCAM } from "../content/cards.ts";
import { handLimit, totalOf } from "../rules/hand.ts";
import { mayDraw } from "../rules/turns.ts";
import { selfOf } from "../view.ts";
import { audits, powerIdeas, scamIdeas } from "./attacks.ts";
import { buyIdeas, reserveIn } from "./buying.ts";
import { bestBy, type Idea } from "./idea.ts";
import { preparingIdeas } from "./preparing.ts";
import { chanceOf } from "./rough-odds.ts";
import type { StyledView } from "./style.ts";
import {
  allBut,
  meritOfHolding,
  type TurnFacts,
  turnFacts,
} from "./targets.ts";

/** Once the Markets are gamed, the buyer picks among fresh face-up cards: worth about this. */
const BEST_FACE_UP = -1;

function gameMarketIdea(facts: TurnFacts): Idea {
  const { view, hand, odds, targets } = facts;
  let cards = 0;
  for (const { faceUp, faceDown } of view.markets)
    if (faceUp !== null) cards += 1 + faceDown.length;
  const hidden = Math.floor(cards / targets.length) - 1;
  const bid = totalOf(view, hand.slice(-2));
  const prize = Math.max(...targets.map(({ worth }) => worth));
  const merit =
    chanceOf(odds, bid + BEST_FACE_UP, hidden) * prize +
    meritOfHolding(facts, []);
  return { move: { type: "gameMarket" }, merit };
}

function specialIdeas(facts: TurnFacts): Idea[] {
  const { view, hand, targets } = facts;
  const ideas: Idea[] = [];
  if (hand.includes(AUDIT)) {
    const left =
      meritOfHolding(facts, allBut(hand, AUDIT)) - reserveIn(view, [AUDIT]);
    for (const { audit, merit } of audits(view))
      ideas.push({ move: { type: "audit", ...audit }, merit: merit + left });
  }
  if (hand.includes(SCAM)) {
    const left =
      meritOfHolding(facts, allBut(hand, SCAM)) - reserveIn(view, [SCAM]);
    for (const { move, merit } of scamIdeas(view))
      ideas.push({ move, merit: merit + left });
  }
  if (hand.includes(GAME_THE_MARKET) && targets.length > 0)
    ideas.push(gameMarketIdea(facts));
  return ideas;
}

/** A free card is never refused, and Roles are weighed once it is in hand. */
export function actionIdeas(view: StyledView): Idea[] {
  const self = selfOf(view);
  if (mayDraw(view.turn, self.handCount, handLimit(self), view.deckCount))
    return [{ move: { type: "draw" }, merit: 0 }];

  const facts = turnFacts(view);
  const ideas = preparingIdeas(facts).concat(
    buyIdeas(facts),
    specialIdeas(facts),
  );
  if (ideas.length === 0) ideas.push({ move: { type: "pass" }, merit: 0 });
  const powers = powerIdeas(view);
  if (powers.length === 0) return ideas;
  const action = bestBy(ideas, ({ merit }) => merit)?.merit ?? 0;
  return ideas.concat(
    powers.map(({ move, merit }) => ({ move, merit: action + merit })),
  );
}

export function gamedIdeas(view: StyledView): Idea[] {
  const facts = turnFacts(view);
  const merit = meritOfHolding(facts, allBut(facts.hand, GAME_THE_MARKET));
  return [...buyIdeas(facts), { move: { type: "pass" }, merit }];
}
