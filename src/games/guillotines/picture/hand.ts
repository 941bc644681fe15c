import {
  banner,
  GOLD,
  INK,
  PAPER,
  SHADE,
  sunburst,
  twoLines,
  WHITE,
} from "../../../art/poster.ts";
import {
  box,
  group,
  headline,
  icon,
  label,
  WIDTH,
} from "../../../art/shapes.ts";
import type { Picture, Shape } from "../../../engine/picture.ts";
import { required } from "../../../engine/result.ts";
import { ROLES } from "../content/roles.ts";
import { playerAt } from "../rules/standing.ts";
import type { Own, View } from "../view.ts";
import { handAlt } from "./alt.ts";
import { ROLE_ICONS } from "./art.ts";
import { largeCard, smallCard } from "./pieces.ts";
import { portrait, suitArtOf } from "./portraits.ts";

const CARDS_HEIGHT = 124;
const POCKET_HEIGHT = 56;
const ENVELOPE_ROOM = 5;

function fan(view: View, { hand, sleeve }: Own): Shape[] {
  const cards = hand.map((card) => largeCard(card, view));
  if (sleeve !== null)
    cards.push([
      ...largeCard(sleeve, view),
      banner("SLEEVE", 14, -46, {
        width: 44,
        size: 12,
        paper: INK,
        ink: GOLD,
        turn: 6,
      }),
    ]);
  if (cards.length === 0)
    return [
      banner("NOT A CARD TO YOUR NAME", 234, 62, {
        width: 216,
        size: 19,
        paper: INK,
        ink: PAPER,
        turn: -4,
      }),
    ];
  const step = Math.min(82, 162 / Math.max(1, cards.length - 1));
  return cards.map((shapes, index) => {
    const offset = index - (cards.length - 1) / 2;
    return group(232 + offset * step, 61, shapes, {
      turn: (offset * 12) / cards.length,
    });
  });
}

function rolePocket({ role }: Own, revealed: boolean): Shape[] {
  const style = { width: 98, align: "left" } as const;
  return [
    icon(role === null ? "domino-mask" : ROLE_ICONS[role], 24, 28, 34, GOLD),
    label(revealed ? "Revealed Role" : "Secret Role", 47, 17, {
      ...style,
      fill: GOLD,
    }),
    headline(role === null ? "NONE" : ROLES[role].name.toUpperCase(), 47, 35, {
      ...style,
      size: 14,
      fill: WHITE,
    }),
  ];
}

function power({ role }: Own): Shape[] {
  const lines = role === null ? [] : twoLines(ROLES[role].power);
  return lines.map((line, row) =>
    label(line, 160, 20 + 16 * row, { size: 12, width: 194, fill: PAPER }),
  );
}

function envelopePocket(view: View, { envelope }: Own): Shape[] {
  const shown = envelope.slice(
    0,
    envelope.length > ENVELOPE_ROOM ? ENVELOPE_ROOM - 1 : ENVELOPE_ROOM,
  );
  const more = envelope.length - shown.length;
  const note = more > 0 ? `+${more}` : "EMPTY ENVELOPE";
  return [
    box(152, 2, WIDTH - 154, POCKET_HEIGHT - 4, { fill: "#c99a5b", radius: 3 }),
    icon("envelope", 172, 28, 32, INK),
    ...shown.map((card, index) =>
      group(208 + index * 33, 28, smallCard(card, view)),
    ),
    ...(more > 0 || envelope.length === 0
      ? [
          headline(note, 195 + shown.length * 33, 28, {
            size: 17,
            width: 158 - shown.length * 33,
            align: "left",
            fill: INK,
          }),
        ]
      : []),
  ];
}

export function handPicture(view: View): Picture {
  const own = required(view.own, "seat to show the hand of");
  const { billionaire, revealed } = playerAt(view, own.seat);
  const suit = suitArtOf(billionaire);
  const pockets = [
    box(0, 0, WIDTH, POCKET_HEIGHT, { fill: INK }),
    ...rolePocket(own, revealed),
    ...(view.level >= 4 ? envelopePocket(view, own) : power(own)),
  ];
  const hasPockets = view.level >= 3;
  return {
    width: WIDTH,
    height: CARDS_HEIGHT + (hasPockets ? POCKET_HEIGHT : 0),
    background: PAPER,
    shapes: [
      ...sunburst(CARDS_HEIGHT, [56, 76], [PAPER, SHADE]),
      group(56, CARDS_HEIGHT - 50, portrait(billionaire)),
      box(4, 4, 82, 18, { fill: suit.colour, stroke: INK, line: 1.5 }),
      icon(suit.icon, 15, 13, 14, INK),
      headline("YOUR SUIT", 54, 13, { size: 13, width: 56, fill: INK }),
      ...fan(view, own),
      ...(hasPockets ? [group(0, CARDS_HEIGHT, pockets)] : []),
    ],
    alt: handAlt(view, own),
  };
}
