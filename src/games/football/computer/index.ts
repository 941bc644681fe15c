import type { Computer } from "../../../engine/computer.ts";
import { offerFor } from "../decisions.ts";
import type { Move } from "../moves.ts";
import { seatOf, type View } from "../view.ts";
import { answer, mayAsk, plainOffer, secondThoughts } from "./trading.ts";
import { sensibleMove } from "./turn.ts";

export const computer: Computer<View, Move> = {
  choose(view, decision) {
    const seat = seatOf(view);
    if (decision.urgency === "awaited") return sensibleMove(view);
    const offer = offerFor(view, decision);
    if (offer) return answer(view, offer);
    if (decision.key === "withdraw") return secondThoughts(view, seat);
    return decision.key === "trade" && mayAsk(view, seat)
      ? plainOffer(view, seat)
      : null;
  },
};
