import { required } from "../../../engine/result.ts";
import type { Task } from "../phase.ts";
import { beginBribe } from "./bribe.ts";
import { watchForFidget } from "./cheating.ts";
import { beginDraft } from "./draft.ts";
import { discardsDue, imposeDuties } from "./duties.ts";
import { beginEnvelopeStep } from "./envelope.ts";
import { levelUpIfAgreed } from "./level-up.ts";
import { beginPanic } from "./panic.ts";
import { ask, carryOn, type Play } from "./play.ts";
import { speculate } from "./roles.ts";
import { endRound, isRoundOver, lastRoundOf } from "./round.ts";
import { playerAt, poorestFirst, poorestSeat } from "./standing.ts";
import { beginTurn } from "./turns.ts";
import { claimWin, winByWealth } from "./victory.ts";

function endTurn(play: Play): void {
  const { state } = play;
  watchForFidget(play, state.turn.seat);
  if (!isRoundOver(state)) {
    levelUpIfAgreed(play);
    beginTurn(play, (state.turn.seat + 1) % state.players.length);
  } else if (state.round === lastRoundOf(state)) {
    claimWin(play, winByWealth(state));
  } else {
    carryOn(play, "bribe", "reshuffle", "drafts", "poorestStarts");
  }
}

/** 1.11 */
function poorestStarts(play: Play): void {
  const seat = poorestSeat(play.state);
  levelUpIfAgreed(play);
  play.events.push({ type: "roundBegan", round: play.state.round, seat });
  if (play.state.round === lastRoundOf(play.state))
    play.events.push({ type: "lastRoundBegan" });
  beginTurn(play, seat);
}

function draftRoles(play: Play): void {
  const { state } = play;
  beginDraft(
    play,
    poorestFirst(state).filter((seat) => playerAt(state, seat).role === null),
  );
}

const TASKS: Readonly<Record<Task, (play: Play) => void>> = {
  firstTurn: (play) => beginTurn(play, play.state.turn.seat),
  action: (play) => ask(play, { kind: "action" }),
  speculator: speculate,
  discard: (play) => imposeDuties(play, discardsDue(play.state)),
  envelope: beginEnvelopeStep,
  panic: beginPanic,
  bribe: beginBribe,
  endTurn,
  reshuffle: endRound,
  drafts: draftRoles,
  poorestStarts,
};

/** Does all that needs no decision, until somebody has one to make or the game is over. */
export function workThroughAgenda(play: Play): void {
  const { state } = play;
  while (!play.waiting) {
    const task = required(state.agenda[0], "task");
    state.agenda = state.agenda.slice(1);
    TASKS[task](play);
  }
}
