import { counter } from "../../../art/counters.ts";
import {
  banner,
  FADED,
  GOLD,
  INK,
  PAPER,
  RED,
  WHITE,
} from "../../../art/poster.ts";
import { box, headline, icon, label } from "../../../art/shapes.ts";
import type { Shape } from "../../../engine/picture.ts";
import type { Seat } from "../../../engine/seat.ts";
import { LINE_UP, LINE_UP_KINDS } from "../content/cards.ts";
import { gapsIn, ownerAt, worthOf } from "../rules/holdings.ts";
import type { Owner } from "../state.ts";
import type { View } from "../view.ts";
import { GRASS, nameplate, roughly } from "./art.ts";

export const ROW = { width: 282, height: 35 };

export function richestFirst(view: View): Seat[] {
  const worth = (seat: Seat): number => worthOf(ownerAt(view, seat));
  return [...view.owners.keys()].sort((a, b) => worth(b) - worth(a));
}

export function lapOf(view: View, owner: Owner): number {
  return Math.min(view.laps, owner.laps + 1);
}

/** The next team's twelve places, 1-4-4-2 and the manager, filled or empty. */
function nextTeam(owner: Owner, left: number): Shape[] {
  const gaps = gapsIn(owner.loose);
  const places = LINE_UP_KINDS.flatMap((kind, unit) =>
    Array.from({ length: LINE_UP[kind] }, (_, index) => ({
      unit,
      filled: index < LINE_UP[kind] - gaps[kind],
    })),
  );
  return places.map(({ unit, filled }, index) =>
    box(left + index * 4.5 + unit * 2.5, 21, 3.5, 10, {
      fill: filled ? GRASS : "#cdbd98",
    }),
  );
}

function tally(name: string, count: number, x: number): Shape[] {
  if (count === 0) return [];
  return [
    icon(name, x, 26, 13, INK),
    headline(String(count), x + 7, 26, {
      size: 12,
      width: 11,
      align: "left",
      fill: INK,
    }),
  ];
}

export function standing(view: View, seat: Seat, awaited: boolean): Shape[] {
  const owner = ownerAt(view, seat);
  const note = awaited ? "TO PLAY" : owner.missesTurn && "MISSES A GO";
  return [
    box(0, 0, ROW.width, ROW.height, {
      fill: awaited ? GOLD : PAPER,
      stroke: INK,
      radius: 2,
    }),
    counter(seat, 15, 17.5, 21),
    nameplate(seat, 30, 10, {
      size: 14,
      width: note ? 118 : 180,
      align: "left",
      fill: INK,
    }),
    ...(note
      ? [
          banner(note, 182, 10, {
            width: 60,
            size: 11,
            paper: awaited ? RED : INK,
            ink: WHITE,
          }),
        ]
      : []),
    headline(roughly(worthOf(owner)), ROW.width - 5, 11, {
      size: 17,
      width: 62,
      align: "right",
      fill: INK,
    }),
    label(`${roughly(owner.cash)} cash`, ROW.width - 5, 27, {
      width: 74,
      align: "right",
      fill: INK,
    }),
    label(`Lap ${lapOf(view, owner)}`, 30, 26, {
      width: 34,
      fill: awaited ? INK : FADED,
    }),
    ...nextTeam(owner, 68),
    ...tally("t-shirt", owner.teams.length, 146),
    ...tally("trophy-cup", owner.teams.filter(({ cup }) => cup).length, 174),
  ];
}
