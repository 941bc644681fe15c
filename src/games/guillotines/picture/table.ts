import { GOLD, INK, PAPER } from "../../../art/poster.ts";
import { box, headline, icon, label, WIDTH } from "../../../art/shapes.ts";
import type { Picture } from "../../../engine/picture.ts";
import { SUIT_FACTS } from "../content/cards.ts";
import { isSubsidy, POLICIES, type Policy } from "../content/policies.ts";
import type { View } from "../view.ts";
import { tableAlt } from "./alt.ts";
import { awaitedSeats } from "./awaited.ts";
import { type Band, stacked } from "./bands.ts";
import { marketBands } from "./markets.ts";
import { panicBands } from "./proposals.ts";
import { rebelsBand } from "./rebels.ts";
import { sheetBand } from "./sheets.ts";

function policyBand(policy: Policy): Band {
  const effect = isSubsidy(policy)
    ? `${SUIT_FACTS[policy].one} cards score double`
    : "Last policy bought";
  return {
    height: 20,
    shapes: [
      box(0, 0, WIDTH, 20, { fill: INK }),
      icon("capitol", 14, 10, 15, GOLD),
      headline(POLICIES[policy].name.toUpperCase(), 26, 10, {
        size: 14,
        width: 140,
        align: "left",
        fill: GOLD,
      }),
      label(effect, WIDTH - 6, 10, {
        size: 13.5,
        width: 180,
        align: "right",
        fill: PAPER,
      }),
    ],
  };
}

export function tablePicture(view: View): Picture {
  const { phase, policy } = view;
  const awaited = awaitedSeats(view);
  const sheets = view.players.map((_, seat) =>
    sheetBand(view, seat, awaited.includes(seat)),
  );
  // No card is played in Panic!, so the proposals take the place of the Markets and the policy.
  const bands =
    phase.kind === "panic"
      ? [...panicBands(view, phase), ...sheets]
      : [
          ...marketBands(view),
          ...sheets,
          ...(policy === null ? [] : [policyBand(policy)]),
        ];
  return stacked([rebelsBand(view), ...bands], tableAlt(view, awaited));
}
