import type { Decision } from "../../../engine/decision.ts";
import type { Promised } from "../../../engine/pledges.ts";
import { everyWalk } from "../../../engine/walk.ts";
import type { Move } from "../moves.ts";
import { readPledge } from "../pledges/terms.ts";
import { stepsOf } from "../steps/index.ts";
import { ownOf, type View } from "../view.ts";
import type { Idea } from "./idea.ts";
import { mayPropose } from "./panic.ts";

function everyLegalMove(view: View, decision: Decision): Idea[] {
  return [...everyWalk(stepsOf(view, decision))]
    .map(({ end }) => ({ move: end.result, merit: 0 }))
    .filter(({ move }) => move.type !== "propose" || mayPropose(view));
}

/** The ideas that break the fewest promises or, if some break fewer still, other legal moves. */
export function honourable(
  view: View,
  decision: Decision,
  ideas: readonly Idea[],
  promises: readonly Promised[],
): readonly Idea[] {
  if (promises.length === 0) return ideas;
  const terms = promises.map(readPledge);

  const breaches = ({ move }: Idea): number =>
    terms.filter((term) => term.brokenBy(view, move)).length;
  const fewest = (among: readonly Idea[]): number =>
    Math.min(...among.map(breaches));

  let options = ideas;
  if (fewest(ideas) > 0) {
    const others = everyLegalMove(view, decision);
    if (fewest(others) < fewest(ideas)) options = others;
  }
  const least = fewest(options);
  return options.filter((idea) => breaches(idea) === least);
}

/** A change of stake, if the one already sealed goes against a promise made since. */
export function secondThought(
  view: View,
  promises: readonly Promised[],
): Move | null {
  const { stake } = ownOf(view);
  const breaks = (move: Move): boolean =>
    promises.some((promised) => readPledge(promised).brokenBy(view, move));
  const other: Move = {
    type: "stake",
    stake: stake === "keep" ? "raise" : "keep",
  };
  return stake !== null && breaks({ type: "stake", stake }) && !breaks(other)
    ? other
    : null;
}
