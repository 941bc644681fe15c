import type { Random } from "../../../engine/random.ts";
import { ok, type Result, refuse } from "../../../engine/result.ts";
import type { Applied } from "../../../engine/rules.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Event } from "../events.ts";
import type { Move } from "../moves.ts";
import type { State } from "../state.ts";
import { auctionOwnCard, bid } from "./auction.ts";
import { carryOutAgreed, dealsWait, lapseOffers } from "./deals.ts";
import { ownerAt } from "./holdings.ts";
import { roll, stay } from "./movement.ts";
import { answerOffer, makeOffer } from "./offers.ts";
import { playersRemain } from "./piles.ts";
import { type Objection, type Play, startPlay } from "./play.ts";
import { couldAffordAny, sell } from "./sales.ts";
import { buy, decline, scout } from "./signing.ts";
import { collectFine } from "./squares.ts";
import { addToTeam } from "./teams.ts";
import {
  fire,
  loan,
  looseManagers,
  loosePlayers,
  poach,
  rivalPlayers,
  swap,
} from "./transfers.ts";
import { endTurnIdle } from "./turns.ts";

const NOT_NOW = refuse(
  "You cannot do that just now. Press Play to see what you can do.",
);

/**
 * The moves that may be undone, unless they went on to reveal something. The others roll, draw, or
 * tell a rival what the seat would pay. A new move cannot be undone until it is listed here.
 */
const UNDOABLE: ReadonlySet<Move["type"]> = new Set([
  "stay",
  "buy",
  "bid",
  "swap",
  "poach",
  "fire",
  "sell",
  "auction",
  "add",
]);

function takeTurn(play: Play, move: Move): Objection {
  const { phase } = play.state;
  switch (move.type) {
    case "roll":
      if (phase.kind !== "roll" && phase.kind !== "double") return NOT_NOW;
      // Rolling on ignores the square that any agreed deals were waiting for.
      carryOutAgreed(play);
      roll(play);
      return null;
    case "stay":
      if (phase.kind !== "double") return NOT_NOW;
      stay(play);
      return null;
    case "scout":
      return phase.kind === "scout"
        ? scout(play, phase.count, move.positions)
        : NOT_NOW;
    case "buy":
      return phase.kind === "buy"
        ? buy(play, phase.cards, move.cards)
        : NOT_NOW;
    case "swap":
      return phase.kind === "swap" ? swap(play, move) : NOT_NOW;
    case "poach":
      return phase.kind === "poach" ? poach(play, move.card) : NOT_NOW;
    case "fire":
      return phase.kind === "fire" ? fire(play, move.card) : NOT_NOW;
    case "loan":
      return phase.kind === "loan" ? loan(play, move.position) : NOT_NOW;
    case "sell":
      return sell(play, move.card);
    case "auction":
      return auctionOwnCard(play, move);
    default:
      return NOT_NOW;
  }
}

function makeMove(play: Play, seat: Seat, move: Move): Objection {
  switch (move.type) {
    case "bid":
      return bid(play, seat, move);
    case "add":
      return addToTeam(play, seat, move);
    case "offer":
      return makeOffer(
        play,
        { from: seat, to: move.to, give: move.give, take: move.take },
        false,
      );
    case "accept":
    case "decline":
    case "counter":
    case "withdraw":
      return answerOffer(play, seat, move);
    default:
      return seat === play.state.mover
        ? takeTurn(play, move)
        : refuse("It is not your turn.");
  }
}

/**
 * Works the pending decision out again after every move, since a deal or a sale may have changed
 * it. One that cannot be carried out is dropped, and one with a single answer is answered.
 */
function reviewPending(play: Play): void {
  const { state } = play;
  const { phase, mover } = state;
  switch (phase.kind) {
    case "fine":
      collectFine(play, phase.amount);
      break;
    case "buy":
      if (!couldAffordAny(state.box, ownerAt(state, mover), phase.cards))
        decline(play, phase.cards);
      break;
    case "scout":
    case "loan":
      if (!playersRemain(play)) endTurnIdle(play);
      break;
    case "swap":
      if (
        loosePlayers(state, mover).length === 0 ||
        rivalPlayers(state).length === 0
      )
        endTurnIdle(play);
      break;
    case "poach":
      if (
        !couldAffordAny(state.box, ownerAt(state, mover), rivalPlayers(state))
      )
        endTurnIdle(play);
      break;
    case "fire": {
      const [manager, another] = looseManagers(state);
      if (manager === undefined) endTurnIdle(play);
      else if (another === undefined) fire(play, manager);
      break;
    }
  }
}

export function apply(
  state: State,
  seat: Seat,
  move: Move,
  random: Random,
): Result<Applied<State, Event>> {
  if (state.phase.kind === "over") return refuse("The final whistle has gone.");
  if (state.owners[seat] === undefined)
    return refuse("You are not playing at this table.");
  const play = startPlay(state, random);
  const objection = makeMove(play, seat, move);
  if (objection) return objection;
  reviewPending(play);
  if (!dealsWait(play.state)) carryOutAgreed(play);
  lapseOffers(play);
  return ok({
    state: play.state,
    events: play.events,
    undoable: UNDOABLE.has(move.type) && !play.revealed,
  });
}
