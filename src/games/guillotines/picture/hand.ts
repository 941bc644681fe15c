import type { Decision } from "../../../engine/decision.ts";
import type { Picture } from "../../../engine/picture.ts";
import type { Seat } from "../../../engine/seat.ts";
import { type DecisionKind, kindOfDecision } from "../decisions.ts";
import { poorestFirst } from "../rules/standing.ts";
import { ownOf, phaseOf, type View } from "../view.ts";
import { handAlt } from "./alt.ts";
import { type Band, headingBand, stacked } from "./bands.ts";
import { envelopeBand, handBand, rivalEnvelopesBand } from "./cards.ts";
import { priceBands } from "./markets.ts";
import { panicBands } from "./proposals.ts";
import { sheetBand } from "./sheets.ts";

function holdings(view: View, seats: readonly Seat[], corner = "OWNS"): Band[] {
  return [
    headingBand(corner),
    ...seats.map((seat) => sheetBand(view, seat, false)),
  ];
}

/** An empty hand needs no picture. */
function heldCards(view: View): Band[] {
  const { hand, sleeve } = ownOf(view);
  return hand.length > 0 || sleeve !== null ? [handBand(view)] : [];
}

function bandsFor(view: View, kind: DecisionKind | undefined): Band[] {
  const { seat } = ownOf(view);
  switch (kind) {
    case "action":
    case "gamed":
      return [...priceBands(view), ...heldCards(view)];
    case "envelope":
      return [rivalEnvelopesBand(view), ...heldCards(view)];
    case "bribe":
    case "rethink":
    case "intent":
    case "talks":
    case "hold":
      return [rivalEnvelopesBand(view), envelopeBand(view)];
    case "policy":
      return holdings(view, poorestFirst(view).slice(-2).reverse(), "RICHEST");
    case "panic":
      return [
        ...panicBands(view, phaseOf(view, "panic")),
        sheetBand(view, seat, false),
      ];
    case "scamArtist":
      return holdings(view, [view.turn.seat, seat]);
    case "penalty":
      return holdings(view, [phaseOf(view, "penalty").owner]);
    case "claim":
      return holdings(view, [phaseOf(view, "claim").win.winner]);
    case "emergency":
      return holdings(view, [seat]);
    case "tax":
      return [...holdings(view, [seat]), ...heldCards(view)];
    case "draft":
    case "proposeLevel":
    case "answerLevel":
    case "accuse":
      return [];
    default:
      return heldCards(view);
  }
}

/** Only what the decision needs. Between decisions, that is the hand. */
export function handPicture(
  view: View,
  decision: Decision | undefined,
): Picture | null {
  if (view.phase.kind === "over") return null;
  const bands = bandsFor(view, decision && kindOfDecision(decision));
  return bands.length === 0 ? null : stacked(bands, handAlt(view, ownOf(view)));
}
