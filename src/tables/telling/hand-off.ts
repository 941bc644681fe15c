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
  const awaited = table.players.flatMap(({ wait }, seat) => (wait ? seat : []));
  return table.thinking || (awaited.length === 1 && awaited[0] === mover);
}

/** Decides what the channel is shown of a change, and who is called. */
export function announce(change: Change): void {
  const { table, now } = change;
  const due = [...table.players.entries()].filter(
    ([, player]) => nextCallAt(table, player, now) === now,
  );
  const inChannel = due.filter(
    ([, { habits, wait }]) => !habits.dm || wait?.dmRefused,
  );
  if (inChannel.length > 0) change.show("fresh");

  table.untold.push(...change.story);
  const overdue = table.tellAt !== null && table.tellAt <= now;
  const lingers = change.showing === "edit" && isMidSitting(change) && !overdue;
  let tablePost: number | null = null;
  if (table.paused === "unreachable") {
    table.tellAt = null;
  } else if (lingers) {
    if (table.untold.length > 0) table.tellAt ??= now + LINGER_MS;
  } else if (change.showing !== "nothing" || overdue) {
    tablePost = change.post({
      kind: "table",
      story: table.untold,
      fresh: change.showing === "fresh",
    });
    table.untold = [];
    table.tellAt = null;
  }

  for (const call of due) {
    const [seat, player] = call;
    stopClock(table, player, now);
    if (!player.wait) continue;
    player.wait.calledBy = inChannel.includes(call)
      ? tablePost
      : change.post({ kind: "call", seat });
  }
}
