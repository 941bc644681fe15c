import { refuse, required } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Asset } from "../content/assets.ts";
import type { MoveOf } from "../moves.ts";
import type { Common } from "../state.ts";
import { DECK_ROUNDING } from "../view.ts";
import { addToHand, discardCards, takeFromHand } from "./hand.ts";
import { returnAssets } from "./ownership.ts";
import {
  ask,
  carryOn,
  changePlayer,
  isOnTurn,
  NOT_IN_HAND,
  NOT_NOW,
  type Play,
  type Ruling,
} from "./play.ts";
import { ownerOf, playerAt, type Standings } from "./standing.ts";

/** 1.10 names the penalties. How to cheat at all is a house rule. */
export function mayCheat(table: Common, seat: Seat): boolean {
  return (
    table.cheating &&
    (isOnTurn(table, seat) || isOnTurn(table, seat, "envelope"))
  );
}

export function mayAccuse(table: Common & Standings, seat: Seat): boolean {
  return (
    table.cheating &&
    table.phase.kind === "action" &&
    playerAt(table, seat).assets.length > 0 &&
    !table.turn.accusers.includes(seat)
  );
}

export function palm(play: Play, seat: Seat): Ruling {
  const { state } = play;
  if (!mayCheat(state, seat)) return NOT_NOW;
  if (state.palmed || playerAt(state, seat).sleeve !== null)
    return refuse("One card a turn, and only into an empty sleeve.");
  if (state.deck.length <= DECK_ROUNDING)
    return refuse("The deck is too thin: somebody would notice.");
  // Not `takeFromDeck`, whose note of the turn is public.
  const card = required(state.deck.at(-1), "top card");
  state.deck = state.deck.slice(0, -1);
  state.palmed = true;
  changePlayer(play, seat, { sleeve: card });
  play.events.push({ type: "palmed", only: [seat], seat, card });
  return null;
}

export function swapWithSleeve(
  play: Play,
  seat: Seat,
  { card }: MoveOf<"sleeve">,
): Ruling {
  const { sleeve } = playerAt(play.state, seat);
  if (!mayCheat(play.state, seat) || sleeve === null) return NOT_NOW;
  if (!takeFromHand(play, seat, [card])) return NOT_IN_HAND;
  addToHand(play, seat, sleeve);
  changePlayer(play, seat, { sleeve: card });
  play.events.push({
    type: "sleeved",
    only: [seat],
    seat,
    gave: card,
    took: sleeve,
  });
  return null;
}

function forfeit(play: Play, seat: Seat, asset: Asset): void {
  play.events.push({ type: "returned", seat, asset, cause: "penalty" });
  returnAssets(play, [asset]);
}

export function accuse(
  play: Play,
  seat: Seat,
  { seat: accused }: MoveOf<"accuse">,
): Ruling {
  const { state } = play;
  if (!mayAccuse(state, seat))
    return refuse(
      "You may accuse once a turn, before its action, if you own an Asset.",
    );
  const card = state.players[accused]?.sleeve;
  if (card === undefined || accused === seat)
    return refuse("Accuse one of your rivals.");
  state.turn = { ...state.turn, accusers: [...state.turn.accusers, seat] };
  play.events.push({ type: "accused", seat, accused, card });
  if (card !== null) {
    changePlayer(play, accused, { sleeve: null });
    discardCards(play, [card]);
  }
  const [chooser, owner] = card === null ? [accused, seat] : [seat, accused];
  const [first, second] = playerAt(state, owner).assets;
  if (second !== undefined) ask(play, { kind: "penalty", chooser, owner });
  else if (first !== undefined) forfeit(play, owner, first);
  return null;
}

export function choosePenalty(
  play: Play,
  seat: Seat,
  { asset }: MoveOf<"penalty">,
): Ruling {
  const { phase } = play.state;
  if (phase.kind !== "penalty" || phase.chooser !== seat) return NOT_NOW;
  if (ownerOf(play.state, asset) !== phase.owner)
    return refuse("Choose an Asset of the player who lost the accusation.");
  forfeit(play, phase.owner, asset);
  carryOn(play, "action");
  return null;
}
