import type { Logger } from "pino";
import type { Strength, Thinker } from "../../engine/computer.ts";
import type { Decision } from "../../engine/decision.ts";
import { randomFor, SEEDS } from "../../engine/random.ts";
import type { Seat } from "../../engine/seat.ts";
import { applyFallback, applyMove, seatsBoundBy } from "../actions/moves.ts";
import { followOrder, isSuspended } from "../actions/orders.ts";
import { playPremove } from "../actions/premove.ts";
import type { Change } from "../model/change.ts";
import type { TableEvent } from "../model/events.ts";
import { motivesOf } from "../model/obligations.ts";
import { awaitedOf, decisionsOf } from "../model/questions.ts";
import {
  gameInPlay,
  type LoadedTable,
  playerIn,
  viewOf,
} from "../model/seats.ts";
import type { Table } from "../model/table.ts";

export interface Automation {
  readonly thinker: Thinker;
  readonly logger: Logger;
  /** The result of a search that was made before the change began. */
  readonly searched?: Searched | undefined;
}

/** `of` is all that the search was given, so that its move is not played in another position. */
export interface Searched {
  readonly of: string;
  readonly move: unknown;
}

/** A table of nothing but orders could play for ever, so long runs are saved in parts. */
const MOST_MOVES_AT_ONCE = 40;

/** Only a `hard` computer searches, and only for a decision that the table is waiting for. */
function needsSearch(table: Table, seat: Seat, { urgency }: Decision): boolean {
  return playerIn(table, seat).computer === "hard" && urgency === "awaited";
}

function searchKey(loaded: LoadedTable, seat: Seat): string {
  return JSON.stringify([seat, viewOf(loaded, seat), motivesOf(loaded, seat)]);
}

function think(
  loaded: LoadedTable,
  seat: Seat,
  decision: Decision,
  strength: Strength,
  { thinker, logger }: Automation,
): Promise<unknown> {
  const { table, game } = loaded;
  const { position } = gameInPlay(table);
  const random = randomFor(table.seed, "think", position, seat, decision.key);
  return thinker
    .choose(game, viewOf(loaded, seat), decision, {
      strength,
      ...motivesOf(loaded, seat),
      seed: random.below(SEEDS),
    })
    .catch((error) => {
      logger.error({ err: error, table: table.id }, "A computer player failed");
      return null;
    });
}

/** Makes a search that the table is waiting for. It is done between changes, so that no reply waits for it. */
export async function searchFor(
  loaded: LoadedTable,
  automation: Automation,
): Promise<Searched | undefined> {
  for (const seat of loaded.table.players.keys()) {
    const decision = awaitedOf(loaded, seat);
    if (!decision || !needsSearch(loaded.table, seat, decision)) continue;
    return {
      of: searchKey(loaded, seat),
      move: await think(loaded, seat, decision, "hard", automation),
    };
  }
  return undefined;
}

/** `later`: a move is due that needs a search. */
type Progress = "moved" | "later" | "none";

/** `none` if the computer lets an optional decision pass. */
function playComputerMove(
  change: Change,
  seat: Seat,
  decision: Decision,
  move: unknown,
  { logger }: Automation,
): Progress {
  if (move !== null && applyMove(change, { seat, move, source: "computer" }).ok)
    return "moved";
  if (decision.urgency !== "awaited") return "none";
  logger.warn(
    { table: change.table.id },
    "A computer player found no legal move",
  );
  applyFallback(change, seat, decision);
  return "moved";
}

/** What makes a computer consider its optional moves. Anything secret would be betrayed by its reaction. */
function promptsComputer(event: TableEvent, seat: Seat): boolean {
  if (event.type === "moveMade") return event.shown.length > 0;
  if (event.type === "moveUndone") return !event.secret;
  if (seatsBoundBy(event).includes(seat)) return true;
  return ["gameStarted", "seatTaken", "autopilotStarted", "resumed"].includes(
    event.type,
  );
}

async function progressOn(
  change: Change,
  seat: Seat,
  decision: Decision,
  automation: Automation,
): Promise<Progress> {
  const { table, events } = change;
  const { computer, userId } = playerIn(table, seat);
  if (computer === null) {
    if (decision.urgency !== "awaited") return "none";
    if (playPremove(change, seat, decision)) return "moved";
    const due = !isSuspended(change, seat, decision);
    return due && followOrder(change, seat, decision) ? "moved" : "none";
  }
  // What is put to somebody who is on autopilot waits for them.
  if (userId !== null && decision.urgency === "offered") return "none";
  const optional = decision.urgency === "optional";
  const prompted =
    table.thinking || events.some((event) => promptsComputer(event, seat));
  if (optional && !prompted) return "none";
  if (needsSearch(table, seat, decision)) {
    const { searched } = automation;
    return searched?.of === searchKey(change, seat)
      ? playComputerMove(change, seat, decision, searched.move, automation)
      : "later";
  }
  const strength = computer === "easy" ? "easy" : "normal";
  const move = await think(change, seat, decision, strength, automation);
  return playComputerMove(change, seat, decision, move, automation);
}

/** Makes one move for an order, a premove or a computer. */
async function moveOnce(
  change: Change,
  automation: Automation,
): Promise<Progress> {
  let progress: Progress = "none";
  for (const seat of change.table.players.keys()) {
    // What is optional comes first, as a Role is revealed before the action.
    for (const decision of decisionsOf(change, seat).toReversed()) {
      const made = await progressOn(change, seat, decision, automation);
      if (made === "moved") return made;
      if (made === "later") progress = made;
    }
  }
  return progress;
}

/**
 * Plays for standing orders and computers until only people are awaited. It stops where a
 * search is needed.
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
