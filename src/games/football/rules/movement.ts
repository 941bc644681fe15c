import { rollDie } from "../../../engine/random.ts";
import { BOARD } from "../content/board.ts";
import { collect } from "./bank.ts";
import { ownerAt } from "./holdings.ts";
import { whistlePayout } from "./payouts.ts";
import { changeOwner, type Play } from "./play.ts";
import { land } from "./squares.ts";
import { isLastCircuit } from "./turns.ts";

function passWhistle(play: Play): void {
  const { state, events } = play;
  const seat = state.mover;
  const owner = ownerAt(state, seat);
  const lap = owner.laps + 1;
  const amount = whistlePayout(owner);
  const firstHome = lap === state.laps && !isLastCircuit(state);
  changeOwner(play, seat, { laps: lap });
  collect(play, seat, amount, "teamPayouts");
  events.push({ type: "lapped", seat, lap, amount });
  if (firstHome) events.push({ type: "lastCircuit", seat });
}

/** The Whistle pays as it is passed, even if a double then lets the mover ignore the square. */
export function roll(play: Play): void {
  const { state } = play;
  const seat = state.mover;
  const dice = [rollDie(play.random), rollDie(play.random)] as const;
  const reached = ownerAt(state, seat).square + dice[0] + dice[1];
  const square = reached % BOARD.length;
  state.dice = dice;
  changeOwner(play, seat, { square });
  play.events.push({ type: "rolled", seat, dice, square });
  if (reached >= BOARD.length) passWhistle(play);
  if (dice[0] === dice[1]) state.phase = { kind: "double" };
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
