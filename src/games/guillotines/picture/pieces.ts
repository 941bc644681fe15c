import {
  FADED,
  GOLD,
  INK,
  OUTLINE,
  PAPER,
  RED,
  SHADE,
  twoLines,
  WHITE,
} from "../../../art/poster.ts";
import { box, disc, headline, icon } from "../../../art/shapes.ts";
import type { Shape } from "../../../engine/picture.ts";
import { type Asset, type Category, isBunkerAsset } from "../content/assets.ts";
import { type Card, cardFacts } from "../content/cards.ts";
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
  const { kind, suit } = cardFacts(card);
  const doubled = suit !== null && suit === view.policy;
  const figure = String(scoreOf(card, view.policy));
  if (suit !== null) {
    const { colour, icon } = SUIT_ART[suit];
    return { paper: colour, ink: INK, icon, figure, doubled };
  }
  const icon = suitlessIcon(card);
  return kind === "crisis"
    ? { paper: RED, ink: WHITE, icon, figure: "!", doubled }
    : { paper: WHITE, ink: INK, icon, figure, doubled };
}

function fists(card: Card, y: number, size: number): Shape[] {
  const { rebels } = cardFacts(card);
  return Array.from({ length: rebels }, (_, index) =>
    icon("fist", (index - (rebels - 1) / 2) * size * 0.7, y, size, WHITE),
  );
}

export function cardBack(x: number, y: number): Shape {
  return box(x - 15, y - 23, 30, 46, { fill: INK, stroke: PAPER, radius: 3 });
}

/** 30 by 46, about its centre. A Crisis shows its Rebels where a score would be. */
export function smallCard(card: Card, view: View): Shape[] {
  const art = artOf(card, view);
  const isCrisis = cardFacts(card).kind === "crisis";
  return [
    box(-15, -23, 30, 46, { ...OUTLINE, fill: art.paper, radius: 3 }),
    ...(art.doubled ? [box(-15, -23, 30, 24, { fill: INK, radius: 3 })] : []),
    ...(isCrisis
      ? fists(card, -11, 12)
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

/** 70 by 100, about its centre. */
export function largeCard(card: Card, view: View): Shape[] {
  const art = artOf(card, view);
  const { kind, name } = cardFacts(card);
  const lettering = { size: 12, width: 62, fill: art.ink };
  const lines = kind === "resource" ? [] : twoLines(name.toUpperCase());
  const frame = [
    box(-32, -47, 70, 100, { fill: INK, radius: 6 }),
    box(-35, -50, 70, 100, {
      stroke: INK,
      line: 2,
      fill: art.paper,
      radius: 6,
    }),
  ];
  const figure = headline(art.figure, -28, -29, {
    ...lettering,
    size: 32,
    align: "left",
  });
  if (kind === "resource") {
    const doubled = headline("DOUBLED", 0, 41, lettering);
    return art.doubled
      ? [...frame, figure, icon(art.icon, 3, 10, 44, INK), doubled]
      : [...frame, figure, icon(art.icon, 2, 16, 52, INK)];
  }
  return [
    ...frame,
    ...(kind === "crisis" ? fists(card, -36, 19) : [figure]),
    icon(art.icon, kind === "crisis" ? 0 : 6, -2, 40, art.ink),
    ...lines.map((line, row) =>
      headline(line, 0, 34 + 13 * (row - (lines.length - 1) / 2), lettering),
    ),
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
    box(x - 11, y - 11, 22, 22, {
      stroke: spare ? FADED : INK,
      line: 1.2,
      fill: spare ? SHADE : GOLD,
      radius,
    }),
    icon(assetIcon(asset), x, y, 16, spare ? FADED : INK),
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
