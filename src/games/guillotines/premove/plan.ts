import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { AwaitedDecision } from "../../../engine/decision.ts";
import type { Plan } from "../../../engine/premove.ts";
import { everyWalk } from "../../../engine/walk.ts";
import { type Category, categoryOf } from "../content/assets.ts";
import { isCrisis } from "../content/cards.ts";
import { kindOfDecision } from "../decisions.ts";
import { type Move, moveSchema } from "../moves.ts";
import { knownIn } from "../odds.ts";
import { marketAt } from "../rules/markets.ts";
import { stepsOf } from "../steps/index.ts";
import { ownOf, type View } from "../view.ts";

/** Stored as JSON, so a new field needs a default. */
const premoveSchema = z.object({
  action: moveSchema,
  /** The card that is drawn joins the bid. */
  bidsDrawn: z.boolean(),
  envelope: moveSchema,
});
export type Premove = z.infer<typeof premoveSchema>;

export function codeOf(turn: Premove): string {
  return JSON.stringify(turn);
}

function marketsOf(action: Move): readonly Category[] {
  if (action.type === "buy") return [categoryOf(action.asset)];
  if (action.type === "swap") return action.markets;
  return "market" in action ? [action.market] : [];
}

/** A Buy there comes with a warning, which its player must be present to read. */
export function showsCrisis(view: View, market: Category): boolean {
  return knownIn(marketAt(view, market)).some(isCrisis);
}

function actionIn(view: View, { action, bidsDrawn }: Premove): Move | null {
  if (action.type !== "buy" || !bidsDrawn) return action;
  const drawn = ownOf(view).hand.at(-1);
  if (!view.turn.drawn || drawn === undefined) return null;
  return { ...action, cards: [...action.cards, drawn].sort((a, b) => a - b) };
}

function moveFor(
  view: View,
  decision: AwaitedDecision,
  turn: Premove,
): Move | null {
  const { action, envelope } = turn;
  const kind = kindOfDecision(decision);
  if (
    kind === "action" &&
    action.type === "buy" &&
    showsCrisis(view, categoryOf(action.asset))
  )
    return null;
  // Whatever the panel would offer, and would make without asking twice. A free card is always drawn.
  const offered = [...everyWalk(stepsOf(view, decision))]
    .filter(({ end }) => !end.confirm)
    .map(({ end }) => end.result);
  const wanted =
    kind === "action" ? [{ type: "draw" }, actionIn(view, turn)] : [envelope];
  return (
    wanted
      .map((move) => offered.find((other) => isDeepStrictEqual(move, other)))
      .find((move) => move !== undefined) ?? null
  );
}

export function readPlan(code: string): Plan<View, Move> {
  const turn = premoveSchema.parse(JSON.parse(code));
  return {
    basis: (view) =>
      JSON.stringify([
        ownOf(view).hand.toSorted((a, b) => a - b),
        view.policy,
        marketsOf(turn.action).map((market) => marketAt(view, market)),
      ]),
    move: (view, decision) => moveFor(view, decision, turn),
  };
}
