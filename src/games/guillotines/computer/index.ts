import type { Computer, Thinking } from "../../../engine/computer.ts";
import type { Decision } from "../../../engine/decision.ts";
import type { DecisionKind } from "../decisions.ts";
import { kindOfDecision } from "../decisions.ts";
import type { Event } from "../events.ts";
import type { Move } from "../moves.ts";
import type { View } from "../view.ts";
import { ownOf } from "../view.ts";
import { stakeIdeas } from "./bribes.ts";
import { accusationIdeas, palmIdeas, sleeveIdeas } from "./cheating.ts";
import { dealing } from "./dealing.ts";
import { PLAYOUTS, searchedMove } from "./hard.ts";
import type { Idea } from "./idea.ts";
import { bestMove, misjudged } from "./idea.ts";
import { ideasFor } from "./ideas.ts";
import {
  priceOfBreaking,
  promisedStake,
  sidesTaken,
  weighingPromises,
} from "./promises.ts";
import { explain } from "./reasons.ts";
import type { StyledView } from "./style.ts";
import { BEGINNER, NORMAL, RADICAL, type Style } from "./style.ts";

const CHEATING: Partial<Record<DecisionKind, (view: StyledView) => Idea[]>> = {
  palm: palmIdeas,
  sleeve: sleeveIdeas,
  accuse: accusationIdeas,
};

/** It neither cheats nor accuses in the name of somebody whose seat it minds. */
function cheatingMove(
  view: StyledView,
  kind: DecisionKind,
  { temper, promises }: Thinking,
): Move | null {
  if (!temper || (kind === "palm" && !temper.cheats)) return null;
  const ideas = (CHEATING[kind]?.(view) ?? []).filter(
    ({ move, merit }) => merit > priceOfBreaking(view, move, promises),
  );
  return ideas.length > 0 ? bestMove(ideas) : null;
}

/** A deal may have been struck since it sealed its stake. */
function secondThought(
  view: StyledView,
  decision: Decision,
  { promises }: Thinking,
): Move | null {
  if (promisedStake(view, promises) === null) return null;
  const move = bestMove(
    weighingPromises(view, decision, stakeIdeas(view), promises),
  );
  return move.type === "stake" && move.stake !== ownOf(view).stake
    ? move
    : null;
}

function styleFor(
  usual: Style,
  { strength, temper, promises }: Thinking,
): Style {
  return {
    ...usual,
    ...(strength === "easy" && BEGINNER),
    ...(temper?.radical && RADICAL),
    ...(temper && sidesTaken(promises)),
  };
}

function choose(
  view: View,
  decision: Decision,
  thinking: Thinking,
  usual: Style,
): Move | null {
  const kind = kindOfDecision(decision);
  if (kind === "answerLevel") return { type: "answerLevel", agree: true };
  // A person may hold for talks and then leave the seat to the computer.
  if (kind === "talks") return { type: "endTalks" };
  const isWeighed = kind === "panic" || kind === "rethink" || kind in CHEATING;
  if (decision.urgency === "optional" && !isWeighed) return null;

  const style = styleFor(usual, thinking);
  if (kind === "rethink")
    return secondThought({ ...view, style }, decision, thinking);
  if (kind in CHEATING) return cheatingMove({ ...view, style }, kind, thinking);
  const all = ideasFor(view, style);
  if (all.length === 0) return null;
  const ideas = weighingPromises(view, decision, all, thinking.promises);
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
    dealing,
  };
}

export const computer = computerWith(NORMAL);
