import {
  banner,
  FADED,
  GOLD,
  INK,
  RED,
  WHITE,
} from "../../../engine/art/poster.ts";
import { group, headline, icon, rect } from "../../../engine/art/shapes.ts";
import type { Shape } from "../../../engine/picture.ts";
import { bidsIn } from "../choosing.ts";
import type { Category } from "../content/assets.ts";
import { oddsAt } from "../odds.ts";
import { deckRounding } from "../rules/cheating.ts";
import { PANIC_REBELS, REVOLUTION_REBELS } from "../rules/crisis.ts";
import { totalOf } from "../rules/hand.ts";
import { shortfall } from "../rules/standing.ts";
import { type MarketView, selfOf, type View } from "../view.ts";
import { percent } from "../wording/names.ts";
import { type Band, COLUMN, columnLeft, headingBand } from "./bands.ts";
import { assetToken, cardBack, cardChip, smallCard } from "./pieces.ts";

function hiddenCount({ faceDown }: MarketView, x: number, y: number): Shape {
  return headline(`+${faceDown.length}`, x, y, {
    size: 15,
    width: 26,
    fill: WHITE,
  });
}

function closedSign({ assets }: MarketView, y: number): Shape {
  const soldOut = assets.length === 0;
  return banner(soldOut ? "SOLD OUT" : "SHUT", soldOut ? COLUMN / 2 : 19, y, {
    width: soldOut ? 58 : 34,
    size: 13.5,
    turn: -28,
    paper: RED,
    ink: WHITE,
  });
}

function publicMarket(market: MarketView, view: View): Shape[] {
  const { assets, faceUp, faceDown } = market;
  const step = Math.min(22, 43 / Math.max(1, assets.length - 1));
  return [
    ...(faceDown.length > 0
      ? [cardBack(19, 44), hiddenCount(market, 19, 58)]
      : []),
    faceUp === null
      ? closedSign(market, 34)
      : group(19, 26, smallCard(faceUp, view)),
    ...assets.flatMap((asset, row) =>
      assetToken(asset, 48, 13.5 + row * step, view),
    ),
  ];
}

function deck(view: View): Shape[] {
  return [
    cardBack(27, 28),
    cardBack(24, 26),
    headline(`${view.deckCount}${deckRounding(view) > 1 ? "?" : ""}`, 24, 26, {
      size: 19,
      width: 27,
      fill: WHITE,
    }),
    headline(`LEVEL ${view.level}`, 25, 61, {
      size: 13.5,
      width: 46,
      fill: FADED,
    }),
  ];
}

/** The deck, and every Market's cards and Assets. */
export function marketBands(view: View): Band[] {
  const markets = view.markets.map((market, category) =>
    group(columnLeft(category), 0, publicMarket(market, view)),
  );
  return [
    headingBand("DECK"),
    { height: 70, striped: true, shapes: [...deck(view), ...markets] },
  ];
}

const PRICES_HEIGHT = 52;

/** The cards to beat, with those that the viewer invested showing on the face-down pile. */
function price(market: MarketView, view: View): Shape[] {
  if (market.faceUp === null) return [closedSign(market, 26)];
  if (market.faceDown.length === 0)
    return [group(COLUMN / 2, 26, smallCard(market.faceUp, view))];
  const known = market.faceDown.flatMap(({ card }) => card ?? []);
  const step = Math.min(8, 8 / Math.max(1, known.length - 1));
  return [
    cardBack(45, 26),
    hiddenCount(market, 46, known.length > 0 ? 12 : 26),
    ...known.map((card, index) =>
      group(46, 38 - (known.length - 1 - index) * step, cardChip(card, view)),
    ),
    group(17, 26, smallCard(market.faceUp, view)),
  ];
}

function bestChance(view: View, category: Category): string {
  const [best] = bidsIn(view);
  if (best === undefined || view.markets[category]?.faceUp === null) return "";
  return percent(oddsAt(view, category).chance(totalOf(view, best)))
    .replace("under ", "<")
    .replace("over ", ">");
}

function prospect(view: View, category: Category): Shape[] {
  const chance = bestChance(view, category);
  const style = { size: 15, width: 40, fill: INK };
  if (shortfall(view.box, selfOf(view), category) <= 0)
    return [headline(chance, COLUMN / 2, 10, { ...style, fill: FADED })];
  return [
    rect(2, 0, COLUMN - 4, 19, { fill: GOLD, stroke: INK, radius: 9.5 }),
    icon("round-star", chance === "" ? COLUMN / 2 : 13, 9.5, 14, INK),
    headline(chance, 39, 9.5, { ...style, width: 36 }),
  ];
}

/** The Markets as the viewer would buy in them: which are needed, and the chance of their best bid. */
export function priceBands(view: View): Band[] {
  const unrest = view.level >= 2;
  const corner = unrest
    ? [
        icon("fist", 25, 16, 26, view.rebels >= PANIC_REBELS ? RED : INK),
        headline(`${view.rebels}/${REVOLUTION_REBELS}`, 25, 40, {
          size: 17,
          width: 44,
          fill: INK,
        }),
      ]
    : deck(view).slice(0, -1);
  const legend = bidsIn(view).length > 0 ? "ODDS" : "NEED";
  return [
    headingBand(unrest ? "REBELS" : "DECK"),
    {
      height: PRICES_HEIGHT + 22,
      striped: true,
      shapes: [
        ...corner,
        headline(legend, 25, PRICES_HEIGHT + 10, {
          size: 13.5,
          width: 44,
          fill: FADED,
        }),
        ...view.markets.map((market, category) =>
          group(columnLeft(category), 0, [
            ...price(market, view),
            group(0, PRICES_HEIGHT, prospect(view, category)),
          ]),
        ),
      ],
    },
  ];
}
