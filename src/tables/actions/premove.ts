import type { AwaitedDecision } from "../../engine/decision.ts";
import type { Plan } from "../../engine/premove.ts";
import { ok, type Result, refuse, required } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { finish, type Picks, type Step } from "../../engine/steps.ts";
import type { Text } from "../../engine/text.ts";
import type { Change } from "../model/change.ts";
import { warningsFor } from "../model/deal-words.ts";
import { holdsUpPlay, offersTo } from "../model/promises.ts";
import { decisionsOf } from "../model/questions.ts";
import { type LoadedTable, playerIn, viewOf } from "../model/seats.ts";
import type { Player, Table } from "../model/table.ts";
import { applyMove } from "./moves.ts";

/** The way to choose the seat's next turn in advance, if it may now. */
export function premoveSteps(
  loaded: LoadedTable,
  seat: Seat,
): Result<Step<string>> {
  const { table, game } = loaded;
  const waiting =
    table.status === "playing" && playerIn(table, seat).computer === null;
  const steps = waiting && game.premoves?.steps(viewOf(loaded, seat));
  return steps
    ? ok(steps)
    : refuse("No move can be queued now. /play shows what you can do.");
}

function planOf({ game }: LoadedTable, code: string): Plan<unknown, unknown> {
  return required(game.premoves, "queue").read(code);
}

/** Returns the move's label. */
export function setPremove(
  change: Change,
  seat: Seat,
  picks: Picks,
): Result<Text> {
  const steps = premoveSteps(change, seat);
  const chosen = steps.ok ? finish(steps.value, picks) : steps;
  if (!chosen.ok) return chosen;
  const { result: code, label } = chosen.value;
  const basis = planOf(change, code).basis(viewOf(change, seat));
  playerIn(change.table, seat).queued = {
    code,
    label,
    basis,
    sitting: null,
    told: false,
  };
  return ok(label);
}

export function cancelPremove(change: Change, seat: Seat): void {
  playerIn(change.table, seat).queued = null;
}

/** The label of the move that waits for the seat's next turn. */
export function premoveLabel(table: Table, seat: Seat): Text | undefined {
  const { queued } = playerIn(table, seat);
  return queued?.sitting === null ? queued.label : undefined;
}

function hasOfferToAnswer(change: Change, seat: Seat): boolean {
  return (
    offersTo(change.table, seat).some((deal) =>
      holdsUpPlay(change.table, deal),
    ) || decisionsOf(change, seat).some(({ urgency }) => urgency === "offered")
  );
}

const BREAKS_PROMISE = "it would break a promise of yours";

/** Makes the plan's move for this decision. Returns why not, or `null` if it was made. */
function attempt(
  change: Change,
  seat: Seat,
  decision: AwaitedDecision,
  { code, basis, sitting }: NonNullable<Player["queued"]>,
): Text | null {
  const plan = planOf(change, code);
  const view = viewOf(change, seat);
  if (sitting === null) {
    if (hasOfferToAnswer(change, seat))
      return "an offer is waiting for your answer";
    const obstacle = plan.obstacle(view, basis);
    if (obstacle) return obstacle;
    if (warningsFor(change, seat, plan.aim).length > 0) return BREAKS_PROMISE;
  }
  const move = plan.move(view, decision);
  if (move !== null && warningsFor(change, seat, move).length > 0)
    return BREAKS_PROMISE;
  const isMade =
    move !== null && applyMove(change, { seat, move, source: "order" }).ok;
  return isMade ? null : "the rules no longer allow it";
}

/** Answers a decision of the seat's premove. False if they must be asked after all. */
export function playPremove(
  change: Change,
  seat: Seat,
  decision: AwaitedDecision,
): boolean {
  const { queued } = playerIn(change.table, seat);
  if (!queued) return false;
  const view = viewOf(change, seat);
  const opens = queued.sitting === null;
  const applies = opens
    ? change.game.premoves?.opensTurn(view, decision)
    : decision.decisionGroup === queued.sitting;
  if (!applies) return false;

  const dropped = attempt(change, seat, decision, queued);
  const played = dropped === null;
  if (played) queued.sitting = decision.decisionGroup;
  else cancelPremove(change, seat);
  // A move that leaves its question open, as drawing a card does, is not yet the one that was queued.
  const isUnfinished =
    played && decisionsOf(change, seat).some(({ key }) => key === decision.key);
  if (!queued.told && !isUnfinished) {
    queued.told = true;
    change.emit({ type: "premoveDue", seat, label: queued.label, dropped });
  }
  return played;
}
