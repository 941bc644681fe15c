import { GOLD, INK, PAPER, SHADE } from "../../../art/poster.ts";
import {
  box,
  group,
  headline,
  icon,
  label,
  WIDTH,
} from "../../../art/shapes.ts";
import type { Picture, Shape } from "../../../engine/picture.ts";
import { POLICIES } from "../content/policies.ts";
import type { View } from "../view.ts";
import { tableAlt } from "./alt.ts";
import { awaitedSeats } from "./awaited.ts";
import { COLUMN, columnLeft, MARKETS_HEIGHT, markets } from "./markets.ts";
import { SHEET_HEIGHT, sheet } from "./sheets.ts";
import { STREET_HEIGHT, street } from "./street.ts";

const POLICY_HEIGHT = 20;

function policyStrip({ policy }: View): Shape[] {
  const name = policy === null ? "none bought yet" : POLICIES[policy].name;
  return [
    box(0, 0, WIDTH, POLICY_HEIGHT, { fill: INK }),
    icon("capitol", 14, 10, 15, GOLD),
    headline("GOVERNMENT POLICY", 26, 10, {
      size: 13,
      width: 104,
      align: "left",
      fill: GOLD,
    }),
    label(name, WIDTH - 6, 10, {
      size: 13,
      width: 210,
      align: "right",
      fill: PAPER,
    }),
  ];
}

export function tablePicture(view: View): Picture {
  const awaited = awaitedSeats(view);
  const sheetsTop = STREET_HEIGHT + MARKETS_HEIGHT;
  const bottom = sheetsTop + view.players.length * SHEET_HEIGHT;
  const hasPolicy = view.level >= 4;
  return {
    width: WIDTH,
    height: bottom + (hasPolicy ? POLICY_HEIGHT : 0),
    background: PAPER,
    shapes: [
      ...[0, 2, 4].map((category) =>
        box(
          columnLeft(category),
          STREET_HEIGHT,
          COLUMN,
          bottom - STREET_HEIGHT,
          { fill: SHADE },
        ),
      ),
      ...street(view),
      box(0, STREET_HEIGHT, WIDTH, 18, { fill: INK }),
      group(0, STREET_HEIGHT, markets(view)),
      ...view.players.map((_, seat) =>
        group(
          0,
          sheetsTop + seat * SHEET_HEIGHT,
          sheet(view, seat, awaited.includes(seat)),
        ),
      ),
      ...(hasPolicy ? [group(0, bottom, policyStrip(view))] : []),
    ],
    alt: tableAlt(view, awaited),
  };
}
