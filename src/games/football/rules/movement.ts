import { rollDie } from "../../../engine/random.ts";
import type { Owner, Tabletop } from "../state.ts";
import { collect } from "./bank.ts";
import { ownerAt } from "./holdings.ts";
import { whistlePayout } from "./payouts.ts";
import { changeOwner, type Play } from "./play.ts";
import { land } from "./squares.ts";
import { endTurn, hasFinished, isEnding, stopsAtWhistle } from "./turns.ts";

function passWhistle(play: Play): void {
  const { state, events } = play;
  const seat = state.mover;
  const owner = ownerAt(state, seat);
  const lap = owner.laps + 1;
  const amount = whistlePayout(state.box, owner);
  const firstHome = lap === state.laps && !isEnding(state);
  changeOwner(play, seat, { laps: lap });
  collect(play, seat, amount, "teamPayouts");
  events.push({ type: "lapped", seat, lap, amount });
  if (stopsAtWhistle(state, owner)) events.push({ type: "finished", seat });
  else if (firstHome) events.push({ type: "lastCircuit", seat });
}

/** Where a roll takes the owner. House rule: the last lap ends on the Starting Whistle. */
export function squareAfter(
  table: Tabletop,
  owner: Owner,
  roll: number,
): number {
  const reached = owner.square + roll;
  if (reached < table.box.board.length) return reached;
  return stopsAtWhistle(table, owner) ? 0 : reached - table.box.board.length;
}

/** The Whistle pays as it is passed, even if a double then lets the mover ignore the square. */
export function roll(play: Play): void {
  const { state } = play;
  const seat = state.mover;
  const owner = ownerAt(state, seat);
  const dice = [rollDie(play.random), rollDie(play.random)] as const;
  const square = squareAfter(state, owner, dice[0] + dice[1]);
  state.dice = dice;
  changeOwner(play, seat, { square, rolledOn: state.turn });
  play.events.push({ type: "rolled", seat, dice, square });
  if (square < owner.square) passWhistle(play);
  if (hasFinished(state, ownerAt(state, seat))) endTurn(play);
  else if (dice[0] === dice[1]) state.phase = { kind: "double" };
  else land(play);
}

export function stay(play: Play): void {
  const seat = play.state.mover;
  play.events.push({
    type: "stayed",
    seat,
    square: ownerAt(play.state, seat).square,
  });
  land(play);
}
