import type { Logger } from "pino";
import type { Thinker } from "../../engine/computer.ts";
import type { Decision } from "../../engine/decision.ts";
import type { Seat } from "../../engine/seat.ts";
import { applyFallback, applyMove } from "../actions/moves.ts";
import { followOrder, isSuspended } from "../actions/orders.ts";
import { playQueuedMove } from "../actions/queued-move.ts";
import type { Change } from "../model/change.ts";
import type { TableEvent } from "../model/events.ts";
import { promisesOf } from "../model/promises.ts";
import { decisionsOf } from "../model/questions.ts";
import { playerIn, viewOf } from "../model/seats.ts";

export interface Automation {
  readonly thinker: Thinker;
  readonly logger: Logger;
  /** Whether there is time for a long search: not while a person waits for their reply. */
  readonly maySearch: boolean;
}

/** A table of nothing but orders could play for ever, so long runs are saved in parts. */
const MOST_MOVES_AT_ONCE = 40;

async function computerMove(
  change: Change,
  seat: Seat,
  decision: Decision,
  { thinker, logger }: Automation,
): Promise<boolean> {
  const { table, game } = change;
  const strength = playerIn(table, seat).computer ?? "normal";
  const thinking = { strength, promises: promisesOf(table, seat) };
  const move = await thinker
    .choose(game, viewOf(change, seat), decision, thinking)
    .catch((error) => {
      logger.error({ err: error, table: table.id }, "A computer player failed");
      return null;
    });
  const applied =
    move === null
      ? null
      : applyMove(change, { seat, move, source: "computer" });
  if (applied?.ok) return true;
  if (decision.urgency !== "awaited") return false;
  logger.warn({ table: table.id }, "A computer player found no legal move");
  applyFallback(change, seat, decision);
  return true;
}

/** What makes a computer consider its optional moves. Anything secret would be betrayed by its reaction. */
function promptsComputer(event: TableEvent, seat: Seat): boolean {
  if (event.type === "moveMade") return event.shown.length > 0;
  if (event.type === "moveUndone") return !event.secret;
  if (event.type === "offerAnswered")
    return event.accepted && event.seat === seat;
  return ["gameStarted", "seatTaken", "seatMinded", "resumed"].includes(
    event.type,
  );
}

/** `later`: a move is due that needs more time than there is. */
type Progress = "moved" | "searched" | "later" | "none";

async function progressOn(
  change: Change,
  seat: Seat,
  decision: Decision,
  automation: Automation,
): Promise<Progress> {
  const { table, events } = change;
  const { computer } = playerIn(table, seat);
  if (computer === null) {
    if (decision.urgency !== "awaited") return "none";
    if (playQueuedMove(change, seat, decision)) return "moved";
    const due = !isSuspended(change, seat, decision);
    return due && followOrder(change, seat, decision) ? "moved" : "none";
  }
  const optional = decision.urgency === "optional";
  const prompted =
    table.thinking || events.some((event) => promptsComputer(event, seat));
  const searches = computer === "hard" && !optional;
  if (optional && !prompted) return "none";
  if (searches && !automation.maySearch) return "later";
  if (!(await computerMove(change, seat, decision, automation))) return "none";
  return searches ? "searched" : "moved";
}

/** Makes one move for an order, a queued turn or a computer. */
async function moveOnce(
  change: Change,
  automation: Automation,
): Promise<Progress> {
  let progress: Progress = "none";
  for (const [
    seat,
    { computer, orders, queued },
  ] of change.table.players.entries()) {
    if (computer === null && !queued && Object.keys(orders).length === 0)
      continue;
    // What is optional comes first, as a Role is revealed before the action.
    for (const decision of decisionsOf(change, seat).toReversed()) {
      const made = await progressOn(change, seat, decision, automation);
      if (made === "moved" || made === "searched") return made;
      if (made === "later") progress = made;
    }
  }
  return progress;
}

/**
 * Plays for standing orders and computers until only people are awaited. It stops after a search,
 * so that people's clicks can get in between.
 */
export async function playAutomatically(
  change: Change,
  automation: Automation,
): Promise<void> {
  const { table } = change;
  let progress: Progress = table.pause ? "none" : "moved";
  for (
    let moves = 0;
    progress === "moved" && moves < MOST_MOVES_AT_ONCE;
    moves++
  ) {
    progress = await moveOnce(change, automation);
  }
  table.thinking = table.status === "playing" && progress !== "none";
}
