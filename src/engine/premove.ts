import type { AwaitedDecision } from "./decision.ts";
import type { Step } from "./steps.ts";
import type { Text } from "./text.ts";

/** A whole turn, chosen in advance. It sees only its owner's view. */
export interface Plan<View, Move> {
  /** Its main move, as far as that is known, so that promises can be checked before the turn begins. */
  readonly aim: Move;
  /** What the plan rests on. It is stored when the plan is made. */
  basis(view: View): string;
  /**
   * Asked as the turn opens: why the plan is not to be played, if its basis has changed or it would
   * need a warning. The cause follows "dropped, because".
   */
  obstacle(view: View, basis: string): Text | null;
  /**
   * The move for each decision of that turn. With `null` the player is pinged as usual. Rivals see
   * where a turn stops, so once it has begun that must not depend on a secret.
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
