import type { AwaitedDecision } from "./decision.ts";
import type { Step } from "./steps.ts";

/** A whole turn, chosen in advance. It sees only its owner's view. */
export interface Plan<View, Move> {
  /**
   * What the plan rests on. It is played only if this is the same when the turn opens as it was
   * when the plan was made.
   */
  basis(view: View): string;
  /**
   * The move for each decision of that turn's sitting. `null` if the plan has none, or it would be
   * illegal or need a warning: the plan is then dropped, and the player is called as usual.
   */
  move(view: View, decision: AwaitedDecision): Move | null;
}

/** Choosing the next turn while waiting for it. */
export interface Premoves<View, Move> {
  /** Builds the code of a plan. `null` when none may be made, as on the viewer's own turn. */
  steps(view: View): Step<string> | null;
  /** A code is stored, as picks would mean something else by the time that the turn comes. */
  read(code: string): Plan<View, Move>;
  /** Whether this is the first decision of the viewer's turn. Others leave a plan waiting. */
  opensTurn(view: View, decision: AwaitedDecision): boolean;
}
