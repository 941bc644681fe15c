import { required } from "../../../engine/result.ts";
import { type Outcome, placesBy } from "../../../engine/rules.ts";
import type { Seat } from "../../../engine/seat.ts";
import { clockwiseFrom } from "../../../engine/seat.ts";
import { ASSETS_TO_WIN } from "../content/billionaires.ts";
import type { Ending, Win } from "../phase.ts";
import type { Common, State } from "../state.ts";
import { watchForFidget } from "./cheating.ts";
import { ask, endGame, type Play } from "./play.ts";
import type { Standings } from "./standing.ts";
import { playerAt, poorestFirst, progress } from "./standing.ts";
import { compareWealth, wealthOf } from "./wealth.ts";

/** House rule: five Assets win at once, on anyone's turn, and the player on turn wins a dead heat. */
export function winByFive(state: State): Win | null {
  const winner = clockwiseFrom(state.turn.seat, state.players.length).find(
    (seat) => progress(state.box, playerAt(state, seat)) === ASSETS_TO_WIN,
  );
  return winner === undefined ? null : { kind: "victory", winner };
}

/**
 * House rule, for the end of a quick game: the greatest wealth, and among equals
 * whoever would be the last to count as the Poorest.
 */
export function winByWealth(state: State): Win {
  const wealth = (seat: Seat): number[] =>
    wealthOf(state.box, playerAt(state, seat));
  const ranked = poorestFirst(state).sort((a, b) =>
    compareWealth(wealth(a), wealth(b)),
  );
  return { kind: "richest", winner: required(ranked.at(-1), "richest") };
}

/** House rule: at a cheating table every win waits for accusations, whether or not anybody palmed. */
export function claimWin(play: Play, win: Win): void {
  const { state } = play;
  if (!state.cheating || !state.box.cheating.winsWait) {
    endGame(play, win);
    return;
  }
  const undecided = [...state.players.keys()].filter(
    (seat) => seat !== win.winner,
  );
  play.events.push({ type: "winClaimed", seat: win.winner });
  watchForFidget(play, win.winner);
  ask(play, { kind: "claim", win, undecided });
}

/** Comes last in a move, once the agenda says how play goes on if the winner is caught cheating. */
export function checkVictory(play: Play): void {
  const win = winByFive(play.state);
  if (win !== null) claimWin(play, win);
}

export function winnerOf(ending: Ending): Seat | null {
  return ending.kind === "revolution" ? ending.survivor : ending.winner;
}

/** By the Assets that each has towards their goal. */
export function standingsOf({ box, players }: Standings): number[] {
  return placesBy(players.map((player) => progress(box, player)));
}

/** After a win the others are placed by their progress. The guillotine makes all its victims equal. */
export function outcomeOf({
  box,
  phase,
  players,
}: Common & Standings): Outcome | null {
  if (phase.kind !== "over") return null;
  const { ending } = phase;
  const winner = winnerOf(ending);
  const scores = players.map((player, seat) => {
    if (seat === winner) return Number.POSITIVE_INFINITY;
    if (ending.kind === "revolution") return 0;
    return seat === ending.falseAccuser ? -1 : progress(box, player);
  });
  const culprit = ending.kind === "revolution" ? ending.causedBy : null;
  return {
    winners: winner === null ? [] : [winner],
    places: placesBy(scores),
    tallies: {
      revolutions: players.map((_, seat) => Number(seat === culprit)),
    },
  };
}
