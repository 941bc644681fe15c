import type { Random } from "../../../engine/random.ts";
import { stateAfter } from "../../../engine/rules.ts";
import { search } from "../../../engine/search.ts";
import { categoryOf } from "../content/assets.ts";
import type { Move } from "../moves.ts";
import { apply } from "../rules/apply.ts";
import type { State } from "../state.ts";
import { ownOf, type View } from "../view.ts";
import { bestMove, type Idea } from "./idea.ts";
import { advance } from "./playout.ts";
import { sampler } from "./sample.ts";
import { chanceToWin } from "./win-chance.ts";

/** About 0.2 s for a full shortlist whose best move is hard to tell. */
export const PLAYOUTS = 1200;
const CAUTION = 1;
/** As a chance of winning. */
const TOLERANCE = 0.01;
const SHORTLIST = 14;

function kindOf(move: Move): string {
  if (move.type === "buy") return `buy ${categoryOf(move.asset)}`;
  return move.type === "policy" ? move.policy : move.type;
}

/** The best of every kind, however poor it looks by rule of thumb, and then the best of the rest. */
function shortlist(ideas: readonly Idea[]): Move[] {
  const ranked = ideas
    .toSorted((one, other) => other.merit - one.merit)
    .map(({ move }) => move);
  const kinds = ranked.map(kindOf);
  const isBestOfKind = (move: Move, at: number): boolean =>
    kinds.indexOf(kindOf(move)) === at;
  return [
    ...ranked.filter(isBestOfKind),
    ...ranked.filter((move, at) => !isBestOfKind(move, at)),
  ].slice(0, SHORTLIST);
}

/**
 * Tries the most promising ideas in sampled deals, plays on as `normal` would until
 * the next turn begins, and judges the position there.
 */
export function searchedMove(
  view: View,
  ideas: readonly Idea[],
  playouts: number,
  random: Random,
): Move {
  const { seat } = ownOf(view);

  const candidates = shortlist(ideas);
  if (candidates.length === 1) return bestMove(ideas);
  const playOut = (world: State, move: Move, dice: Random): number => {
    let state = stateAfter(apply(world, seat, move, dice));
    while (
      state.turn.number === view.turn.number &&
      state.phase.kind !== "over"
    )
      state = advance(state, dice);
    return chanceToWin(state, seat);
  };
  // A choice between a few moves is as well settled with a share of the budget.
  const budget = Math.ceil((playouts * candidates.length) / SHORTLIST);
  return search(
    {
      candidates,
      sample: sampler(view),
      playOut,
      caution: CAUTION,
      tolerance: TOLERANCE,
    },
    budget,
    random,
  );
}
