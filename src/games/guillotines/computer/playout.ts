import type { Random } from "../../../engine/random.ts";
import { required } from "../../../engine/result.ts";
import { stateAfter } from "../../../engine/rules.ts";
import { awaitedSeats } from "../decisions.ts";
import type { Move } from "../moves.ts";
import { apply } from "../rules/apply.ts";
import { talksHolder } from "../rules/bribe.ts";
import type { State } from "../state.ts";
import { viewOf } from "../view.ts";
import { bestMove, type Idea } from "./idea.ts";
import { ideasFor } from "./ideas.ts";

/** The position after whoever is awaited has made the move that `normal` would. */
export function advance(
  state: State,
  random: Random,
  choose: (ideas: readonly Idea[]) => Move = bestMove,
): State {
  const seat = required(awaitedSeats(state)[0], "awaited seat");
  if (state.phase.kind === "bribe" && talksHolder(state) === seat)
    return stateAfter(apply(state, seat, { type: "endTalks" }, random));
  return stateAfter(
    apply(state, seat, choose(ideasFor(viewOf(state, seat))), random),
  );
}
