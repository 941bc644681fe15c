import { altText } from "../../../engine/art/alt-text.ts";
import { counter } from "../../../engine/art/counters.ts";
import {
  GOLD,
  INK,
  PAPER,
  sunburst,
  WHITE,
} from "../../../engine/art/poster.ts";
import {
  group,
  headline,
  icon,
  rect,
  WIDTH,
} from "../../../engine/art/shapes.ts";
import type { Picture, Shape } from "../../../engine/picture.ts";
import { listOf, nameOf } from "../../../engine/text.ts";
import { pounds } from "../money.ts";
import {
  leadersOf,
  ownerAt,
  placesOf,
  richestFirst,
  worthOf,
} from "../rules/holdings.ts";
import type { View } from "../view.ts";
import { DARK_GRASS, GRASS, nameplate, roughly } from "./art.ts";
import { tycoon } from "./board.ts";

const GROUND = 212;
const WINNER_ROW = 40;
const OTHER_ROW = 24;

function podium(view: View): Shape[] {
  const winners = leadersOf(view);
  const scale = Math.min(1.45, 3.4 / winners.length);
  const cats = winners.map((seat, index) =>
    group(
      WIDTH / 2 + (index - (winners.length - 1) / 2) * 100 * scale,
      GROUND - 49 * scale,
      tycoon(seat),
      { scale },
    ),
  );
  if (winners.length > 1) return cats;
  return [
    icon("trophy-cup", 56, GROUND - 48, 100, GOLD),
    icon("coins-pile", 304, GROUND - 44, 96, GOLD),
    ...cats,
  ];
}

export function endingPicture(view: View): Picture {
  const order = richestFirst(view);
  const places = placesOf(view);
  const winners = leadersOf(view);
  const worth = (seat: number): number =>
    worthOf(view.box, ownerAt(view, seat));
  let bottom = GROUND;
  const table = order.map((seat) => {
    const won = winners.includes(seat);
    const alone = won && winners.length === 1;
    const [height, size] = alone ? [WINNER_ROW, 24] : [OTHER_ROW, 16];
    const fill = won ? INK : PAPER;
    bottom += height;
    return group(0, bottom - height / 2, [
      rect(0, -height / 2, WIDTH, height, { fill: won ? GOLD : INK }),
      headline(String(places[seat]), 15, 0, { size, width: 20, fill }),
      counter(seat, 42, 0, size),
      nameplate(seat, 62, 0, { size, width: 190, align: "left", fill }),
      headline(roughly(worth(seat)), WIDTH - 8, 0, {
        size,
        width: 94,
        align: "right",
        fill,
      }),
    ]);
  });
  return {
    width: WIDTH,
    height: bottom + 4,
    background: INK,
    shapes: [
      ...sunburst(GROUND, [WIDTH / 2, 150], [GRASS, DARK_GRASS]),
      headline("BOUGHT THE LEAGUE", WIDTH / 2, 34, {
        size: 46,
        width: 340,
        fill: WHITE,
      }),
      ...podium(view),
      ...table,
    ],
    alt: altText([
      `Full time. ${listOf(winners.map(nameOf))} ${winners.length > 1 ? "share the win" : "wins"}.`,
      ...order.map(
        (seat) => `${places[seat]}: ${nameOf(seat)}, ${pounds(worth(seat))}.`,
      ),
    ]),
  };
}
