import {
  FADED,
  GOLD,
  INK,
  OUTLINE,
  PAPER,
  RED,
  sunburst,
  WHITE,
} from "../../../engine/art/poster.ts";
import {
  group,
  headline,
  icon,
  label,
  rect,
  WIDTH,
} from "../../../engine/art/shapes.ts";
import type { Picture, Shape } from "../../../engine/picture.ts";
import { cardOf, clubOf } from "../content/box.ts";
import { type CardId, isPosition } from "../content/cards.ts";
import { pounds } from "../money.ts";
import { completesTeam, fillsGap } from "../needs.ts";
import { rivalsInPlay } from "../rules/bidding.ts";
import { ownerAt } from "../rules/holdings.ts";
import { seatOf, type View } from "../view.ts";
import { cardInFull } from "../wording/names.ts";
import { DARK_GRASS, GRASS, kit } from "./art.ts";
import { aboveLineUp } from "./squad.ts";
import { PILE_SIGNS, POSITION_COLOURS } from "./track.ts";

const MARGIN = 3;
const CARD_HEIGHT = 100;
const HEIGHT = CARD_HEIGHT + 2 * MARGIN;
const WIDEST_CARD = 220;

/** How many of the viewer's rivals could bid for the card and have a gap that it would fill. */
function rivalsInNeed(view: View, card: CardId): number {
  return rivalsInPlay(view).filter(
    (seat) =>
      seat !== view.viewer && fillsGap(view.box, ownerAt(view, seat), card),
  ).length;
}

type Verdict = readonly [words: string, colour: string];

function demandFor(needed: boolean, rivals: number): Verdict {
  if (needed)
    return [rivals > 0 ? `YOU + ${rivals} NEED IT` : "ONLY YOU NEED IT", GRASS];
  if (rivals === 0) return ["NOBODY NEEDS IT", FADED];
  return [
    rivals === 1 ? "1 RIVAL NEEDS IT" : `${rivals} RIVALS NEED IT`,
    FADED,
  ];
}

/** What the card would do for the viewer. */
function useOf(view: View, card: CardId): Verdict {
  const owner = ownerAt(view, seatOf(view));
  const { kind, payout } = cardOf(view.box, card);
  const needed = fillsGap(view.box, owner, card);
  if (completesTeam(view.box, owner, [card])) return ["MAKES A TEAM!", RED];
  if (isPosition(kind)) return demandFor(needed, rivalsInNeed(view, card));
  if (kind === "sponsor") return [`PAYS ${pounds(payout)} A TIME`, GRASS];
  return needed ? ["YOU NEED IT", GRASS] : ["FOR A LATER TEAM", FADED];
}

function emblemOf(view: View, card: CardId): Shape[] {
  const { kind } = cardOf(view.box, card);
  return isPosition(kind) || kind === "manager"
    ? kit(view.box, card)
    : [icon(PILE_SIGNS[kind][0], 0, 0, 34, INK)];
}

function cardFace(view: View, card: CardId, width: number): Shape[] {
  const { kind, name, value } = cardOf(view.box, card);
  const club = cardOf(view.box, card).club;
  const [use, colour] = useOf(view, card);
  const inner = width - 10;
  const code = club === null ? "" : clubOf(view.box, club).code;
  const clubName =
    club === null || width < WIDEST_CARD ? code : clubOf(view.box, club).name;
  return [
    rect(0, 0, width, CARD_HEIGHT, { fill: PAPER, radius: 4 }),
    rect(0, 0, width, 20, {
      fill: isPosition(kind) ? POSITION_COLOURS[kind] : GOLD,
      radius: 4,
    }),
    headline(kind.toUpperCase(), width / 2, 10, {
      size: 14,
      width: inner,
      fill: INK,
    }),
    group(25, 40, emblemOf(view, card)),
    headline(pounds(value), width - 6, 34, {
      size: 20,
      width: 56,
      align: "right",
      fill: INK,
    }),
    label(clubName, width - 6, 53, {
      width: width - 56,
      align: "right",
      fill: FADED,
      fallbackLabel: code,
    }),
    label(name, 6, 69, {
      size: 16,
      width: inner,
      fill: INK,
      fallbackLabel: `A ${kind}`,
    }),
    rect(0, 80, width, 20, { fill: colour, radius: 4 }),
    rect(0, 0, width, CARD_HEIGHT, { ...OUTLINE, radius: 4 }),
    headline(use, width / 2, 90, { size: 14, width: inner, fill: WHITE }),
  ];
}

/** The cards to buy or bid for, side by side. */
export function cardsPicture(view: View, cards: readonly CardId[]): Picture {
  const step = Math.min(WIDEST_CARD + MARGIN, (WIDTH - MARGIN) / cards.length);
  const left = (WIDTH + MARGIN - step * cards.length) / 2;
  return aboveLineUp(
    view,
    HEIGHT,
    [
      ...sunburst(HEIGHT, [WIDTH / 2, HEIGHT / 2], [GRASS, DARK_GRASS]),
      ...cards.map((card, index) =>
        group(left + index * step, MARGIN, cardFace(view, card, step - MARGIN)),
      ),
    ],
    cards.map(
      (card) =>
        `${cardInFull(view.box, card)}: ${useOf(view, card)[0].toLowerCase()}.`,
    ),
  );
}
