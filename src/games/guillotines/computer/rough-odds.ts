import { required } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Box } from "../content/box.ts";
import { cardFacts } from "../content/box.ts";
import { type Card, isCrisis, KINDS_OF_CARD, SUITS } from "../content/cards.ts";
import { appraise, type Buyer, buyerAt } from "../rules/buy.ts";
import type { Standings } from "../rules/standing.ts";
import type { Common } from "../state.ts";
import { type MarketView, ownOf, type View } from "../view.ts";

/**
 * A buyer's rough odds. They take each hidden card as drawn from a full deck, where the
 * exact odds count the discards, but they come from tables, and a search needs them millions of times.
 */
export interface RoughOdds {
  /** By card: what finding it in a Market adds to the buyer's lead over the price. */
  readonly swings: readonly number[];
  /** By number of hidden cards, then by lead plus `REACH`: the chance of winning the Buy. */
  readonly chances: readonly (readonly number[])[];
}

/** A Market as the viewer can judge it. */
export interface MarketEstimate {
  /** What the cards that are known, or can be guessed, add to the lead. */
  readonly lead: number;
  readonly hidden: number;
}

const REACH = 24;
const MOST_HIDDEN = 8;

function tabulate(buyer: Buyer, crises: number): RoughOdds {
  const { box } = buyer;
  const swings = Array.from({ length: KINDS_OF_CARD }, (_, card) => {
    const { bonus, price } = appraise(card in box.cards ? [card] : [], buyer);
    return bonus - price;
  });
  const deck = [...box.ordinaryCards, ...box.crisisCards.slice(0, crises)];
  let last: number[] = Array.from({ length: 2 * REACH + 1 }, (_, at) =>
    Number(at > REACH),
  );
  const chances = [last];
  for (let hidden = 1; hidden <= MOST_HIDDEN; hidden++) {
    const fewer = last;
    last = fewer.map((_, at) => {
      let sum = 0;
      for (const card of deck)
        sum += fewer[within(at + (swings[card] ?? 0))] ?? 0;
      return sum / deck.length;
    });
    chances.push(last);
  }
  return { swings, chances };
}

function within(at: number): number {
  return Math.max(0, Math.min(2 * REACH, at));
}

const tablesByBox = new WeakMap<Box, RoughOdds[]>();

export function roughOddsFor(table: Standings & Common, seat: Seat): RoughOdds {
  const buyer = buyerAt(table, seat);
  const doubled = (SUITS as readonly unknown[]).indexOf(buyer.policy) + 1;
  const crises = crisesAtLarge(table);
  const key =
    ((crises * 2 + Number(buyer.sheltered)) * 6 + doubled) * 5 +
    SUITS.indexOf(buyer.suit);
  let tables = tablesByBox.get(table.box);
  if (tables === undefined) {
    tables = [];
    tablesByBox.set(table.box, tables);
  }
  tables[key] ??= tabulate(buyer, crises);
  return tables[key];
}

/** Near enough: four to begin with and one more for each activated, until the reserve runs out. */
function crisesAtLarge({ box, level, activated }: Common): number {
  return level < 2
    ? 0
    : Math.min(4 + activated.length, box.crisisCards.length - activated.length);
}

export function swingOf(odds: RoughOdds, card: Card): number {
  return odds.swings[card] ?? 0;
}

/** Rivals invest to raise the price, so each of their cards is taken to add `planted` to it. */
export function estimateMarket(
  odds: RoughOdds,
  { faceUp, faceDown }: MarketView,
  planted: number,
): MarketEstimate {
  let lead = faceUp === null ? 0 : swingOf(odds, faceUp);
  let hidden = 0;
  for (const { card, investor } of faceDown) {
    if (card !== null) lead += swingOf(odds, card);
    else if (investor !== null) lead -= planted;
    else hidden++;
  }
  return { lead, hidden };
}

/** `lead` includes the bid, and may be an average rather than a whole number. */
export function chanceOf(
  odds: RoughOdds,
  lead: number,
  hidden: number,
): number {
  const row = required(odds.chances[Math.min(hidden, MOST_HIDDEN)], "chances");
  const whole = Math.floor(lead);
  const below = row[within(whole + REACH)] ?? 0;
  const above = row[within(whole + REACH + 1)] ?? 0;
  return below + (above - below) * (lead - whole);
}

/** The chance that a Buy at this Market turns up a Crisis with `rebels` Rebels or more. */
export function riskOf(view: View, market: MarketView, rebels: number): number {
  const isFatal = (card: Card | null): boolean =>
    card !== null &&
    isCrisis(card) &&
    cardFacts(view.box, card).rebels >= rebels;
  if (
    isFatal(market.faceUp) ||
    market.faceDown.some(({ card }) => isFatal(card))
  )
    return 1;
  const hidden = market.faceDown.filter(({ card }) => card === null).length;
  const inSight = [...view.discard, ...ownOf(view).hand].filter(
    isCrisis,
  ).length;
  const unseen = Math.max(0, crisesAtLarge(view) - inSight);
  const fatalShare =
    view.box.crisisCards.filter(isFatal).length / view.box.crisisCards.length;
  const share =
    (unseen * fatalShare) /
    Math.max(unseen + 1, view.box.ordinaryCards.length - view.discard.length);
  return 1 - (1 - share) ** hidden;
}
