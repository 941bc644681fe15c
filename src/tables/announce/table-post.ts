import type { Change } from "../model/change.ts";
import { nextPingAt, stopClock } from "../model/clocks.ts";
import { publicMover } from "../model/events.ts";
import { hasLostChannel } from "../model/pause.ts";
import type { TablePost } from "../model/posts.ts";
import { awaitedSeats } from "../model/seats.ts";
import type { Wait } from "../model/table.ts";
import { SECOND } from "../model/time.ts";
import type { Announcement } from "./announcement.ts";

// When the table's message is edited or posted afresh, and which awaited players it pings.

/** How long the story of an unfinished sitting waits for the rest of it. */
const LINGER_MS = 30 * SECOND;

/** Whether the only one awaited is whoever has just moved, or a computer that is thinking. */
function isMidSitting({ table, events }: Change): boolean {
  const awaited = awaitedSeats(table);
  return (
    table.thinking ||
    (awaited.length === 1 && awaited[0] === publicMover(events))
  );
}

/** Pings by DM those who are due a ping and take them that way. Returns the waits of the others. */
function pingByDm(change: Change): Wait[] {
  const { table, now } = change;
  return table.players.flatMap((player, seat) => {
    const { wait, habits } = player;
    if (!wait || nextPingAt(table, player, now) !== now) return [];
    stopClock(table, player, now);
    if (!habits.dm || wait.dmRefused) return wait;
    wait.calledBy = change.post({ kind: "call", seat });
    return [];
  });
}

/** Posts the story so far with the table, if it is time to. */
export function postTable(
  change: Change,
  asked: Announcement["table"],
  invite: TablePost["invite"],
): void {
  const { table, now, events } = change;
  // DMs go first, so that the table can show the deadlines which they start.
  const inChannel = pingByDm(change);
  const wanted = inChannel.length > 0 ? "fresh" : asked;
  if (hasLostChannel(table)) {
    table.tellAt = null;
    return;
  }
  const overdue = table.tellAt !== null && table.tellAt <= now;
  if (!overdue && wanted === undefined) return;
  if (!overdue && wanted === "edit" && isMidSitting(change)) {
    if (table.untold.length > 0) table.tellAt ??= now + LINGER_MS;
    return;
  }
  table.tellAt = null;
  const number = change.post({
    kind: "table",
    story: table.untold.splice(0),
    fresh: wanted === "fresh",
    invite,
    retries: events.find((event) => event.type === "channelRetried")?.retries,
  });
  for (const wait of inChannel) wait.calledBy = number;
}
