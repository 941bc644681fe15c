import { required } from "../../engine/result.ts";
import type { Category } from "./content/assets.ts";
import { type Card, isCrisis } from "./content/cards.ts";
import { type Appraisal, appraise, type Buyer, buyerAt } from "./rules/buy.ts";
import { CRISIS_PENALTY } from "./rules/crisis.ts";
import { without } from "./rules/hand.ts";
import { marketAt } from "./rules/markets.ts";
import { type MarketView, ownOf, type View } from "./view.ts";

/** A Market as one buyer can judge it. */
export interface Odds extends Appraisal {
  /** The face-down cards that the buyer did not put there. `bonus` and `price` leave them out. */
  readonly unknown: number;
  /** The chance, from 0 to 1, that cards from the hand worth `total` win the Buy. */
  chance(total: number): number;
}

interface Unseen {
  readonly ordinary: readonly Card[];
  readonly crises: number;
  /** The unseen places where a Crisis could be: all but those in envelopes. */
  readonly places: number;
}

export function knownIn({ faceUp, faceDown }: MarketView): Card[] {
  return [faceUp, ...faceDown.map(({ card }) => card)].filter(
    (card) => card !== null,
  );
}

/** Every card that the viewer can see, wherever it is, and the ordinary ones that they cannot. */
export function cardsAsSeenBy(view: View): {
  seen: Card[];
  ordinary: readonly Card[];
} {
  const { hand, envelope, sleeve } = ownOf(view);
  const seen = view.discard.concat(
    view.activated,
    ...view.markets.map(knownIn),
    hand,
    envelope,
    sleeve ?? [],
  );
  const ordinary = without(
    view.box.ordinaryCards,
    seen.filter((card) => !isCrisis(card)),
  );
  return { seen, ordinary: required(ordinary, "unseen cards") };
}

function unseenBy(view: View): Unseen {
  const { seen, ordinary } = cardsAsSeenBy(view);
  const crises =
    view.level < 2
      ? 0
      : view.box.crisisCards.length -
        view.reserveCount -
        seen.filter(isCrisis).length;
  const enveloped = view.players.reduce(
    (sum, { envelopeCount }) => sum + envelopeCount,
    -ownOf(view).envelope.length,
  );
  return { ordinary, crises, places: ordinary.length + crises - enveloped };
}

function choose(from: number, count: number): number {
  let ways = 1;
  for (let taken = 0; taken < count; taken++)
    ways = (ways * Math.max(0, from - taken)) / (taken + 1);
  return ways;
}

/** For each number of cards up to `most`: how many sets of that many swing a Buy by each amount. */
function countSwings(
  cards: readonly Card[],
  most: number,
  buyer: Buyer,
): Map<number, number>[] {
  const copiesBySwing = new Map<number, number>();
  for (const card of cards) {
    const { bonus, price } = appraise([card], buyer);
    addTo(copiesBySwing, bonus - price, 1);
  }
  const ways = Array.from(
    { length: most + 1 },
    () => new Map<number, number>(),
  );
  ways[0]?.set(0, 1);
  for (const [swing, copies] of copiesBySwing) {
    for (let size = most; size > 0; size--) {
      const larger = required(ways[size], "tally");
      for (let taken = 1; taken <= Math.min(size, copies); taken++) {
        const sets = choose(copies, taken);
        for (const [sum, count] of required(ways[size - taken], "tally"))
          addTo(larger, sum + taken * swing, count * sets);
      }
    }
  }
  return ways;
}

function addTo(tally: Map<number, number>, key: number, count: number): void {
  tally.set(key, (tally.get(key) ?? 0) + count);
}

function workOutOdds(view: View, category: Category): Odds {
  const own = ownOf(view);
  const market = marketAt(view, category);
  const buyer = buyerAt(view, own.seat);
  const known = knownIn(market);
  const { bonus, price } = appraise(known, buyer);
  const unknown = market.faceDown.filter(({ card }) => card === null).length;
  const { ordinary, crises, places } = unseenBy(view);
  const penalty = buyer.sheltered || known.some(isCrisis) ? 0 : CRISIS_PENALTY;

  const outcomes = countSwings(ordinary, unknown, buyer).flatMap(
    (swings, size) => {
      const found = unknown - size;
      const likelihood =
        (choose(crises, found) * choose(places - crises, size)) /
        choose(places, unknown);
      return [...swings].map(([swing, count]) => ({
        margin: bonus - price + swing - (found > 0 ? penalty : 0),
        weight: (likelihood * count) / choose(ordinary.length, size),
      }));
    },
  );
  const weigh = (some: typeof outcomes): number =>
    some.reduce((sum, { weight }) => sum + weight, 0);
  // Dividing by the whole makes a certainty exactly 1, whatever the rounding.
  const whole = weigh(outcomes);
  return {
    bonus,
    price,
    unknown,
    chance: (total) =>
      weigh(outcomes.filter(({ margin }) => total + margin > 0)) / whole,
  };
}

const workedOut = new WeakMap<View, Odds[]>();

/** Exact, taking every placing of the cards that the viewer cannot see as equally likely. */
export function oddsAt(view: View, category: Category): Odds {
  const byMarket = workedOut.get(view) ?? [];
  workedOut.set(view, byMarket);
  byMarket[category] ??= workOutOdds(view, category);
  return byMarket[category];
}
