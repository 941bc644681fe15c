import type { Computer, Thinking } from "../../../engine/computer.ts";
import { pickOne, type Random } from "../../../engine/random.ts";
import { isAboutPhase, offerFor } from "../decisions.ts";
import type { Event } from "../events.ts";
import { fallback } from "../fallback.ts";
import type { Move } from "../moves.ts";
import { secondThought } from "../promises/index.ts";
import { debtIn, repayment } from "../promises/loans.ts";
import { seatOf, type View } from "../view.ts";
import { bidsAt } from "./bidding.ts";
import { dealing } from "./dealing.ts";
import { PLAYOUTS, searchedMove } from "./hard.ts";
import { explain } from "./reasons.ts";
import { remark } from "./remarks.ts";
import {
  answer,
  bestOffer,
  mayAsk,
  offerForMissingCard,
  withdrawalOfBadOffer,
} from "./trading.ts";
import { sensibleMove, weighingPromises } from "./turn.ts";

/** A beginner: fills the gaps it can see, hoards cash, bids timidly and always stays on a double. */
function easyMove(view: View, random: Random): Move {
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

function awaitedMove(
  view: View,
  { strength, random, playouts }: Thinking,
): Move {
  if (strength === "hard")
    return searchedMove(view, playouts ?? PLAYOUTS, random);
  return strength === "easy" ? easyMove(view, random) : sensibleMove(view);
}

export const computer: Computer<View, Move, Event> = {
  explain,
  remark,
  dealing,
  choose(view, decision, thinking) {
    if (decision.urgency === "awaited")
      return weighingPromises(
        view,
        awaitedMove(view, thinking),
        thinking.promises,
      );
    if (isAboutPhase(decision)) {
      // A deal may have been struck since it sealed its bids.
      const pass = secondThought(view, thinking.promises);
      const best =
        pass &&
        weighingPromises(
          view,
          { type: "bid", bids: view.ownBids },
          thinking.promises,
        );
      return best?.type === "bid" && best.bids.length === 0 ? pass : null;
    }
    const seat = seatOf(view);
    const offer = offerFor(view, decision);
    if (offer) return answer(view, offer, !thinking.onAutopilot);
    // A debtor only pays. Otherwise it would take back its own repayment, as a bad bargain.
    if (thinking.promises.some(debtIn))
      return decision.key === "trade"
        ? repayment(view, thinking.promises)
        : null;
    if (decision.key === "withdraw") return withdrawalOfBadOffer(view, seat);
    if (
      decision.key !== "trade" ||
      thinking.strength === "easy" ||
      thinking.onAutopilot ||
      !mayAsk(view, seat)
    )
      return null;
    return thinking.strength === "hard"
      ? bestOffer(view, seat)
      : offerForMissingCard(view, seat);
  },
};
