import { refuse } from "../../../engine/result.ts";
import type { Box } from "../content/box.ts";
import { cardOf, faceValue } from "../content/box.ts";
import type { CardId } from "../content/cards.ts";
import type { Owner, Tabletop } from "../state.ts";
import { collect } from "./bank.ts";
import { ownerAt } from "./holdings.ts";
import { putInBin } from "./piles.ts";
import type { Objection, Play } from "./play.ts";
import { giveUp, notLoose } from "./squads.ts";
import { rivalPlayers } from "./transfers.ts";

export function resaleValue(box: Box, card: CardId): number {
  return cardOf(box, card).value / 2;
}

/** Whether selling every loose card would pay for at least one of these. */
export function couldAffordAny(
  box: Box,
  owner: Owner,
  cards: readonly CardId[],
): boolean {
  const most = owner.cash + faceValue(box, owner.loose) / 2;
  return cards.some((id) => cardOf(box, id).value <= most);
}

/**
 * House rule: only before rolling, or while short of a fine or of the price of what is on offer.
 * Otherwise the mover could sell everything and take it back from the Bin.
 */
export function maySell(table: Tabletop): boolean {
  const { phase } = table;
  const { cash } = ownerAt(table, table.mover);
  switch (phase.kind) {
    case "roll":
    case "fine":
      return true;
    case "buy":
      return cash < faceValue(table.box, phase.cards);
    case "poach":
      return rivalPlayers(table).some(
        (id) => cash < cardOf(table.box, id).value,
      );
    default:
      return false;
  }
}

export function sell(play: Play, card: CardId): Objection {
  const seat = play.state.mover;
  if (!maySell(play.state))
    return refuse(
      "The bank buys only before you roll, or while you are short of a fine or a price.",
    );
  if (!ownerAt(play.state, seat).loose.includes(card))
    return notLoose(play.state.box, card);
  const amount = resaleValue(play.state.box, card);
  giveUp(play, seat, [card]);
  putInBin(play, [card]);
  collect(play, seat, amount, "buyBacks");
  play.events.push({ type: "sold", seat, card, amount });
  return null;
}
