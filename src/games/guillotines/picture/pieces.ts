import {
  FADED,
  GOLD,
  INK,
  OUTLINE,
  PAPER,
  RED,
  SHADE,
  WHITE,
} from "../../../engine/art/poster.ts";
import { disc, headline, icon, rect } from "../../../engine/art/shapes.ts";
import type { Shape } from "../../../engine/picture.ts";
import { type Asset, type Category, isBunkerAsset } from "../content/assets.ts";
import { cardFacts } from "../content/box.ts";
import { type Card, isCrisis, suitOf } from "../content/cards.ts";
import { scoreOf } from "../rules/hand.ts";
import type { View } from "../view.ts";
import { assetIcon, categoryIcon, SUIT_ART, suitlessIcon } from "./art.ts";

interface CardArt {
  readonly paper: string;
  readonly ink: string;
  readonly icon: string;
  /** Its score under the policy in force. A Crisis has none. */
  readonly figure: string;
  readonly doubled: boolean;
}

function artOf(card: Card, view: View): CardArt {
  const suit = suitOf(card);
  const doubled = suit !== null && suit === view.policy;
  const figure = String(scoreOf(view, card));
  if (suit !== null) {
    const { colour, icon } = SUIT_ART[suit];
    return { paper: colour, ink: INK, icon, figure, doubled };
  }
  const icon = suitlessIcon(view.box, card);
  return isCrisis(card)
    ? { paper: RED, ink: WHITE, icon, figure: "!", doubled }
    : { paper: WHITE, ink: INK, icon, figure, doubled };
}

function fists(rebels: number, y: number, size: number): Shape[] {
  const step = (size * 1.4) / Math.max(2, rebels - 1);
  return Array.from({ length: rebels }, (_, index) =>
    icon("fist", (index - (rebels - 1) / 2) * step, y, size, WHITE),
  );
}

export function cardBack(x: number, y: number): Shape {
  return rect(x - 15, y - 23, 30, 46, { fill: INK, stroke: PAPER, radius: 3 });
}

/** 30 by 46, about its centre. A Crisis shows its Rebels where a score would be. */
export function smallCard(card: Card, view: View): Shape[] {
  const art = artOf(card, view);

  return [
    rect(-15, -23, 30, 46, { ...OUTLINE, fill: art.paper, radius: 3 }),
    ...(art.doubled ? [rect(-15, -23, 30, 24, { fill: INK, radius: 3 })] : []),
    ...(isCrisis(card)
      ? fists(cardFacts(view.box, card).rebels, -11, 12)
      : [
          headline(art.figure, 0, -11, {
            size: 20,
            width: 26,
            fill: art.doubled ? art.paper : INK,
          }),
        ]),
    icon(art.icon, 0, 11.5, 19, art.ink),
  ];
}

/** 28 by 20, about its centre: a card where there is no room for one. */
export function cardChip(card: Card, view: View): Shape[] {
  const art = artOf(card, view);
  return [
    rect(-14, -10, 28, 20, { ...OUTLINE, line: 1, fill: art.paper, radius: 3 }),
    headline(art.figure, -7, 0, { size: 15, width: 14, fill: art.ink }),
    icon(art.icon, 6, 0, 14, art.ink),
  ];
}

/** 46 by 60, about its centre. Its score is at the left, where a fanned card still shows it. */
export function largeCard(card: Card, view: View): Shape[] {
  const art = artOf(card, view);
  const { name } = cardFacts(view.box, card);
  const frame = [
    rect(-21, -28, 46, 60, { fill: INK, radius: 5 }),
    rect(-23, -30, 46, 60, { ...OUTLINE, fill: art.paper, radius: 5 }),
  ];
  const figure = headline(art.figure, -13, -15, {
    size: 22,
    width: 16,
    fill: art.doubled ? art.paper : INK,
  });
  if (suitOf(card) !== null)
    return [
      ...frame,
      ...(art.doubled
        ? [rect(-23, -30, 20, 29, { fill: INK, radius: 5 })]
        : []),
      figure,
      icon(art.icon, 4, 11, 31, INK),
    ];
  const crisis = isCrisis(card);
  const word = crisis ? "CRISIS" : name.replace(/ .*/, "").toUpperCase();
  return [
    ...frame,
    ...(crisis ? fists(cardFacts(view.box, card).rebels, -20, 15) : [figure]),
    icon(art.icon, crisis ? 0 : 7, crisis ? 0 : -3, 24, art.ink),
    headline(word, 0, 21, { size: 13.5, width: 42, fill: art.ink }),
  ];
}

/** 22 across. From level 3 a Bunker Asset is a block where the others are coins. */
export function assetToken(
  asset: Asset,
  x: number,
  y: number,
  view: View,
  spare = false,
): Shape[] {
  const radius = view.level >= 3 && isBunkerAsset(asset) ? 1 : 11;
  return [
    rect(x - 11, y - 11, 22, 22, {
      stroke: spare ? FADED : INK,
      line: 1.2,
      fill: spare ? SHADE : GOLD,
      radius,
    }),
    icon(assetIcon(view.box, asset), x, y, 16, spare ? FADED : INK),
  ];
}

/** An Asset that is still needed. The last one is marked in red. */
export function emptySlot(
  category: Category,
  x: number,
  y: number,
  last: boolean,
): Shape[] {
  return [
    disc(
      x,
      y,
      10.5,
      last ? { fill: RED } : { stroke: FADED, fill: WHITE, dashed: true },
    ),
    icon(categoryIcon(category), x, y, 13, last ? WHITE : "#b3a488"),
  ];
}
