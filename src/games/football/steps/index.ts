import type { Decision } from "../../../engine/decision.ts";
import type { Step } from "../../../engine/steps.ts";
import { oneOf } from "../../../engine/steps.ts";
import { offerFor } from "../decisions.ts";
import { pounds } from "../money.ts";
import type { Move } from "../moves.ts";
import { ownerAt } from "../rules/holdings.ts";
import type { View } from "../view.ts";
import { bidSteps } from "./bidding.ts";
import { doubleSteps, rollSteps } from "./rolling.ts";
import { cardsToSell } from "./selling.ts";
import { buySteps, loanSteps, scoutSteps } from "./signing.ts";
import { answerSteps, tradeSteps, withdrawSteps } from "./trading.ts";
import { addSteps, fireSteps, poachSteps, swapSteps } from "./transfers.ts";

function phaseSteps(view: View): Step<Move> {
  const { phase } = view;
  switch (phase.kind) {
    case "roll":
      return rollSteps(view, phase.auctioned);
    case "double":
      return doubleSteps(view);
    case "scout":
      return scoutSteps(view, phase.count);
    case "loan":
      return loanSteps(view);
    case "buy":
      return buySteps(view, phase.cards);
    case "auction":
      return bidSteps(view, phase);
    case "fine":
      return oneOf(
        `You are ${pounds(phase.amount - ownerAt(view, view.mover).cash)} short of the fine. Sell a card at half price, or strike a deal.`,
        cardsToSell(view),
      );
    case "swap":
      return swapSteps(view);
    case "poach":
      return poachSteps(view);
    case "fire":
      return fireSteps(view);
    case "over":
      throw new Error("A finished game has no decisions");
  }
}

export function stepsOf(view: View, decision: Decision): Step<Move> {
  const offer = offerFor(view, decision);
  if (offer) return answerSteps(view, offer);
  switch (decision.key) {
    case "add":
      return addSteps(view);
    case "trade":
      return tradeSteps(view);
    case "withdraw":
      return withdrawSteps(view);
    default:
      return phaseSteps(view);
  }
}
