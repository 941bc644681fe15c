import { randomInt } from "node:crypto";
import type { Logger } from "pino";
import type { Thinking } from "../../engine/computer.ts";
import type { AwaitedDecision, Decision } from "../../engine/decision.ts";
import type { Game } from "../../engine/game.ts";
import { quickRandom } from "../../engine/random.ts";
import type { GameEvent } from "../../engine/rules.ts";
import type { Seat } from "../../engine/seat.ts";
import { nameOf } from "../../engine/text.ts";
import type { Change } from "../change.ts";
import { promisesOf } from "../deals/judgement.ts";
import { playerIn, viewOf } from "../seating.ts";
import { applyFallback, applyMove } from "./moves.ts";
import { orderFor } from "./orders.ts";
import { decisionsOf } from "./questions.ts";

export interface Thinker {
  choose(
    game: Game,
    view: unknown,
    decision: Decision,
    thinking: Pick<Thinking, "strength" | "promises">,
  ): Promise<unknown>;
}

export interface Automation {
  readonly thinker: Thinker;
  readonly logger: Logger;
  /** Whether there is time for a long search: not while a person waits for their reply. */
  readonly unhurried: boolean;
}

/** A table of nothing but orders could play for ever, so long runs are saved in parts. */
const MOST_MOVES_AT_ONCE = 40;

function followOrder(
  change: Change,
  seat: Seat,
  decision: AwaitedDecision,
): boolean {
  const order = orderFor(change, seat, decision);
  if (!order) return false;
  const move = order.result.follow(viewOf(change, seat), decision);
  const applied = applyMove(change, { seat, move, source: "order" });
  if (applied.ok)
    change.whisper(
      [seat],
      `📌 Your standing order was followed: ${order.label}`,
    );
  return applied.ok;
}

function remarkOn(
  change: Change,
  seat: Seat,
  events: readonly GameEvent[],
): void {
  // A seat that is only minded for somebody puts no words in their mouth.
  if (playerIn(change.table, seat).userId !== null) return;
  const random = quickRandom(randomInt(2 ** 32));
  const [remark] = events.flatMap(
    (event) => change.game.computer.remark?.(event, seat, random) ?? [],
  );
  if (remark) change.tell(`💬 ${nameOf(seat)}: “${remark}”`);
}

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
  if (applied?.ok) {
    remarkOn(change, seat, applied.value);
    return true;
  }
  if (decision.urgency !== "awaited") return false;
  logger.warn({ table: table.id }, "A computer player found no legal move");
  applyFallback(change, seat, decision);
  return true;
}

/** Makes one move for an order or a computer. `later`: one is due that needs more time. */
async function moveOnce(
  change: Change,
  automation: Automation,
): Promise<"moved" | "none" | "later"> {
  let later = false;
  for (const [seat, { computer, orders }] of change.table.players.entries()) {
    if (computer === null && Object.keys(orders).length === 0) continue;
    // What is optional comes first, as a Role is revealed before the action.
    for (const decision of decisionsOf(change, seat).toReversed()) {
      if (computer === null) {
        if (
          decision.urgency === "awaited" &&
          followOrder(change, seat, decision)
        )
          return "moved";
      } else if (decision.urgency === "optional") {
        // Acting on anything but a public change would betray that somebody had moved in secret.
        const prompted = change.showing !== "nothing" || change.table.thinking;
        if (
          prompted &&
          (await computerMove(change, seat, decision, automation))
        )
          return "moved";
      } else if (computer === "hard" && !automation.unhurried) {
        later = true;
      } else if (await computerMove(change, seat, decision, automation)) {
        return "moved";
      }
    }
  }
  return later ? "later" : "none";
}

/** Plays for standing orders and computers until only people are awaited. */
export async function playAutomatically(
  change: Change,
  automation: Automation,
): Promise<void> {
  const { table } = change;
  let outcome: "moved" | "none" | "later" = table.paused ? "none" : "moved";
  for (
    let moves = 0;
    outcome === "moved" && moves < MOST_MOVES_AT_ONCE;
    moves++
  ) {
    outcome = await moveOnce(change, automation);
  }
  table.thinking = outcome !== "none";
}
