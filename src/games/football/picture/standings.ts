import { counter } from "../../../engine/art/counters.ts";
import {
  banner,
  GOLD,
  INK,
  PAPER,
  RED,
  WHITE,
} from "../../../engine/art/poster.ts";
import {
  group,
  headline,
  icon,
  label,
  path,
  rect,
  SMALLEST_TEXT,
} from "../../../engine/art/shapes.ts";
import type { Shape } from "../../../engine/picture.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Box } from "../content/box.ts";
import { LINE_UP, LINE_UP_KINDS } from "../content/cards.ts";
import { gapsIn, ownerAt, worthOf } from "../rules/holdings.ts";
import { whistlePayout } from "../rules/payouts.ts";
import { hasFinished } from "../rules/turns.ts";
import type { Owner } from "../state.ts";
import type { View } from "../view.ts";
import {
  DARK_GRASS,
  GRASS,
  inMillions,
  nameplate,
  roughly,
  SHIRT,
} from "./art.ts";

export const ROW = { width: 286, height: 42 };
const FIRST_LINE = 12;
const SECOND_LINE = 31;

export function lapOf(view: View, owner: Owner): number {
  return Math.min(view.laps, owner.laps + 1);
}

/** The next team's twelve places, 1-4-4-2 and the manager, filled or empty. */
function nextTeam(box: Box, owner: Owner, left: number): Shape[] {
  const gaps = gapsIn(box, owner.loose);
  const places = LINE_UP_KINDS.flatMap((kind, unit) =>
    Array.from({ length: LINE_UP[kind] }, (_, index) => ({
      unit,
      filled: index < LINE_UP[kind] - gaps[kind],
    })),
  );
  return places.map(({ unit, filled }, index) =>
    rect(left + index * 4.5 + unit * 2.5, SECOND_LINE - 6, 3.5, 12, {
      fill: filled ? GRASS : "#00000026",
    }),
  );
}

/** A shirt with the number of completed teams on it, what they pay each lap, and any cup. */
function teamsOf(box: Box, owner: Owner, left: number): Shape[] {
  if (owner.teams.length === 0) return [];
  const size = SMALLEST_TEXT;
  const hasCup = owner.teams.some(({ cup }) => cup);
  return [
    group(left + 12, SECOND_LINE, [path(SHIRT, { fill: DARK_GRASS })], {
      scale: 0.6,
    }),
    headline(String(owner.teams.length), left + 12, SECOND_LINE + 0.5, {
      size,
      width: 14,
      fill: WHITE,
    }),
    label(`+${inMillions(whistlePayout(box, owner))}`, left + 26, SECOND_LINE, {
      width: 54,
      fill: INK,
    }),
    ...(hasCup ? [icon("trophy-cup", left - 8, SECOND_LINE, 14, INK)] : []),
  ];
}

function noteOn(view: View, owner: Owner, awaited: boolean): string | null {
  if (awaited) return view.phase.kind === "auction" ? "TO BID" : "TO PLAY";
  if (hasFinished(view, owner)) return "FINISHED";
  return owner.missesTurn ? "MISSES A GO" : null;
}

export function standing(view: View, seat: Seat, awaited: boolean): Shape[] {
  const owner = ownerAt(view, seat);
  const note = noteOn(view, owner, awaited);
  const noteWidth = awaited ? 52 : 76;
  return [
    rect(0, 0, ROW.width, ROW.height, {
      fill: awaited ? GOLD : PAPER,
      stroke: INK,
      radius: 3,
    }),
    counter(seat, 14, FIRST_LINE, 17),
    nameplate(seat, 28, FIRST_LINE, {
      size: 16,
      width: note ? 174 - noteWidth : 178,
      align: "left",
      fill: INK,
    }),
    ...(note
      ? [
          banner(note, 206 - noteWidth / 2, FIRST_LINE, {
            width: noteWidth,
            size: SMALLEST_TEXT,
            paper: awaited ? RED : INK,
            ink: WHITE,
          }),
        ]
      : []),
    headline(roughly(worthOf(view.box, owner)), ROW.width - 5, FIRST_LINE, {
      size: 19,
      width: 72,
      align: "right",
      fill: INK,
    }),
    label(`Lap ${lapOf(view, owner)}`, 5, SECOND_LINE, {
      width: 38,
      fill: INK,
    }),
    ...nextTeam(view.box, owner, 44),
    ...teamsOf(view.box, owner, 124),
    label(`${inMillions(owner.cash)} cash`, ROW.width - 5, SECOND_LINE, {
      width: 78,
      align: "right",
      fill: INK,
    }),
  ];
}
