import type { Computer, Thinking } from "../../../engine/computer.ts";
import type { Decision } from "../../../engine/decision.ts";
import { kindOfDecision } from "../decisions.ts";
import type { Event } from "../events.ts";
import type { Move } from "../moves.ts";
import type { View } from "../view.ts";
import { PLAYOUTS, searchedMove } from "./hard.ts";
import { bestMove, misjudged } from "./idea.ts";
import { ideasFor } from "./ideas.ts";
import { keepingPromises, promisedStake } from "./promises.ts";
import { explain } from "./reasons.ts";
import { NORMAL, type Style } from "./style.ts";

function choose(
  view: View,
  decision: Decision,
  thinking: Thinking,
  style: Style,
): Move | null {
  const kind = kindOfDecision(decision);
  if (kind === "answerLevel") return { type: "answerLevel", agree: true };
  // A person may hold for talks and then leave the seat to the computer.
  if (kind === "talks") return { type: "endTalks" };
  if (kind === "rethink") return promisedStake(view, thinking.promises);
  if (decision.urgency === "optional" && kind !== "panic") return null;

  const all = ideasFor(view, style);
  if (all.length === 0) return null;
  const ideas = keepingPromises(view, decision, all, thinking.promises);
  const { strength, random, playouts = PLAYOUTS } = thinking;
  if (strength === "hard") return searchedMove(view, ideas, playouts, random);
  return bestMove(strength === "easy" ? misjudged(ideas, random) : ideas);
}

/** The benchmarks try other styles. */
export function computerWith(style: Style): Computer<View, Move, Event> {
  return {
    choose: (view, decision, thinking) =>
      choose(view, decision, thinking, style),
    explain,
  };
}

export const computer = computerWith(NORMAL);
