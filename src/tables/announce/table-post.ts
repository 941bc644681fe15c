import type { Seat } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import type { Change } from "../model/change.ts";
import { nextPingAt, runOrStopClock, stopClock } from "../model/clocks.ts";
import type { EventOf } from "../model/events.ts";
import { publicMover } from "../model/events.ts";
import { hasLostChannel } from "../model/pause.ts";
import type { TablePost } from "../model/posts.ts";
import { awaitedSeats } from "../model/seats.ts";
import type { TurnClock } from "../model/table.ts";
import { SECOND } from "../model/time.ts";
import type { Announcement } from "./announcement.ts";
import type { Budget } from "./budget.ts";

// When the table's message is edited or posted afresh, and which awaited players it pings.

/** How long the story of an unfinished decision group waits for the rest of it. */
const LINGER_MS = 30 * SECOND;

/** Whether the only one awaited is whoever has just moved, or a computer that is thinking. */
function isMidGroup({ table, events }: Change): boolean {
  const awaited = awaitedSeats(table);
  return (
    table.thinking ||
    (awaited.length === 1 && awaited[0] === publicMover(events))
  );
}

/** A hand-off and a reminder are the game's own. Any other ping is owed because of what a member did. */
function isGamesOwn({ events }: Change, seat: Seat, wait: TurnClock): boolean {
  return (
    wait.calledAt !== null ||
    events.some(
      (event) =>
        event.type === "seatAwaited" && event.seat === seat && !event.again,
    )
  );
}

export function premoveNews({ label, dropped }: EventOf<"premoveDue">): Text {
  return dropped === null
    ? `⏭️ Your queued move was played: ${label}`
    : `⏭️ Your queued move was dropped, because ${dropped}: ${label}`;
}

/** Only a DM can say this, since a queued move is a secret. */
function droppedPremoves({ events }: Change, seat: Seat): Text[] {
  return events.flatMap((event) =>
    event.type === "premoveDue" && event.seat === seat && event.dropped
      ? premoveNews(event)
      : [],
  );
}

/** Sends the pings that are due by DM. Returns the turn clocks of those who are due one in the channel. */
async function pingAwaited(
  change: Change,
  budget: Budget,
): Promise<TurnClock[]> {
  const { table, now } = change;
  const inChannel: TurnClock[] = [];
  for (const [seat, player] of table.players.entries()) {
    const { wait, habits, userId } = player;
    if (!wait || userId === null || nextPingAt(table, player, now) !== now)
      continue;
    stopClock(table, player, now);
    if (!isGamesOwn(change, seat, wait) && !(await budget.spendPing(userId))) {
      // They have been pinged enough, and their reminders are still to come.
      wait.calledAt = wait.used;
      runOrStopClock(table, player, now);
    } else if (habits.dm && !wait.dmRefused) {
      wait.calledBy = change.post({
        kind: "call",
        seat,
        news: droppedPremoves(change, seat),
      });
    } else {
      inChannel.push(wait);
    }
  }
  return inChannel;
}

/** Posts the story so far with the table, if it is time to. */
export async function postTable(
  change: Change,
  budget: Budget,
  asked: Announcement["table"],
  invite: TablePost["invite"],
): Promise<void> {
  const { table, now, events } = change;
  // DMs go first, so that the table can show the deadlines which they start.
  const inChannel = await pingAwaited(change, budget);
  const wanted = inChannel.length > 0 ? "fresh" : asked;
  if (hasLostChannel(table)) {
    table.tellAt = null;
    return;
  }
  const overdue = table.tellAt !== null && table.tellAt <= now;
  if (!overdue && wanted === undefined) return;
  if (!overdue && wanted === "edit" && isMidGroup(change)) {
    if (table.untold.length > 0) table.tellAt ??= now + LINGER_MS;
    return;
  }
  table.tellAt = null;
  const number = change.post({
    kind: "table",
    story: table.untold.splice(0),
    fresh: wanted === "fresh",
    handOff: inChannel.length > 0,
    invite,
    storyApart: events.some(({ type }) => type === "gameStarted"),
    retries: events.find((event) => event.type === "channelRetried")?.retries,
  });
  for (const wait of inChannel) wait.calledBy = number;
}
