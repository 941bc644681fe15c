import { banner, INK, PAPER, RED, WHITE } from "../../../art/poster.ts";
import { group, headline, icon, label } from "../../../art/shapes.ts";
import type { Shape } from "../../../engine/picture.ts";
import { type Category, categoryName } from "../content/assets.ts";
import type { MarketView, View } from "../view.ts";
import { categoryIcon } from "./art.ts";
import { assetToken, cardBack, smallCard } from "./pieces.ts";

export const MARKETS_HEIGHT = 92;
export const COLUMN = 62;

/** Each billionaire's slots stand in the column of the Market that fills them. */
export function columnLeft(category: Category): number {
  return 50 + category * COLUMN;
}

function price({ faceUp, faceDown }: MarketView, view: View): Shape[] {
  if (faceUp === null) return [];
  const faceUpCard = group(19, 45, smallCard(faceUp, view));
  if (faceDown.length === 0) return [faceUpCard];
  return [
    cardBack(19, 65),
    headline(`+${faceDown.length}`, 19, 78, {
      size: 15,
      width: 26,
      fill: WHITE,
    }),
    faceUpCard,
  ];
}

function stall(market: MarketView, category: Category, view: View): Shape[] {
  const step = market.assets.length > 3 ? 46 / (market.assets.length - 1) : 23;
  const closed = market.assets.length === 0 ? "SOLD OUT" : "SHUT";
  return [
    icon(categoryIcon(category), 8, 9, 12, PAPER),
    headline(categoryName(category).toUpperCase(), 16, 9, {
      size: 12,
      width: 43,
      align: "left",
      fill: PAPER,
    }),
    ...price(market, view),
    ...market.assets.flatMap((asset, row) =>
      assetToken(asset, 48, 32 + row * step, view),
    ),
    ...(market.faceUp === null
      ? [
          banner(closed, market.assets.length === 0 ? 31 : 19, 54, {
            width: 8 + closed.length * 7.5,
            size: 15,
            turn: -58,
            paper: RED,
            ink: WHITE,
          }),
        ]
      : []),
  ];
}

function deck(view: View): Shape[] {
  return [
    headline("DECK", 25, 9, { size: 12, width: 44, fill: PAPER }),
    cardBack(27, 48),
    cardBack(24, 45),
    headline(`${view.deckCount}${view.cheating ? "?" : ""}`, 24, 45, {
      size: 20,
      width: 26,
      fill: WHITE,
    }),
    label(`Round ${view.round}`, 25, 83, {
      width: 46,
      align: "center",
      fill: INK,
    }),
  ];
}

export function markets(view: View): Shape[] {
  return [
    ...deck(view),
    ...view.markets.map((market, category) =>
      group(columnLeft(category), 0, stall(market, category, view)),
    ),
  ];
}
