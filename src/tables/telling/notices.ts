import type { Seat } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import type { Change } from "../change.ts";
import { awakeAt } from "../clocks/quiet-hours.ts";
import { quietHoursAt } from "../clocks/waits.ts";
import { playerIn } from "../seating.ts";
import type { Player, Table } from "../table.ts";
import type { NoticePost } from "./posts.ts";

/** Pings one player once, by their chosen route and outside their quiet hours. */
export function notify(
  change: Change,
  seat: Seat,
  text: Text,
  about: NoticePost["about"],
  secret: boolean = false,
): void {
  const { userId, computer, habits } = playerIn(change.table, seat);
  if (computer !== null || (secret && !habits.dm)) return;
  const publicRoute = habits.dm ? "dm" : "channel";
  const route = secret ? "secret" : publicRoute;
  change.table.heldNotices.push({
    until: change.now,
    notice: { kind: "notice", text, userId, route, about },
  });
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
function isStillNews(table: Table, { about }: NoticePost): boolean {
  switch (about.kind) {
    case "deal":
      return table.deals.some(({ id, agreed }) => id === about.id && !agreed);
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

/** When each may go is worked out afresh, since people's hours and holidays change. */
export function postDueNotices(change: Change): void {
  const { table, now } = change;
  table.heldNotices = table.heldNotices.flatMap(({ notice }) => {
    const player = table.players.find(({ userId }) => userId === notice.userId);
    if (!player || !isStillNews(table, notice)) return [];
    const until = reachableAt(table, player, now);
    if (until > now) return { until, notice };
    change.post(notice);
    return [];
  });
}
