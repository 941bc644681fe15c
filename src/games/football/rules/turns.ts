import type { Seat } from "../../../engine/seat.ts";
import type { Owner, Tabletop } from "../state.ts";
import { leadersOf, ownerAt, worthOf } from "./holdings.ts";
import { changeOwner, type Play } from "./play.ts";

function endGame({ state, events }: Play): void {
  state.phase = { kind: "over" };
  state.offers = [];
  events.push({
    type: "fullTime",
    winners: leadersOf(state),
    worths: state.owners.map((owner) => worthOf(state.box, owner)),
  });
}

export function recordStandings(
  { state, events }: Play,
  turnsPlayed: number,
): void {
  events.push({
    type: "standings",
    turnsPlayed,
    worths: state.owners.map((owner) => worthOf(state.box, owner)),
  });
}

/** Play passes clockwise, over those who have finished or must miss a turn. */
export function endTurn(play: Play): void {
  const { state } = play;
  state.mover = (state.mover + 1) % state.owners.length;
  if (isFullTime(state)) {
    endGame(play);
    return;
  }
  if (state.mover === state.first) recordStandings(play, state.turn);
  const owner = ownerAt(state, state.mover);
  if (hasFinished(state, owner)) {
    endTurn(play);
    return;
  }
  if (owner.missesTurn) {
    changeOwner(play, state.mover, { missesTurn: false });
    play.events.push({ type: "missedTurn", seat: state.mover });
    endTurn(play);
    return;
  }
  state.turn++;
  state.phase = { kind: "roll", auctioned: false };
}

/** A square that cannot be carried out does nothing. */
export function endTurnIdle(play: Play): void {
  const seat = play.state.mover;
  play.events.push({
    type: "nothingDoing",
    seat,
    square: ownerAt(play.state, seat).square,
  });
  endTurn(play);
}

function hasRunEveryLap(table: Tabletop, owner: Owner): boolean {
  return owner.laps >= table.laps;
}

/** Whether somebody has completed the last lap. */
export function isEnding(table: Tabletop): boolean {
  return table.owners.some((owner) => hasRunEveryLap(table, owner));
}

/** House rule: whoever has completed the last lap takes no more turns, and bids in no auction. */
export function hasFinished(table: Tabletop, owner: Owner): boolean {
  return table.box.rules.everybodyFinishes && hasRunEveryLap(table, owner);
}

/** Asked as the turn passes to `mover`. House rule: the game ends once everybody has finished. */
function isFullTime(table: Tabletop): boolean {
  return table.box.rules.everybodyFinishes
    ? table.owners.every((owner) => hasRunEveryLap(table, owner))
    : table.mover === table.first && isEnding(table);
}

/** Whether the next Starting Whistle is where the owner stops for good. */
export function stopsAtWhistle(table: Tabletop, owner: Owner): boolean {
  return hasFinished(table, { ...owner, laps: owner.laps + 1 });
}

/** Whoever the table is waiting for. */
export function awaitedSeats({ phase, mover }: Tabletop): readonly Seat[] {
  if (phase.kind === "over") return [];
  return phase.kind === "auction" ? phase.waiting : [mover];
}
