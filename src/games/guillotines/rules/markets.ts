import { refuse, required } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import {
  ALL_CATEGORIES,
  type Asset,
  type Category,
  categoryOf,
} from "../content/assets.ts";
import type { Card } from "../content/cards.ts";
import type { Market } from "../state.ts";
import { discardCards, takeFromDeck } from "./hand.ts";
import type { Play } from "./play.ts";

/** A Market, as both a state and a view have it. */
interface MarketFace {
  readonly assets: readonly Asset[];
  readonly faceUp: Card | null;
}

export interface MarketFaces {
  readonly markets: readonly MarketFace[];
}

export const MARKET_CLOSED = refuse(
  "That Market is closed. Choose an open one.",
);

export function marketAt<M>(
  table: { readonly markets: readonly M[] },
  category: Category,
): M {
  return required(table.markets[category], "Market");
}

export function isOpen(table: MarketFaces, category: Category): boolean {
  return marketAt(table, category).faceUp !== null;
}

export function openMarkets(table: MarketFaces): Category[] {
  return ALL_CATEGORIES.filter((category) => isOpen(table, category));
}

export function isOnSale(table: MarketFaces, asset: Asset): boolean {
  const market = marketAt(table, categoryOf(asset));
  return market.faceUp !== null && market.assets.includes(asset);
}

export function assetsOnSale(table: MarketFaces): Asset[] {
  return openMarkets(table).flatMap(
    (category) => marketAt(table, category).assets,
  );
}

export function cardsIn({ faceUp, faceDown }: Market): Card[] {
  return faceUp === null ? [] : [faceUp, ...faceDown.map(({ card }) => card)];
}

export function changeMarket(
  { state }: Play,
  category: Category,
  change: Partial<Market>,
): void {
  const market = marketAt(state, category);
  const {
    assets = market.assets,
    faceUp = market.faceUp,
    faceDown = market.faceDown,
  } = change;
  state.markets = state.markets.with(category, { assets, faceUp, faceDown });
}

/** Replaces a Market's cards, the first face up. With none, it is closed. */
export function layOut(
  play: Play,
  category: Category,
  cards: readonly Card[],
): void {
  const faceDown = cards.slice(1).map((card) => ({ card, investor: null }));
  changeMarket(play, category, { faceUp: cards[0] ?? null, faceDown });
}

/** 1.8, inflation: two cards for three Assets (or more, a house rule), three for two, four for one. */
function cardsDue(assets: number): number {
  return assets === 0 ? 0 : Math.max(2, 5 - assets);
}

export function dealMarket(play: Play, category: Category): void {
  const due = cardsDue(marketAt(play.state, category).assets.length);
  layOut(play, category, due === 0 ? [] : takeFromDeck(play, due));
}

export function takeFromMarket(play: Play, asset: Asset): void {
  const category = categoryOf(asset);
  const assets = marketAt(play.state, category).assets.filter(
    (other) => other !== asset,
  );
  changeMarket(play, category, { assets });
}

/** 1.10 */
export function closeIfSoldOut(
  play: Play,
  seat: Seat,
  category: Category,
): void {
  const market = marketAt(play.state, category);
  if (market.assets.length > 0) return;
  discardCards(play, cardsIn(market));
  layOut(play, category, []);
  play.events.push({ type: "marketClosed", seat, market: category });
}

/**
 * An open Market's cards are not adjusted. House rule: one that reopens is dealt at once, when all
 * of `assets` have arrived, unless the deck cannot deal it in full.
 */
export function restock(play: Play, assets: readonly Asset[]): void {
  for (const category of ALL_CATEGORIES) {
    const arriving = assets.filter((asset) => categoryOf(asset) === category);
    if (arriving.length === 0) continue;
    const before = marketAt(play.state, category);
    changeMarket(play, category, {
      assets: [...before.assets, ...arriving].sort((a, b) => a - b),
    });
    const reopens = before.assets.length === 0 && before.faceUp === null;
    if (reopens && play.state.deck.length >= cardsDue(arriving.length)) {
      dealMarket(play, category);
      play.events.push({ type: "marketReopened", market: category });
    }
  }
}

/** Every two open Markets, once. */
export function marketPairs(table: MarketFaces): [Category, Category][] {
  const open = openMarkets(table);
  return open.flatMap((here) =>
    open
      .filter((there) => there > here)
      .map((there): [Category, Category] => [here, there]),
  );
}
