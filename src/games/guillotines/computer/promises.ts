import type { Decision } from "../../../engine/decision.ts";
import type { Promised } from "../../../engine/pledges.ts";
import { everyWalk } from "../../../engine/walk.ts";
import type { Move } from "../move.ts";
import { readPledge } from "../pledges/terms.ts";
import { firstStep } from "../steps/index.ts";
import { ownOf, type View } from "../view.ts";
import type { Idea } from "./idea.ts";

const LAST_RESORT = -100;

/** Whether the move leaves an envelope empty that must be raised. No term calls that a breach yet. */
function leavesNothingToRaise(view: View, move: Move): boolean {
  return (
    move.type === "envelope" &&
    ownOf(view).envelope.length + move.put.length === move.take.length
  );
}

/** The ideas that break the fewest promises, with any legal move that breaks fewer still. */
export function honourable(
  view: View,
  decision: Decision,
  ideas: readonly Idea[],
  promises: readonly Promised[],
): readonly Idea[] {
  if (promises.length === 0) return ideas;
  const terms = promises.map(readPledge);
  const mustRaise = promises.some(({ code }) => code === "raise");
  const breaches = ({ move }: Idea): number =>
    terms.filter((term) => term.brokenBy(view, move)).length +
    (mustRaise && leavesNothingToRaise(view, move) ? 0.5 : 0);
  const fewest = (among: readonly Idea[]): number =>
    Math.min(...among.map(breaches));

  const lastResorts = (): Idea[] =>
    [...everyWalk(firstStep(view, decision))].map(({ end }) => ({
      move: end.result,
      merit: LAST_RESORT,
    }));
  const all = fewest(ideas) === 0 ? ideas : [...ideas, ...lastResorts()];
  const least = fewest(all);
  return all.filter((idea) => breaches(idea) === least);
}
