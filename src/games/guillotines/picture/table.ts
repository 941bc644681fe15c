import { INK, PAPER } from "../../../engine/art/poster.ts";
import {
  headline,
  icon,
  label,
  rect,
  WIDTH,
} from "../../../engine/art/shapes.ts";
import type { Picture } from "../../../engine/picture.ts";
import { SUIT_FACTS, type Suit } from "../content/cards.ts";
import { isSubsidy, POLICIES } from "../content/policies.ts";
import { awaitedSeats } from "../decisions.ts";
import type { View } from "../view.ts";
import { tableAlt } from "./alt.ts";
import { SUIT_ART } from "./art.ts";
import { type Band, stacked } from "./bands.ts";
import { endingPicture } from "./ending.ts";
import { marketBands } from "./markets.ts";
import { panicBands } from "./proposals.ts";
import { rebelsBand } from "./rebels.ts";
import { sheetBand } from "./sheets.ts";

/** Every other policy is over as soon as it is set. */
function subsidyBand(suit: Suit): Band {
  const { icon: name, colour } = SUIT_ART[suit];
  return {
    height: 20,
    shapes: [
      rect(0, 0, WIDTH, 20, { fill: INK }),
      icon(name, 14, 10, 15, colour),
      headline(POLICIES[suit].name.toUpperCase(), 26, 10, {
        size: 14,
        width: 140,
        align: "left",
        fill: colour,
      }),
      label(`${SUIT_FACTS[suit].one} cards score double`, WIDTH - 6, 10, {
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
  if (phase.kind === "over") return endingPicture(view, phase.ending);
  const awaited = awaitedSeats(view);
  const sheets = view.players.map((_, seat) =>
    sheetBand(view, seat, awaited.includes(seat)),
  );
  // No card is played in Panic!, so the proposals take the place of the Markets and any Subsidy.
  const bands =
    phase.kind === "panic"
      ? [...panicBands(view, phase), ...sheets]
      : [
          ...marketBands(view),
          ...sheets,
          ...(policy !== null && isSubsidy(policy)
            ? [subsidyBand(policy)]
            : []),
        ];
  // Proposals need the Rebels' room too, so the title counts the Rebels.
  const isHaggling = phase.kind === "panic" && phase.proposals.length > 0;
  return stacked(
    isHaggling ? bands : [rebelsBand(view), ...bands],
    tableAlt(view, awaited),
  );
}
