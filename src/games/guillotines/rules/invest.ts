import type { Seat } from "../../../engine/seat.ts";
import type { MoveOf } from "../moves.ts";
import { drawCard, takeFromHand } from "./hand.ts";
import { changeMarket, isOpen, MARKET_CLOSED, marketAt } from "./markets.ts";
import {
  isOnTurn,
  NOT_IN_HAND,
  NOT_NOW,
  type Play,
  type Ruling,
} from "./play.ts";
import { finishAction } from "./turns.ts";

/** 1.9. House rule: the card goes under the face-up one. */
export function invest(
  play: Play,
  seat: Seat,
  { market, card }: MoveOf<"invest">,
): Ruling {
  const { state } = play;
  if (!isOnTurn(state, seat)) return NOT_NOW;
  if (!isOpen(state, market)) return MARKET_CLOSED;
  if (!takeFromHand(play, seat, [card])) return NOT_IN_HAND;
  changeMarket(play, market, {
    faceDown: [...marketAt(state, market).faceDown, { card, investor: seat }],
  });
  play.events.push(
    { type: "invested", seat, market },
    { type: "planted", only: [seat], seat, market, card },
  );
  drawCard(play, seat);
  finishAction(play);
  return null;
}
