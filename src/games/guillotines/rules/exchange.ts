import { refuse } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { MoveOf } from "../moves.ts";
import { addToHand, takeFromHand } from "./hand.ts";
import { changeMarket, MARKET_CLOSED, marketAt } from "./markets.ts";
import {
  isOnTurn,
  NOT_IN_HAND,
  NOT_NOW,
  type Play,
  type Ruling,
} from "./play.ts";
import { finishAction } from "./turns.ts";

/** 1.9: a card in hand for a face-up one. */
export function exchange(
  play: Play,
  seat: Seat,
  { market, card }: MoveOf<"exchange">,
): Ruling {
  if (!isOnTurn(play.state, seat)) return NOT_NOW;
  const took = marketAt(play.state, market).faceUp;
  if (took === null) return MARKET_CLOSED;
  if (!takeFromHand(play, seat, [card])) return NOT_IN_HAND;
  addToHand(play, seat, took);
  changeMarket(play, market, { faceUp: card });
  play.events.push({ type: "exchanged", seat, market, gave: card, took });
  finishAction(play);
  return null;
}

/** 1.9: two face-up cards for each other. */
export function swap(
  play: Play,
  seat: Seat,
  { markets }: MoveOf<"swap">,
): Ruling {
  if (!isOnTurn(play.state, seat)) return NOT_NOW;
  const [here, there] = markets;
  if (here === there) return refuse("Choose two different Markets.");
  const one = marketAt(play.state, here).faceUp;
  const other = marketAt(play.state, there).faceUp;
  if (one === null || other === null) return MARKET_CLOSED;
  changeMarket(play, here, { faceUp: other });
  changeMarket(play, there, { faceUp: one });
  play.events.push({ type: "swapped", seat, markets, cards: [one, other] });
  finishAction(play);
  return null;
}
