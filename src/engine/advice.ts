import type { Decision } from "./decision.ts";
import type { Game } from "./game.ts";
import type { Promised } from "./promises.ts";
import { quickRandom } from "./random.ts";
import type { Text } from "./text.ts";
import { type Walk, walkTo } from "./walk.ts";

export interface Advice extends Walk<unknown> {
  /** What the picks answer. It may be something optional that is best done first. */
  readonly decision: Decision;
  readonly why: Text;
}

/**
 * What a `normal` computer would do about the viewer's most pressing question, if they have one.
 * Asking again gets the same answer.
 */
export function adviceOn(
  { rules, computer }: Game,
  view: unknown,
  promises: readonly Promised[],
): Advice | null {
  const decisions = rules.decisions(view);
  const asked = decisions.find(({ urgency }) => urgency !== "optional");
  const random = quickRandom(1);
  const move =
    asked &&
    computer.choose(view, asked, { strength: "normal", random, promises });
  if (!asked || move === null) return null;
  const why = computer.explain?.(view, move) ?? "The computer would do this.";
  for (const decision of new Set([asked, ...decisions])) {
    const walk = walkTo(rules.steps(view, decision), move);
    if (walk) return { ...walk, decision, why };
  }
  return null;
}
