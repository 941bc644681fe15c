import {
  CIGAR,
  catHead,
  DINNER_JACKET,
  MONOCLE,
  type Mood,
  PEN,
  TOP_HAT,
} from "../../../engine/art/fat-cat.ts";
import { GOLD, INK, RED, WHITE } from "../../../engine/art/poster.ts";
import { disc, icon, label, path, rect } from "../../../engine/art/shapes.ts";
import type { Lettering, Shape } from "../../../engine/picture.ts";
import type { Seat } from "../../../engine/seat.ts";
import { nameOf } from "../../../engine/text.ts";
import type { Billionaire } from "../content/billionaires.ts";
import type { Box } from "../content/box.ts";
import { playerAt } from "../rules/standing.ts";
import type { View } from "../view.ts";
import { SUIT_ART } from "./art.ts";

interface Costume {
  readonly hat: readonly Shape[];
  /** What falls off with the head. */
  readonly affectation: readonly Shape[];
}

const COSTUMES: Readonly<Record<Billionaire, Costume>> = {
  tech: {
    hat: [path("M0-24v-16", PEN), disc(0, -43, 5, { ...PEN, fill: RED })],
    affectation: [
      rect(-32, -16, 64, 19, { fill: INK, radius: 8 }),
      path("M-24-6h10l4-5l6 9l5-9l4 5h19", { stroke: WHITE, line: 2.4 }),
    ],
  },
  aristocrat: {
    hat: [
      path("M-17-20l-6-25l13 10l10-13l10 13l13-10l-6 25z", {
        ...PEN,
        fill: GOLD,
      }),
      disc(0, -28, 3.5, { fill: RED }),
    ],
    affectation: MONOCLE,
  },
  media: { hat: TOP_HAT, affectation: CIGAR },
  war: {
    hat: [
      path("M-22-21l-7-13Q0-56 29-34l-7 13z", { ...PEN, fill: "#5c6b34" }),
      path("M-23-24h46l3 8Q0-8-26-16z", { fill: INK }),
      icon("round-star", 0, -34, 15, GOLD),
    ],
    affectation: [
      path("M-28-8h56v4q-2 12-13 11q-10-1-13-11h-4q-3 10-13 11q-11 1-13-11z", {
        fill: INK,
      }),
      path("M-20 0l5-5M12 0l5-5", { stroke: WHITE, line: 2 }),
    ],
  },
  property: {
    hat: [
      path("M-23-19q0-24 23-24q23 0 23 24z", { ...PEN, fill: WHITE }),
      rect(-5, -46, 10, 20, { ...PEN, fill: WHITE, radius: 3 }),
      rect(-29, -21, 58, 7, { ...PEN, fill: WHITE, radius: 3 }),
    ],
    affectation: [
      path("M1 16l10-2v10l-10 3z", { stroke: INK, line: 1.6, fill: GOLD }),
    ],
  },
};

export function suitArtOf(
  box: Box,
  billionaire: Billionaire,
): (typeof SUIT_ART)["bombs"] {
  return SUIT_ART[box.billionaires[billionaire].suit];
}

export function head(box: Box, billionaire: Billionaire, mood: Mood): Shape[] {
  const { hat, affectation } = COSTUMES[billionaire];
  return [
    ...catHead(suitArtOf(box, billionaire).colour, mood),
    ...hat,
    ...(mood === "smug" ? affectation : []),
  ];
}

export function portrait(box: Box, billionaire: Billionaire): Shape[] {
  return [...DINNER_JACKET, ...head(box, billionaire, "smug")];
}

export function nameplate(
  view: View,
  seat: Seat,
  x: number,
  y: number,
  style: Pick<Lettering, "size" | "fill" | "width" | "align">,
): Shape {
  const fallbackLabel =
    view.box.billionaires[playerAt(view, seat).billionaire].name;
  return label(nameOf(seat), x, y, { ...style, fallbackLabel });
}
