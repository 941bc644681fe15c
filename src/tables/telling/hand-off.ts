import type { Seat } from "../../engine/seat.ts";
import type { Change } from "../change.ts";
import { SECOND } from "../clocks/clock.ts";
import {
  newWait,
  nextCallAt,
  runOrStopClock,
  stopClock,
} from "../clocks/waits.ts";
import { awaitedOf } from "../play/questions.ts";
import { awaitedSeats } from "../seating.ts";
import type { Player, Wait } from "../table.ts";

/** How long the story of an unfinished sitting waits for the rest of it. */
const LINGER_MS = 30 * SECOND;

function updateWait(change: Change, seat: Seat, player: Player): void {
  const decision =
    player.computer === null ? awaitedOf(change, seat) : undefined;
  const before = player.wait;
  if (!decision) {
    player.wait = null;
    return;
  }
  const wait = newWait(decision);
  if (before?.sitting !== wait.sitting) {
    player.wait = wait;
    change.newlyAwaited.push(seat);
  } else if (before.clock !== wait.clock && change.mover !== seat) {
    player.wait = wait;
  } else if (
    change.mover === seat &&
    (before.clock !== wait.clock || isNextStep(before, wait))
  ) {
    // They are at the table, so the next decision of their sitting needs no call.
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
  if (change.newlyAwaited.length > 0) change.show("fresh");
}

function isMidSitting({ table, mover }: Change): boolean {
  const awaited = awaitedSeats(table);
  return table.thinking || (awaited.length === 1 && awaited[0] === mover);
}

/** Posts the story so far with the table, if it is time to. Returns the post's number. */
function postTable(change: Change): number | null {
  const { table, now, showing } = change;
  table.untold.push(...change.story);
  if (table.paused === "unreachable") {
    table.tellAt = null;
    return null;
  }
  const overdue = table.tellAt !== null && table.tellAt <= now;
  if (!overdue && showing === "nothing") return null;
  if (!overdue && showing === "edit" && isMidSitting(change)) {
    if (table.untold.length > 0) table.tellAt ??= now + LINGER_MS;
    return null;
  }
  table.tellAt = null;
  return change.post({
    kind: "table",
    story: table.untold.splice(0),
    fresh: showing === "fresh",
  });
}

/** Decides what the channel is shown of a change, and who is called. */
export function announce(change: Change): void {
  const { table, now } = change;
  const inChannel: Wait[] = [];
  for (const [seat, player] of table.players.entries()) {
    const { wait, habits } = player;
    if (!wait || nextCallAt(table, player, now) !== now) continue;
    stopClock(table, player, now);
    // DMs go first, so that the table can show the deadlines which they start.
    if (habits.dm && !wait.dmRefused)
      wait.calledBy = change.post({ kind: "call", seat });
    else inChannel.push(wait);
  }
  if (inChannel.length > 0) change.show("fresh");
  const tablePost = postTable(change);
  for (const wait of inChannel) wait.calledBy = tablePost;
}
