import { counterOf } from "../../../engine/art/counters.ts";
import { INK, WHITE } from "../../../engine/art/poster.ts";
import { label, path, rect } from "../../../engine/art/shapes.ts";
import type { Lettering, Shape } from "../../../engine/picture.ts";
import type { Seat } from "../../../engine/seat.ts";
import { nameOf } from "../../../engine/text.ts";
import type { Box, Club } from "../content/box.ts";
import { cardOf, clubOf } from "../content/box.ts";
import type { CardId } from "../content/cards.ts";
import { MILLION, pounds } from "../money.ts";

export const GRASS = "#1c7a3e";
export const DARK_GRASS = "#166a35";
const CHALK = "#8fcb9f";

/** To the nearest £100,000, which is all that there is room for. */
export function roughly(amount: number): string {
  const unit = amount < MILLION ? 1000 : 100_000;
  return pounds(Math.round(amount / unit) * unit);
}

/** To the nearest million. */
export function inMillions(amount: number): string {
  return pounds(Math.round(amount / MILLION) * MILLION);
}

export function grass(width: number, height: number): Shape[] {
  const stripe = width / 8;
  return [
    rect(0, 0, width, height, { fill: GRASS }),
    ...[1, 3, 5, 7].map((index) =>
      rect(index * stripe, 0, stripe, height, { fill: DARK_GRASS }),
    ),
  ];
}

/** A mown pitch with its goals to the left and right. */
export function pitch(width: number, height: number): Shape[] {
  const [x, y] = [width / 2, height / 2];
  return [
    ...grass(width, height),
    path(
      `M4 4H${width - 4}V${height - 4}H4zM${x} 4V${height - 4}M${x - 30} ${y}a30 30 0 0 0 60 0a30 30 0 0 0-60 0` +
        `M4 ${y - 44}h40v88h-40M${width - 4} ${y - 44}h-40v88h40`,
      { stroke: "#3a8f58", line: 1.5 },
    ),
  ];
}

/** 40 wide and 30 tall, about its centre. */
export const SHIRT =
  "M-6-15q6 5 12 0l8 2l6 10l-6 4l-3-4v18h-22v-18l-3 4l-6-4l6-10z";
const SLEEVES = "M14-13l6 10l-6 4l-3-4v-10.7zM-14-13l-6 10l6 4l3-4v-10.7z";

const SUIT = [
  path(SHIRT, { fill: "#55504b", stroke: INK, line: 1.5 }),
  path("M-8-14h16l-8 27z", { fill: WHITE }),
];
const TIE = "M-3-14h6l-1.5 4l3 11l-4.5 9l-4.5-9l3-11z";

function coloursOf(box: Box, card: CardId): Club["colours"] {
  return clubOf(box, cardOf(box, card).club ?? 0).colours;
}

/** A player's shirt or a manager's tie, in their club's colours. */
export function kit(box: Box, card: CardId): Shape[] {
  const [shirt, trim] = coloursOf(box, card);
  if (cardOf(box, card).kind === "manager")
    return [...SUIT, path(TIE, { fill: shirt, stroke: INK, line: 0.7 })];
  return [
    path(SHIRT, { fill: shirt }),
    path(SLEEVES, { fill: trim }),
    path(SHIRT, { stroke: INK, line: 1.5 }),
  ];
}

/** The outline of a shirt that nobody wears yet. */
export const EMPTY_SHIRT: Shape = path(SHIRT, {
  fill: "#0f4f27",
  stroke: CHALK,
  line: 1.5,
  dashed: true,
});

export function nameplate(
  seat: Seat,
  x: number,
  y: number,
  style: Pick<Lettering, "size" | "fill" | "width" | "align">,
): Shape {
  return label(nameOf(seat), x, y, {
    ...style,
    fallbackLabel: counterOf(seat).name,
  });
}
