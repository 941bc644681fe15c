import { required } from "../../../engine/result.ts";
import type { Look } from "../../../engine/steps.ts";
import {
  type Choice,
  choice,
  finished,
  type Group,
  lastChoice,
  oneOf,
  type Step,
} from "../../../engine/steps.ts";
import type { Text } from "../../../engine/text.ts";
import {
  type Category,
  categoryEmoji,
  categoryName,
} from "../content/assets.ts";
import { type Card, SUIT_FACTS } from "../content/cards.ts";
import type { Move } from "../moves.ts";
import { knownIn } from "../odds.ts";
import { appraise, buyerAt } from "../rules/buy.ts";
import { REVOLUTION_REBELS } from "../rules/crisis.ts";
import { distinct, handLimit } from "../rules/hand.ts";
import { marketAt, marketPairs, openMarkets } from "../rules/markets.ts";
import { shortfall } from "../rules/standing.ts";
import { hasAction, mayDraw } from "../rules/turns.ts";
import { ownOf, selfOf, type View } from "../view.ts";
import { cardName, seatNames } from "../wording/names.ts";
import { buyChoices } from "./buy.ts";
import { cardsChoice } from "./choices.ts";
import { roleChoices, specialChoices } from "./specials.ts";

const DRAW: Group = { id: "draw", label: "Draw" };
const RIGGING = "Invest or Exchange";
const INVEST: Group = {
  id: "invest",
  label: "Invest a card, face down",
  menu: RIGGING,
};
const EXCHANGE: Group = {
  id: "exchange",
  label: "Exchange a face-up card",
  menu: RIGGING,
};

function faceUpName(view: View, market: Category): string {
  return cardName(
    view.box,
    required(marketAt(view, market).faceUp, "face-up card"),
  );
}

function pickCard(
  view: View,
  prompt: Text,
  end: (card: Card) => Step<Move>,
): Step<Move> {
  return oneOf(
    prompt,
    distinct(ownOf(view).hand).map((card) =>
      cardsChoice(view.box, [card], () => end(card)),
    ),
  );
}

function marketLook(market: Category, group: Group, detail: Text): Look<Move> {
  return { group, emoji: categoryEmoji(market), detail };
}

/** How much easier a Buy gets for the viewer when a Market's `before` becomes `after`. */
function easing(
  view: View,
  before: readonly Card[],
  after: readonly Card[],
): number {
  const margin = (cards: readonly Card[]): number => {
    const { bonus, price } = appraise(cards, buyerAt(view, ownOf(view).seat));
    return bonus - price;
  };
  return margin(after) - margin(before);
}

/** A star is advice, so it marks only a needed Market that a card in hand would make cheaper. */
function effectOn(
  view: View,
  market: Category,
  after: (card: Card) => Card[],
): Text {
  const { seat, hand } = ownOf(view);
  if (shortfall(view.box, selfOf(view), market) <= 0) {
    const rivals = view.players.flatMap((player, other) =>
      other !== seat && shortfall(view.box, player, market) > 0 ? [other] : [],
    );
    if (rivals.length === 0) return "Nobody needs this Market";
    return `Only ${rivals.length > 2 ? "rivals" : seatNames(rivals)} ${rivals.length === 1 ? "needs" : "need"} this Market`;
  }
  const before = knownIn(marketAt(view, market));
  const best = Math.max(
    ...hand.map((card) => easing(view, before, after(card))),
  );
  if (best > 0) return `★ Helps your Buy here by up to ${best}`;
  return best < 0 ? "Raises your own price" : "No help to your Buy here";
}

function investChoice(view: View, market: Category): Choice<Move> {
  const name = categoryName(market);
  const { suit } = view.box.billionaires[selfOf(view).billionaire];
  const prompt = `Invest which card in **${name}**?\nOnly ${SUIT_FACTS[suit].many} would join your bid.`;
  const end = (card: Card): Step<Move> =>
    finished(
      { type: "invest", market, card },
      `Invest ${cardName(view.box, card)} in ${name}`,
    );
  const known = knownIn(marketAt(view, market));
  const effect = effectOn(view, market, (card) => [...known, card]);
  return choice(
    `i${market}`,
    `Invest in ${name}`,
    () => pickCard(view, prompt, end),
    marketLook(market, INVEST, effect),
  );
}

