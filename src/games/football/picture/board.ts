import { altText } from "../../../art/alt-text.ts";
import { counterOf } from "../../../art/counters.ts";
import {
  CIGAR,
  catHead,
  DINNER_JACKET,
  TOP_HAT,
} from "../../../art/fat-cat.ts";
import { banner, GOLD, INK, RED, WHITE } from "../../../art/poster.ts";
import {
  box,
  group,
  headline,
  icon,
  label,
  WIDTH,
} from "../../../art/shapes.ts";
import type { Picture, Shape } from "../../../engine/picture.ts";
import type { Seat } from "../../../engine/seat.ts";
import { countOf, nameOf, type Text } from "../../../engine/text.ts";
import { squareAt } from "../content/board.ts";
import { awaitedSeats } from "../decisions.ts";
import { ownerAt, worthOf } from "../rules/holdings.ts";
import type { View } from "../view.ts";
import { pitch, roughly } from "./art.ts";
import { lapOf, ROW, richestFirst, standing } from "./standings.ts";
import { SQUARE, track } from "./track.ts";

const INFIELD = WIDTH - 2 * SQUARE;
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
    const x = INFIELD - 50 + index * 28;
    return [
      box(x - 10, 11, 20, 20, { fill: INK }),
      icon(`dice-six-faces-${PIPS[die - 1]}`, x, 21, 28, WHITE),
    ];
  });
}

/** With few at the table the masthead grows, and the leader gloats in it. */
function masthead(view: View, height: number, leader: Seat): Shape[] {
  const status = `${progress(view)} · Bin: ${countOf(view.bin.length, "card")}`;
  const auction = view.phase.kind === "auction";
  const foot = [
    label(status, 10, height - 11, { size: 13, width: 170, fill: WHITE }),
    ...(auction
      ? [
          banner("AUCTION!", INFIELD - 40, height - 12, {
            width: 66,
            size: 14,
            turn: -4,
            paper: RED,
            ink: WHITE,
          }),
        ]
      : []),
  ];
  if (height < 110)
    return [
      headline("FOOTBALL BILLIONAIRE", 10, 21, {
        size: 25,
        width: 212,
        align: "left",
        fill: GOLD,
      }),
      ...dice(view),
      ...foot,
    ];
  const scale = Math.min(1.25, (height - 42) / 100);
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
    group(INFIELD - 68, height + 1 - 50 * scale, tycoon(leader), { scale }),
    ...dice(view),
    ...foot,
  ];
}

function describe(view: View, seat: Seat, awaited: boolean): Text {
  const owner = ownerAt(view, seat);
  const facts = [
    awaited && "awaited",
    `worth ${roughly(worthOf(owner))}`,
    `cash ${roughly(owner.cash)}`,
    owner.teams.length > 0 && countOf(owner.teams.length, "team"),
    `lap ${lapOf(view, owner)}`,
    `on ${squareAt(owner.square).name}`,
    owner.missesTurn && "misses a go",
  ];
  return `${nameOf(seat)}: ${facts.filter(Boolean).join(", ")}.`;
}

export function boardPicture(view: View): Picture {
  const order = richestFirst(view);
  const awaited = awaitedSeats(view);
  const top = INFIELD - 4 - order.length * ROW_STEP;
  return {
    width: WIDTH,
    height: WIDTH,
    background: "#5b5046",
    shapes: [
      group(SQUARE, SQUARE, [
        ...pitch(INFIELD, INFIELD),
        ...masthead(view, top, order[0] ?? view.mover),
      ]),
      ...order.map((seat, place) =>
        group(
          (WIDTH - ROW.width) / 2,
          SQUARE + top + place * ROW_STEP,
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
