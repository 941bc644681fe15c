import { pickOne, type Random } from "../../../engine/random.ts";
import { fallback } from "../fallback.ts";
import type { Move } from "../moves.ts";
import { seatOf, type View } from "../view.ts";
import { bidsAt } from "./bidding.ts";
import { sensibleMove } from "./turn.ts";

/** A beginner: fills the gaps it can see, hoards cash, bids timidly and always stays on a double. */
export function easyMove(view: View, random: Random): Move {
  const { phase } = view;
  switch (phase.kind) {
    case "roll":
    case "poach":
      return sensibleMove(view);
    case "double":
      return { type: "stay" };
    case "auction":
      return bidsAt(view, seatOf(view), phase, pickOne([0, 0.05, 0.1], random));
    default:
      return fallback(view);
  }
}
