import { refuse } from "../../../engine/result.ts";
import { faceValue, isPlayer } from "../content/box.ts";
import type { CardId, Position } from "../content/cards.ts";
import { pounds } from "../money.ts";
import { auctionDeclined } from "./auction.ts";
import { payBank } from "./bank.ts";
import { ownerAt } from "./holdings.ts";
import { draw, putUnderPiles } from "./piles.ts";
import type { Objection, Play } from "./play.ts";
import { hasRepeats, NAMED_TWICE, receive, without } from "./squads.ts";
import { endTurn, endTurnIdle } from "./turns.ts";

export function putOnOffer(play: Play, cards: readonly CardId[]): void {
  if (cards.length === 0) {
    endTurnIdle(play);
    return;
  }
  play.state.phase = { kind: "buy", cards };
  play.events.push({ type: "drew", seat: play.state.mover, cards });
}

/** House rule: on a Sign Any square, every card's position is named before any is drawn. */
export function scout(
  play: Play,
  count: number,
  positions: readonly Position[],
): Objection {
  if (positions.length !== count)
    return refuse(`Name a position for each card: ${count} in all.`);
  putOnOffer(
    play,
    positions.flatMap((position) => draw(play, position, 1)),
  );
  return null;
}

/** Declined players go to auction. House rule: any other card goes under its pile. */
export function decline(play: Play, cards: readonly CardId[]): void {
  play.events.push({ type: "declined", seat: play.state.mover, cards });
  if (cards.every((id) => isPlayer(play.state.box, id))) {
    auctionDeclined(play, cards);
    return;
  }
  putUnderPiles(play, cards);
  endTurn(play);
}

export function buy(
  play: Play,
  onOffer: readonly CardId[],
  cards: readonly CardId[],
): Objection {
  const seat = play.state.mover;
  if (hasRepeats(cards)) return NAMED_TWICE;
  if (!cards.every((id) => onOffer.includes(id)))
    return refuse("You can only buy the cards on offer.");
  const price = faceValue(play.state.box, cards);
  const { cash } = ownerAt(play.state, seat);
  if (price > cash)
    return refuse(
      `That costs ${pounds(price)} and you have ${pounds(cash)}. Sell something, or buy less.`,
    );
  if (cards.length > 0) {
    payBank(play, seat, price, "purchases");
    play.events.push({ type: "bought", seat, cards });
    receive(play, seat, cards);
  }
  if (cards.length < onOffer.length) decline(play, without(onOffer, cards));
  else endTurn(play);
  return null;
}
