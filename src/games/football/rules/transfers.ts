import { refuse } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import { cardOf, isPlayer, ofKind } from "../content/box.ts";
import type { CardId, Position } from "../content/cards.ts";
import { pounds } from "../money.ts";
import type { MoveOf } from "../moves.ts";
import type { Tabletop } from "../state.ts";
import { payRival } from "./bank.ts";
import { holderOf, ownerAt, rivalsOf } from "./holdings.ts";
import { draw, putInBin } from "./piles.ts";
import type { Objection, Play } from "./play.ts";
import { giveUp, receive } from "./squads.ts";
import { endTurn } from "./turns.ts";

export function loosePlayers(table: Tabletop, seat: Seat): CardId[] {
  return ownerAt(table, seat).loose.filter((id) => isPlayer(table.box, id));
}

/** The players that the mover could take from a rival. */
export function rivalPlayers(table: Tabletop): CardId[] {
  return rivalsOf(table, table.mover).flatMap((rival) =>
    loosePlayers(table, rival),
  );
}

export function looseManagers(table: Tabletop): CardId[] {
  return ofKind(table.box, ownerAt(table, table.mover).loose, "manager");
}

function rivalWithPlayer(table: Tabletop, card: CardId): Seat | null {
  const holder = holderOf(table, card);
  return holder !== null && holder !== table.mover && isPlayer(table.box, card)
    ? holder
    : null;
}

const NOT_A_RIVALS = refuse(
  "Pick a rival's player who is not in a completed team.",
);

/** Transfer Window. House rule: the mover picks both players. */
export function swap(play: Play, { give, take }: MoveOf<"swap">): Objection {
  const seat = play.state.mover;
  if (!loosePlayers(play.state, seat).includes(give))
    return refuse("Pick a player of yours who is not in a completed team.");
  const rival = rivalWithPlayer(play.state, take);
  if (rival === null) return NOT_A_RIVALS;
  play.events.push({ type: "swapped", seat, rival, gave: give, took: take });
  giveUp(play, seat, [give]);
  giveUp(play, rival, [take]);
  receive(play, seat, [take]);
  receive(play, rival, [give]);
  endTurn(play);
  return null;
}

/** Sign From Any Rival. House rule: at face value, and the rival cannot refuse. */
export function poach(play: Play, card: CardId | null): Objection {
  const seat = play.state.mover;
  if (card === null) {
    play.events.push({ type: "sparedRivals", seat });
    endTurn(play);
    return null;
  }
  const rival = rivalWithPlayer(play.state, card);
  if (rival === null) return NOT_A_RIVALS;
  const { name, value } = cardOf(play.state.box, card);
  if (value > ownerAt(play.state, seat).cash)
    return refuse(
      `${name} costs ${pounds(value)}. Sell something, or aim lower.`,
    );
  play.events.push({ type: "poached", seat, rival, card });
  payRival(play, seat, rival, value);
  giveUp(play, rival, [card]);
  receive(play, seat, [card]);
  endTurn(play);
  return null;
}

/** Loan Complete. House rule: the top card of a player pile, for nothing. */
export function loan(play: Play, position: Position): Objection {
  const seat = play.state.mover;
  const [card] = draw(play, position, 1);
  if (card === undefined) return refuse("That pile is empty. Pick another.");
  play.events.push({ type: "loaned", seat, card });
  receive(play, seat, [card]);
  endTurn(play);
  return null;
}

/** Manager Fired. House rule: the manager of a completed team is safe. */
export function fire(play: Play, card: CardId): Objection {
  const seat = play.state.mover;
  if (!looseManagers(play.state).includes(card))
    return refuse("Pick a manager of yours who is not in a completed team.");
  giveUp(play, seat, [card]);
  putInBin(play, [card]);
  play.events.push({ type: "fired", seat, card });
  endTurn(play);
  return null;
}

/** Free Transfer. */
export function emptyBin(play: Play): boolean {
  const { mover: seat, bin: cards } = play.state;
  if (cards.length === 0) return false;
  play.state.bin = [];
  play.events.push({ type: "emptiedBin", seat, cards });
  receive(play, seat, cards);
  return true;
}
