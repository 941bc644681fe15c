import { altText } from "../../../engine/art/alt-text.ts";
import { counterOf } from "../../../engine/art/counters.ts";
import {
  CIGAR,
  catHead,
  DINNER_JACKET,
  TOP_HAT,
} from "../../../engine/art/fat-cat.ts";
import { GOLD, INK, WHITE } from "../../../engine/art/poster.ts";
import {
  group,
  headline,
  icon,
  label,
  rect,
  WIDTH,
} from "../../../engine/art/shapes.ts";
import type { Picture, Shape } from "../../../engine/picture.ts";
import type { Seat } from "../../../engine/seat.ts";
import { countOf, nameOf, type Text } from "../../../engine/text.ts";
import { faceValue, squareAt } from "../content/box.ts";
import { ownerAt, richestFirst, worthOf } from "../rules/holdings.ts";
import { awaitedSeats, hasFinished } from "../rules/turns.ts";
import type { View } from "../view.ts";
import { inMillions, pitch, roughly } from "./art.ts";
import { lapOf, ROW, standing } from "./standings.ts";
import { BOARD_HEIGHT, SQUARE, track } from "./track.ts";

const INFIELD = {
  width: WIDTH - 2 * SQUARE.width,
  height: BOARD_HEIGHT - 2 * SQUARE.height,
};
const ROW_STEP = ROW.height + 3;
const PIPS = ["one", "two", "three", "four", "five", "six"];

export function tycoon(seat: Seat): Shape[] {
  return [
    ...DINNER_JACKET,
    ...catHead(counterOf(seat).colour, "smug"),
    ...TOP_HAT,
    ...CIGAR,
  ];
}

function progress(view: View): string {
  const lap = Math.max(...view.owners.map((owner) => lapOf(view, owner)));
  return `Lap ${lap} of ${view.laps}`;
}

function dice({ dice }: View): Shape[] {
  return (dice ?? []).flatMap((die, index) => {
    const x = INFIELD.width - 50 + index * 28;
    return [
      rect(x - 10, 10, 20, 20, { fill: INK }),
      icon(`dice-six-faces-${PIPS[die - 1]}`, x, 20, 28, WHITE),
    ];
  });
}

/** The title and the Bin. With few at the table there is room for the leader's portrait too. */
function heading(view: View, height: number, leader: Seat): Shape[] {
  const bin =
    view.bin.length === 0
      ? "Bin: empty"
      : `Bin: ${countOf(view.bin.length, "card")}, ${inMillions(faceValue(view.box, view.bin))}`;
  const common = [
    ...dice(view),
    label(bin, 10, height - 11, { size: 14, width: 160, fill: WHITE }),
  ];
  if (height < 110)
    return [
      headline("FOOTBALL BILLIONAIRE", 10, (height - 16) / 2 + 1, {
        size: 24,
        width: 212,
        align: "left",
        fill: GOLD,
      }),
      ...common,
    ];
  const scale = Math.min(1.25, (height - 38) / 100);
  const size = Math.min(35, height / 4);
  const style = { size, width: 160, align: "left" } as const;
  return [
    headline("FOOTBALL", 10, height / 2 - size * 0.75, {
      ...style,
      fill: WHITE,
    }),
    headline("BILLIONAIRE", 10, height / 2 + size * 0.25, {
      ...style,
      fill: GOLD,
    }),
    group(INFIELD.width - 66, height + 1 - 50 * scale, tycoon(leader), {
      scale,
    }),
    ...common,
  ];
}

function describe(view: View, seat: Seat, awaited: boolean): Text {
  const owner = ownerAt(view, seat);
  const facts = [
    awaited && "awaited",
    `worth ${roughly(worthOf(view.box, owner))}`,
    `cash ${roughly(owner.cash)}`,
    owner.teams.length > 0 && countOf(owner.teams.length, "team"),
    `lap ${lapOf(view, owner)}`,
    `on ${squareAt(view.box, owner.square).name}`,
    hasFinished(view, owner) && "finished",
    owner.missesTurn && "misses a go",
  ];
  return `${nameOf(seat)}: ${facts.filter(Boolean).join(", ")}.`;
}

export function boardPicture(view: View): Picture {
  const order = richestFirst(view);
  const awaited = awaitedSeats(view);
  const top = INFIELD.height - 2 - order.length * ROW_STEP;
  return {
    width: WIDTH,
    height: BOARD_HEIGHT,
    background: "#5b5046",
    shapes: [
      group(SQUARE.width, SQUARE.height, [
        ...pitch(INFIELD.width, INFIELD.height),
        ...heading(view, top, order[0] ?? view.mover),
      ]),
      ...order.map((seat, place) =>
        group(
          (WIDTH - ROW.width) / 2,
          SQUARE.height + top + place * ROW_STEP,
          standing(view, seat, awaited.includes(seat)),
        ),
      ),
      ...track(view),
    ],
    alt: altText([
      `${progress(view)}, richest first.`,
      ...order.map((seat) => describe(view, seat, awaited.includes(seat))),
      ...(view.phase.kind === "auction" ? ["An auction is open."] : []),
      ...(view.dice === null ? [] : [`Last roll: ${view.dice.join(" and ")}.`]),
      `${countOf(view.bin.length, "card")} in the Bin.`,
    ]),
  };
}
