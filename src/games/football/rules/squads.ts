import { type Refusal, refuse } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Box } from "../content/box.ts";
import type { CardId } from "../content/cards.ts";
import { ownerAt } from "./holdings.ts";
import { bestLineUp } from "./line-up.ts";
import { teamOf } from "./payouts.ts";
import { changeOwner, type Play } from "./play.ts";

export function without(
  cards: readonly CardId[],
  gone: readonly CardId[],
): CardId[] {
  return cards.filter((id) => !gone.includes(id));
}

export function hasRepeats(cards: readonly CardId[]): boolean {
  return cards.some((id, index) => cards.indexOf(id) !== index);
}

export const NAMED_TWICE = refuse("Name each card only once.");

export function notLoose(box: Box, card: CardId): Refusal {
  return refuse(
    `${box.cards[card]?.name ?? "That"} is not one of your loose cards.`,
  );
}

export function giveUp(play: Play, seat: Seat, cards: readonly CardId[]): void {
  changeOwner(play, seat, {
    loose: without(ownerAt(play.state, seat).loose, cards),
  });
}

/** A team completes as soon as its owner has the cards for one. */
export function receive(
  play: Play,
  seat: Seat,
  cards: readonly CardId[],
): void {
  const owner = ownerAt(play.state, seat);
  let { teams } = owner;
  let loose = [...owner.loose, ...cards];
  for (
    let lineUp = bestLineUp(play.state.box, loose);
    lineUp !== null;
    lineUp = bestLineUp(play.state.box, loose)
  ) {
    const team = teamOf(play.state.box, lineUp);
    teams = [...teams, team];
    loose = without(loose, lineUp);
    play.events.push({ type: "teamCompleted", seat, team });
  }
  changeOwner(play, seat, { loose, teams });
}
