import { collectFine } from "./fines.ts";
import { ownerAt } from "./holdings.ts";
import { playersRemain } from "./piles.ts";
import type { Play } from "./play.ts";
import { couldAffordAny } from "./sales.ts";
import { decline } from "./signing.ts";
import {
  fire,
  looseManagers,
  loosePlayers,
  rivalPlayers,
} from "./transfers.ts";
import { endTurnIdle } from "./turns.ts";

/**
 * Works the pending decision out again after every move, since a deal or a sale may have changed
 * it. One that cannot be carried out is dropped, and one with a single answer is answered.
 */
export function reviewPending(play: Play): void {
  const { state } = play;
  const { phase, mover } = state;
  switch (phase.kind) {
    case "fine":
      collectFine(play, phase.amount);
      break;
    case "buy":
      if (!couldAffordAny(ownerAt(state, mover), phase.cards))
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
      if (!couldAffordAny(ownerAt(state, mover), rivalPlayers(state)))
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
