import type { Computer, Thinking } from "../../../engine/computer.ts";
import type { Decision } from "../../../engine/decision.ts";
import type { Random } from "../../../engine/random.ts";
import { subjectOf } from "../decisions.ts";
import type { Move } from "../move.ts";
import type { View } from "../view.ts";
import { bestMove, type Idea } from "./idea.ts";
import { ideasFor } from "./ideas.ts";
import { honourable } from "./promises.ts";

/** How far `easy` can misjudge a move's merit. */
const MUDDLE = 0.8;

function muddled(ideas: readonly Idea[], random: Random): Idea[] {
  return ideas.map(({ move, merit }) => ({
    move,
    merit: merit + (MUDDLE * random.below(100)) / 100,
  }));
}

function choose(
  view: View,
  decision: Decision,
  thinking: Thinking,
): Move | null {
  const subject = subjectOf(decision);
  if (subject === "answerLevel") return { type: "answerLevel", agree: true };
  // A person may hold for talks and then leave the seat to the computer.
  if (subject === "talks") return { type: "endTalks" };
  if (decision.urgency === "optional" && subject !== "panic") return null;

  const all = ideasFor(view);
  if (all.length === 0) return null;
  const ideas = honourable(view, decision, all, thinking.promises);
  return bestMove(
    thinking.strength === "easy" ? muddled(ideas, thinking.random) : ideas,
  );
}

export const computer: Computer<View, Move> = { choose };
