import type { Seat } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import type { Change } from "../change.ts";
import { awakeAt } from "../clocks/quiet-hours.ts";
import { quietHoursAt } from "../clocks/waits.ts";
import { mayAnswer } from "../deals/parties.ts";
import { unclaimed } from "../life/lobby.ts";
import { playerIn, seatOf } from "../seating.ts";
import type { Player, Table } from "../table.ts";
import { addresseesOf, type NoticePost } from "./posts.ts";

/** Pings one player once, by their chosen route and outside their quiet hours. */
export function notify(
  change: Change,
  seat: Seat,
  text: Text,
  about: NoticePost["about"],
  secret: boolean = false,
): void {
  const { userId, computer, habits } = playerIn(change.table, seat);
  if (userId === null || computer !== null || (secret && !habits.dm)) return;
  const publicRoute = habits.dm ? "dm" : "channel";
  const route = secret ? "secret" : publicRoute;
  change.table.heldNotices.push({
    until: change.now,
    notice: { kind: "notice", text, userId, route, about },
  });
}

/** Tells the maker of an offer how it was answered. `/games` reminds them until they have looked. */
export function notifyOfAnswer(
  change: Change,
  seat: Seat,
  text: Text,
  secret: boolean = false,
): void {
  playerIn(change.table, seat).unreadAnswers++;
  notify(change, seat, text, { kind: "turn" }, secret);
}

/** Whether a notice for the seat would be in the channel at once, for all to read. */
export function isNotifiedInChannel(
  { table, now }: Change,
  seat: Seat,
): boolean {
  const player = playerIn(table, seat);
  return (
    player.computer === null &&
    !player.habits.dm &&
    reachableAt(table, player, now) === now
  );
}

function reachableAt(table: Table, player: Player, now: number): number {
  return awakeAt(
    Math.max(now, player.away?.until ?? now),
    quietHoursAt(table, player),
  );
}

/** What closed overnight is not worth waking up to. */
function isStillNews(table: Table, { about, userId }: NoticePost): boolean {
  if (about.kind === "lobby")
    return table.status === "lobby" && unclaimed(table).includes(userId);
  const seat = seatOf(table, userId);
  if (seat === null) return false;
  switch (about.kind) {
    case "deal":
      return table.deals.some(
        (deal) => deal.id === about.id && mayAnswer(deal, seat),
      );
    case "offer":
      return table.players.some(({ asked }) =>
        asked.some(({ id }) => id === about.id),
      );
    case "motion":
      return table.motions.some(({ id }) => id === about.id);
    default:
      return table.status !== "over";
  }
}

/** The same words for several people in the channel are one message. */
function merged(notices: readonly NoticePost[]): NoticePost[] {
  const messages = new Map<unknown, NoticePost>();
  for (const notice of notices) {
    const { route, text, about, userId } = notice;
    const key = route === "channel" ? JSON.stringify([text, about]) : notice;
    const first = messages.get(key);
    if (!first) messages.set(key, notice);
    else if (!addresseesOf(first).includes(userId))
      first.alsoFor = [...(first.alsoFor ?? []), userId];
  }
  return [...messages.values()];
}

/** When each may go is worked out afresh, since players' hours and holidays change. */
export function postDueNotices(change: Change): void {
  const { table, now } = change;
  const held = table.heldNotices
    .filter(({ notice }) => isStillNews(table, notice))
    .map(({ until, notice }) => {
      const player = table.players.find(
        ({ userId }) => userId === notice.userId,
      );
      return {
        notice,
        until: player ? reachableAt(table, player, now) : until,
      };
    });
  table.heldNotices = held.filter(({ until }) => until > now);
  const due = held.flatMap(({ until, notice }) => (until > now ? [] : notice));
  for (const notice of merged(due)) change.post(notice);
}
