import type { Seat } from "../../engine/seat.ts";
import type { Change } from "../model/change.ts";
import { newWait, runOrStopClock } from "../model/clocks.ts";
import { publicMover } from "../model/events.ts";
import { awaitedOf, decisionsOf } from "../model/questions.ts";
import type { Player, Wait } from "../model/table.ts";

function updateWait(change: Change, seat: Seat, player: Player): void {
  const decision =
    player.computer === null ? awaitedOf(change, seat) : undefined;
  const before = player.wait;
  if (!decision) {
    player.wait = null;
    return;
  }
  const wait = newWait(decision);
  const hasMoved = publicMover(change.events) === seat;
  if (before?.sitting !== wait.sitting) {
    player.wait = wait;
    change.emit({ type: "seatAwaited", seat });
  } else if (before.clock !== wait.clock && !hasMoved) {
    player.wait = wait;
  } else if (
    hasMoved &&
    (before.clock !== wait.clock || isNextStep(before, wait))
  ) {
    // They are at the table, so the next decision of their sitting needs no ping.
    player.wait = { ...wait, calledAt: 0 };
  }
}

/** Talks keep one deadline, however many proposals come and go. */
function isNextStep(before: Wait, after: Wait): boolean {
  return before.key !== after.key && after.clock !== "talks";
}

/** Brings each player's wait into line with what the game now asks of them. */
export function updateWaits(change: Change): void {
  const { table, now } = change;
  for (const [seat, player] of table.players.entries()) {
    // While computers think, it is too soon to say whose turn it will be.
    if (!table.thinking || !awaitedOf(change, seat))
      updateWait(change, seat, player);
    runOrStopClock(table, player, now);
  }
}

/** Forgets the ids of questions that have closed, so that one asked again gets a new id. */
export function retireQuestions(change: Change): void {
  for (const [seat, player] of change.table.players.entries()) {
    if (player.asked.length === 0) continue;
    const open = decisionsOf(change, seat);
    player.asked = player.asked.filter(({ key }) =>
      open.some((decision) => decision.key === key),
    );
  }
}

/** Gives each new decision an id that was never used before. */
export function issueQuestions(change: Change): void {
  for (const [seat, player] of change.table.players.entries()) {
    player.asked = decisionsOf(change, seat).map((decision) => {
      const known = player.asked.find(({ key }) => key === decision.key);
      if (known) return known;
      if (decision.urgency !== "offered")
        return { key: decision.key, id: `${seat}-${++player.decisionsIssued}` };
      // This id is posted, and the seat's own count would show how often it had moved in secret.
      const id = String(++change.table.publicIds);
      change.emit({ type: "decisionOffered", seat, id, decision });
      return { key: decision.key, id };
    });
  }
}
