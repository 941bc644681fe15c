import { refuse } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import { AUDIT, type Card, GAME_THE_MARKET, SCAM } from "../content/cards.ts";
import type { State, Turn } from "../state.ts";
import { discardCards, drawCard, handLimit, takeFromHand } from "./hand.ts";
import { type MarketFaces, openMarkets } from "./markets.ts";
import { barterFor } from "./ownership.ts";
import {
  ask,
  carryOn,
  isOnTurn,
  NOT_NOW,
  type Play,
  type Ruling,
} from "./play.ts";
import { playerAt, rivalAssets, type Standings } from "./standing.ts";

export function beginTurn(play: Play, seat: Seat): void {
  const { missingTurn, players } = play.state;
  if (missingTurn.includes(seat)) {
    play.state.missingTurn = missingTurn.toSpliced(
      missingTurn.indexOf(seat),
      1,
    );
    play.events.push({ type: "turnMissed", seat });
    beginTurn(play, (seat + 1) % players.length);
    return;
  }
  const number = play.state.turn.number + 1;
  play.state.turn = { number, seat, drawn: false, accusers: [] };
  play.state.palmed = false;
  play.events.push({ type: "turnBegan", seat, number });
  ask(play, { kind: "action" });
}

export function finishAction(play: Play): void {
  carryOn(play, "envelope", "panic", "endTurn");
}

/** 1.5 */
export function mayDraw(
  turn: Turn,
  cardsInHand: number,
  limit: number,
  cardsInDeck: number,
): boolean {
  return !turn.drawn && cardsInHand < limit && cardsInDeck > 0;
}

function mayDrawNow(state: State): boolean {
  const player = playerAt(state, state.turn.seat);
  return mayDraw(
    state.turn,
    player.hand.length,
    handLimit(player),
    state.deck.length,
  );
}

export function draw(play: Play, seat: Seat): Ruling {
  const { state } = play;
  if (!isOnTurn(state, seat)) return NOT_NOW;
  if (!mayDrawNow(state))
    return refuse(
      "You draw once a turn, and only with room in your hand. Choose an action.",
    );
  state.turn = { ...state.turn, drawn: true };
  play.events.push({ type: "drew", seat });
  drawCard(play, seat);
  return null;
}

/** House rule: an Audit of one's own Asset does not count, so nobody is forced to make one. */
export function hasAction(
  table: Standings & MarketFaces,
  seat: Seat,
  hand: readonly Card[],
): boolean {
  const open = openMarkets(table).length;
  if (open >= 2 || (open === 1 && hand.length > 0)) return true;
  if (hand.includes(AUDIT) && rivalAssets(table, seat).length > 0) return true;
  return (
    hand.includes(SCAM) &&
    rivalAssets(table, seat).some(
      (take) => barterFor(table, seat, take).length > 0,
    )
  );
}

/** 1.9: nobody may pass. House rule: unless no action is legal, and there is no card to draw. */
export function pass(play: Play, seat: Seat): Ruling {
  const { state } = play;
  if (isOnTurn(state, seat, "gamed")) {
    takeFromHand(play, seat, [GAME_THE_MARKET]);
    discardCards(play, [GAME_THE_MARKET]);
  } else if (!isOnTurn(state, seat)) {
    return NOT_NOW;
  } else if (
    mayDrawNow(state) ||
    hasAction(state, seat, playerAt(state, seat).hand)
  ) {
    return refuse("Billionaires never rest: you must Buy, Invest or Exchange.");
  }
  play.events.push({ type: "passed", seat });
  finishAction(play);
  return null;
}
