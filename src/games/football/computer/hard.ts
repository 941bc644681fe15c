import type { Random } from "../../../engine/random.ts";
import { required } from "../../../engine/result.ts";
import { search } from "../../../engine/search/search.ts";
import type { Seat } from "../../../engine/seat.ts";
import { awaitedSeats } from "../decisions.ts";
import { MILLION } from "../money.ts";
import type { Move } from "../moves.ts";
import { apply } from "../rules/apply.ts";
import { ownerAt } from "../rules/holdings.ts";
import type { Phase, State } from "../state.ts";
import { seatOf, type View, viewOf } from "../view.ts";
import { appraise } from "./appraisal.ts";
import { candidatesFor } from "./candidates.ts";
import { paydaysOf } from "./paydays.ts";
import { sampler } from "./sample.ts";
import { sensibleMove } from "./turn.ts";

/** About 0.2 s of them. */
export const PLAYOUTS = 800;

/** Choices that lead to dice or a draw. The others hide only bids, which far fewer playouts can cover. */
const PHASES_BEFORE_CHANCE: readonly Phase["kind"][] = [
  "double",
  "scout",
  "loan",
];
const SHARE_FOR_BIDS = 1 / 5;

/** How far final worths stray from their appraisals: a little at the end, and more for each lap to go. */
const ERROR_AT_THE_END = 15 * MILLION;
const ERROR_A_LAP = 25 * MILLION;

function chanceOfWinning(state: State, seat: Seat, error: number): number {
  const forecasts = state.owners.map((owner, each) =>
    appraise(state, owner, paydaysOf(state, each)),
  );
  const own = required(forecasts[seat], "forecast");
  return (
    1 /
    forecasts.reduce(
      (odds, forecast) => odds + Math.exp((forecast - own) / error),
      0,
    )
  );
}

function after(state: State, seat: Seat, move: Move, random: Random): State {
  const applied = apply(state, seat, move, random);
  if (!applied.ok)
    throw new Error(`A search made an illegal move: ${applied.reason}`);
  return applied.value.state;
}

/** Sensible play to the end of the turn. Later turns would add far more luck than knowledge. */
function playOutTurn(start: State, turn: number, random: Random): State {
  let state = start;
  for (
    let [seat] = awaitedSeats(state);
    seat !== undefined && state.turn === turn;
    [seat] = awaitedSeats(state)
  )
    state = after(state, seat, sensibleMove(viewOf(state, seat)), random);
  return state;
}

export function searchedMove(
  view: View,
  playouts: number,
  random: Random,
): Move {
  const seat = seatOf(view);
  const candidates = candidatesFor(view);
  if (candidates.length === 1) return required(candidates[0], "move");
  const error =
    ERROR_AT_THE_END +
    ERROR_A_LAP * Math.max(0, view.laps - ownerAt(view, seat).laps - 1);
  return search(
    {
      candidates,
      sample: sampler(view),
      playOut: (world, move, dice) =>
        chanceOfWinning(
          playOutTurn(after(world, seat, move, dice), view.turn, dice),
          seat,
          error,
        ),
    },
    PHASES_BEFORE_CHANCE.includes(view.phase.kind)
      ? playouts
      : playouts * SHARE_FOR_BIDS,
    random,
  );
}
