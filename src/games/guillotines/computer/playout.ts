import type { Random } from "../../../engine/random.ts";
import { required } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Move } from "../moves.ts";
import { apply } from "../rules/apply.ts";
import { talksHolder } from "../rules/bribe.ts";
import { isAwaitedInPanic } from "../rules/panic.ts";
import type { State } from "../state.ts";
import { viewOf } from "../view.ts";
import { bestMove, type Idea } from "./idea.ts";
import { ideasFor } from "./ideas.ts";

/** One of those whom the table waits for, found without making every seat's view. */
export function awaitedSeat(state: State): Seat | undefined {
  const { phase } = state;
  switch (phase.kind) {
    case "action":
    case "gamed":
    case "envelope":
      return state.turn.seat;
    case "scamArtist":
      return phase.victim;
    case "penalty":
      return phase.chooser;
    case "dig":
    case "policy":
      return phase.seat;
    case "duties":
      return phase.duties[0]?.seat;
    case "draft":
      return phase.seats[0];
    case "claim":
    case "bribe":
      return phase.undecided[0];
    case "panic":
      return state.players.findIndex(({ role, revealed }, seat) =>
        isAwaitedInPanic(state, phase, seat, role !== null && !revealed),
      );
    case "over":
      return undefined;
  }
}

export function after(
  state: State,
  seat: Seat,
  move: Move,
  random: Random,
): State {
  const applied = apply(state, seat, move, random);
  if (!applied.ok)
    throw new Error(`${JSON.stringify(move)} was refused: ${applied.reason}`);
  return applied.value.state;
}

/** The position after whoever is awaited has made the move that `normal` would. */
export function advance(
  state: State,
  random: Random,
  choose: (ideas: readonly Idea[]) => Move = bestMove,
): State {
  const holder = state.phase.kind === "bribe" ? talksHolder(state) : null;
  if (holder !== null)
    return after(state, holder, { type: "endTalks" }, random);
  const seat = required(awaitedSeat(state), "awaited seat");
  return after(state, seat, choose(ideasFor(viewOf(state, seat))), random);
}