function exchangeChoice(view: View, market: Category): Choice<Move> {
  const wanted = `${faceUpName(view, market)} at ${categoryName(market)}`;
  const end = (card: Card): Step<Move> =>
    finished(
      { type: "exchange", market, card },
      `Exchange your ${cardName(view.box, card)} for ${wanted}`,
    );
  const next = (): Step<Move> =>
    pickCard(view, `Which card do you leave for **${wanted}**?`, end);
  const [, ...faceDown] = knownIn(marketAt(view, market));
  const effect = effectOn(view, market, (card) => [card, ...faceDown]);
  return choice(
    `x${market}`,
    `Take ${wanted}`,
    next,
    marketLook(market, EXCHANGE, effect),
  );
}

function swapChoice(
  view: View,
  markets: readonly [Category, Category],
): Choice<Move> {
  const [here, there] = markets.map(
    (market) => `${faceUpName(view, market)} at ${categoryName(market)}`,
  );
  const end = finished<Move>(
    { type: "swap", markets },
    `Exchange ${here} with ${there}`,
  );
  const label = `Swap ${markets.map(categoryName).join(" and ")}`;
  const detail = markets
    .map((market) => faceUpName(view, market))
    .join(" for ");
  return choice(`s${markets.join("-")}`, label, () => end, {
    group: EXCHANGE,
    emoji: "🔁",
    detail,
  });
}

/** Every Invest and Exchange. */
export function preparationChoices(view: View): Choice<Move>[] {
  const reachable = ownOf(view).hand.length > 0 ? openMarkets(view) : [];
  return [
    ...reachable.map((market) => investChoice(view, market)),
    ...reachable.map((market) => exchangeChoice(view, market)),
    ...marketPairs(view).map((markets) => swapChoice(view, markets)),
  ];
}

export function actionStep(view: View): Step<Move> {
  const { hand } = ownOf(view);
  const choices = [
    ...buyChoices(view),
    ...preparationChoices(view),
    ...specialChoices(view),
    ...roleChoices(view),
  ];
  if (
    mayDraw(view.turn, hand.length, handLimit(selfOf(view)), view.deckCount)
  ) {
    const drawing = lastChoice<Move>(
      "draw",
      finished({ type: "draw" }, "Draw a card"),
      { group: DRAW, tone: "primary" },
    );
    return oneOf("Draw if you like, then take one action.", [
      drawing,
      ...choices,
    ]);
  }
  if (hasAction(view, ownOf(view).seat, hand))
    return oneOf("Take one action.", choices);
  return oneOf("There is no action you can take.", [
    lastChoice<Move>("pass", finished({ type: "pass" }, "Pass")),
    ...choices,
  ]);
}

export function gamedStep(view: View): Step<Move> {
  return oneOf("The Markets are gamed. Buy with that card, or let it go.", [
    ...buyChoices(view),
    lastChoice<Move>(
      "pass",
      finished({ type: "pass" }, "Discard Game the Market"),
    ),
  ]);
}

const LEVEL_TWO = `If all agree, Crises begin to gather Rebels. At ${REVOLUTION_REBELS}, everybody loses.`;

export function proposeLevelStep(): Step<Move> {
  return oneOf(LEVEL_TWO, [
    lastChoice<Move>(
      "propose",
      finished({ type: "proposeLevel" }, "Propose moving to level 2"),
    ),
  ]);
}

export function answerLevelStep(): Step<Move> {
  return oneOf(LEVEL_TWO, [
    lastChoice<Move>(
      "agree",
      finished({ type: "answerLevel", agree: true }, "Agree to level 2"),
      { tone: "primary" },
    ),
    lastChoice<Move>(
      "refuse",
      finished({ type: "answerLevel", agree: false }, "Stay at level 1"),
    ),
  ]);
}
