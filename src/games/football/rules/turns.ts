import { hasFinished, isFullTime } from "./finishing.ts";
import { leadersOf, ownerAt, worthOf } from "./holdings.ts";
import { changeOwner, type Play } from "./play.ts";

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
