import type { Tabletop } from "../state.ts";
import { leadersOf, ownerAt, worthOf } from "./holdings.ts";
import { changeOwner, type Play } from "./play.ts";

export function isLastCircuit(table: Tabletop): boolean {
  return table.owners.some((owner) => owner.laps >= table.laps);
}

function endGame({ state, events }: Play): void {
  state.phase = { kind: "over" };
  state.offers = [];
  events.push({
    type: "fullTime",
    winners: leadersOf(state),
    worths: state.owners.map(worthOf),
  });
}

export function recordStandings(
  { state, events }: Play,
  turnsPlayed: number,
): void {
  events.push({
    type: "standings",
    turnsPlayed,
    worths: state.owners.map(worthOf),
  });
}

/** Play passes clockwise. House rule: it ends with the circuit in which the last lap is completed. */
export function endTurn(play: Play): void {
  const { state } = play;
  state.mover = (state.mover + 1) % state.owners.length;
  if (state.mover === state.first) {
    if (isLastCircuit(state)) {
      endGame(play);
      return;
    }
    recordStandings(play, state.turn);
  }
  if (ownerAt(state, state.mover).missesTurn) {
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
