import { awaitedAmong } from "../../../engine/decision.ts";
import type { Premoves } from "../../../engine/premove.ts";
import { decisionsOf, subjectOf } from "../decisions.ts";
import type { Move } from "../moves.ts";
import type { View } from "../view.ts";
import { readPlan } from "./plan.ts";
import { premoveStep } from "./steps.ts";

/** A cheating table has no queue: a turn played at once would leave no time to accuse. */
function mayPremove(view: View): boolean {
  return (
    view.own !== null &&
    !view.cheating &&
    view.phase.kind !== "over" &&
    awaitedAmong(decisionsOf(view)) === undefined
  );
}

export const queue: Premoves<View, Move> = {
  steps: (view) => (mayPremove(view) ? premoveStep(view) : null),
  read: readPlan,
  opensTurn: (view, decision) =>
    subjectOf(decision) === "action" && !view.turn.drawn,
};
