import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { AwaitedDecision } from "../../../engine/decision.ts";
import type { Plan } from "../../../engine/premove.ts";
import type { Text } from "../../../engine/text.ts";
import { everyWalk } from "../../../engine/walk.ts";
import { type Category, categoryName, categoryOf } from "../content/assets.ts";
import { isCrisis } from "../content/cards.ts";
import { POLICIES } from "../content/policies.ts";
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

/**
 * If the card that was to join the bid is a Crisis, the turn still goes on, or rivals would know
 * what was drawn: the other card is bid alone, or else the Crisis is invested in that Market.
 */
function actionAfterDraw(view: View, { action, bidsDrawn }: Premove): Move {
  const drawn = ownOf(view).hand.at(-1);
  if (action.type !== "buy" || !bidsDrawn || drawn === undefined) return action;
  if (!isCrisis(drawn))
    return { ...action, cards: [...action.cards, drawn].sort((a, b) => a - b) };
  return action.cards.length > 0
    ? action
    : { type: "invest", market: categoryOf(action.asset), card: drawn };
}

function moveFor(
  view: View,
  decision: AwaitedDecision,
  turn: Premove,
): Move | null {
  const isAction = kindOfDecision(decision) === "action";
  if (isAction && view.turn.drawn) return actionAfterDraw(view, turn);
  // Whatever the panel would offer, and would make without asking twice. A free card is always drawn.
  const offered = [...everyWalk(stepsOf(view, decision))]
    .filter(({ end }) => !end.confirm)
    .map(({ end }) => end.result);
  const withoutDraw = turn.bidsDrawn ? [] : [turn.action];
  const wanted = isAction
    ? [{ type: "draw" }, ...withoutDraw]
    : [turn.envelope];
  return (
    wanted.flatMap((move) =>
      offered.filter((other) => isDeepStrictEqual(move, other)),
    )[0] ?? null
  );
}

function basisOf(view: View, { action }: Premove): string {
  return JSON.stringify([
    ownOf(view).hand.toSorted((a, b) => a - b),
    view.policy,
    marketsOf(action).map((market) => marketAt(view, market)),
  ]);
}

const basisSchema = z.tuple([z.unknown(), z.unknown(), z.array(z.unknown())]);

function obstacleTo(view: View, turn: Premove, basis: string): Text | null {
  const [hand, policy, markets] = basisSchema.parse(JSON.parse(basis));
  const [handNow, policyNow, marketsNow] = basisSchema.parse(
    JSON.parse(basisOf(view, turn)),
  );
  const { action } = turn;
  const changed = marketsOf(action).find(
    (_, index) => !isDeepStrictEqual(markets[index], marketsNow[index]),
  );
  if (changed !== undefined)
    return `the cards or Assets in **${categoryName(changed)}** have changed`;
  if (policy !== policyNow)
    return `the policy is now **${view.policy ? POLICIES[view.policy].name : "none"}**`;
  if (!isDeepStrictEqual(hand, handNow)) return "your hand has changed";
  return action.type === "buy" && showsCrisis(view, categoryOf(action.asset))
    ? "there is a Crisis in that Market"
    : null;
}

export function readPlan(code: string): Plan<View, Move> {
  const turn = premoveSchema.parse(JSON.parse(code));
  return {
    aim: turn.action,
    basis: (view) => basisOf(view, turn),
    obstacle: (view, basis) => obstacleTo(view, turn, basis),
    move: (view, decision) => moveFor(view, decision, turn),
  };
}
