import { refuse } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Asset } from "../content/assets.ts";
import type { MoveOf } from "../moves.ts";
import type { Win } from "../phase.ts";
import type { Common } from "../state.ts";
import { confiscate } from "./cheating.ts";
import { returnAssets } from "./ownership.ts";
import {
  ask,
  carryOn,
  endGame,
  NOT_NOW,
  type Play,
  type Ruling,
} from "./play.ts";
import { ownerOf, playerAt, type Standings } from "./standing.ts";
import { claimWin, winByFive, winByWealth } from "./victory.ts";

/** House rule: an accuser must have something to lose, either an Asset or their next turn. */
export function mayAccuse(table: Common & Standings, seat: Seat): boolean {
  const hasTurnToLose =
    table.box.cheating.missTurns && !table.missingTurn.includes(seat);
  return (
    table.cheating &&
    table.phase.kind === "action" &&
    (playerAt(table, seat).assets.length > 0 || hasTurnToLose) &&
    !table.turn.accusers.includes(seat)
  );
}

/** `disputed` is the win that was waiting. If it survives the penalty, it does not wait again. */
function resume(play: Play, disputed: Win | null): void {
  if (disputed === null) {
    carryOn(play, "action");
    return;
  }
  const { state } = play;
  const win =
    disputed.kind === "richest" ? winByWealth(state) : winByFive(state);
  if (win === null) carryOn(play);
  else if (win.winner === disputed.winner) endGame(play, win);
  else claimWin(play, win);
}

function forfeit(play: Play, seat: Seat, asset: Asset): void {
  play.events.push({ type: "returned", seat, asset, cause: "penalty" });
  returnAssets(play, [asset]);
}

/** 1.10. House rule: whoever has no Asset to return misses a turn. */
function penalise(
  play: Play,
  chooser: Seat,
  owner: Seat,
  disputed: Win | null,
): void {
  const { state } = play;
  const [first, second] = playerAt(state, owner).assets;
  if (second !== undefined) {
    ask(play, { kind: "penalty", chooser, owner, disputed });
    return;
  }
  if (first !== undefined) {
    forfeit(play, owner, first);
  } else if (state.box.cheating.missTurns) {
    state.missingTurn = [...state.missingTurn, owner];
    play.events.push({ type: "turnForfeited", seat: owner });
  }
  resume(play, disputed);
}

/** Turns out the sleeve of the accused, and says whether a card was there. */
function search(play: Play, seat: Seat, accused: Seat): boolean {
  const { state } = play;
  const card = playerAt(state, accused).sleeve;
  state.turn = { ...state.turn, accusers: [...state.turn.accusers, seat] };
  state.fidgets = state.fidgets.filter((other) => other !== accused);
  play.events.push({ type: "accused", seat, accused, card });
  if (card !== null) confiscate(play, accused, card);
  return card !== null;
}

export function accuse(
  play: Play,
  seat: Seat,
  { seat: accused }: MoveOf<"accuse">,
): Ruling {
  const { state } = play;
  if (!mayAccuse(state, seat))
    return refuse(
      "You may accuse once a turn, before its action, if you have something to lose.",
    );
  if (state.players[accused] === undefined || accused === seat)
    return refuse("Accuse one of your rivals.");
  if (search(play, seat, accused)) penalise(play, seat, accused, null);
  else penalise(play, accused, seat, null);
  return null;
}

/** House rule: an Asset is nothing to lose once the game is over, so a false accuser comes last. */
export function answerClaim(
  play: Play,
  seat: Seat,
  { accuse }: MoveOf<"answerClaim">,
): Ruling {
  const { phase } = play.state;
  if (phase.kind !== "claim" || !phase.undecided.includes(seat)) return NOT_NOW;
  const { win } = phase;
  if (accuse) {
    if (search(play, seat, win.winner)) penalise(play, seat, win.winner, win);
    else endGame(play, { ...win, falseAccuser: seat });
    return null;
  }
  play.events.push({ type: "winAllowed", seat });
  const undecided = phase.undecided.filter((other) => other !== seat);
  if (undecided.length > 0) ask(play, { ...phase, undecided });
  else endGame(play, win);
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
  resume(play, phase.disputed);
  return null;
}
