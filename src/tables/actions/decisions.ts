import type { Seat } from "../../engine/seat.ts";
import type { Change } from "../model/change.ts";
import { newTurnClock, runOrStopClock } from "../model/clocks.ts";
import { publicMover } from "../model/events.ts";
import { awaitedOf, decisionsOf } from "../model/questions.ts";
import type { Player, TurnClock } from "../model/table.ts";

const GROUPS_REMEMBERED = 4;

function updateTurnClock(change: Change, seat: Seat, player: Player): void {
  const decision =
    player.computer === null ? awaitedOf(change, seat) : undefined;
  const before = player.wait;
  if (!decision) {
    player.wait = null;
    player.undoneWait = null;
    return;
  }
  const wait = newTurnClock(decision);
  const hasMoved = publicMover(change.events) === seat;
  const isNewGroup = before?.sitting !== wait.sitting;
  const isNewStep =
    before &&
    (before.clock !== wait.clock || (hasMoved && isNextStep(before, wait)));
  if (!isNewGroup && !isNewStep) return;

  if (hasMoved && player.undoneWait?.clock === wait.clock)
    wait.used = player.undoneWait.used;
  // They are at the table, so the next decision of their group needs no ping.
  if (hasMoved && !isNewGroup) wait.calledAt = wait.used;
  player.wait = wait;
  player.undoneWait = null;
  if (!isNewGroup) return;
  change.emit({
    type: "seatAwaited",
    seat,
    again: player.sittings.includes(wait.sitting),
  });
  player.sittings = [...new Set([wait.sitting, ...player.sittings])].slice(
    0,
    GROUPS_REMEMBERED,
  );
}

/** Talks keep one deadline, however many proposals come and go. */
function isNextStep(before: TurnClock, after: TurnClock): boolean {
  return before.key !== after.key && after.clock !== "talks";
}

/** Brings each player's turn clock into line with what the game now asks of them. */
export function updateTurnClocks(change: Change): void {
  const { table, now } = change;
  for (const [seat, player] of table.players.entries()) {
    // While computers think, it is too soon to say whose turn it will be.
    if (!table.thinking || !awaitedOf(change, seat))
      updateTurnClock(change, seat, player);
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
