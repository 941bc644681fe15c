import type { Seat } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import type { Change } from "../change.ts";
import { awakeAt } from "../clocks/quiet-hours.ts";
import { quietHoursAt } from "../clocks/waits.ts";
import { playerIn } from "../seating.ts";
import type { Table } from "../table.ts";
import type { NoticePost } from "./posts.ts";

/** Pings one player once, by their chosen route and outside their quiet hours. */
export function notify(
  change: Change,
  seat: Seat,
  text: Text,
  about: NoticePost["about"],
  secret: boolean = false,
): void {
  const player = playerIn(change.table, seat);
  const { userId, computer, habits, away } = player;
  if (computer !== null || away !== null || (secret && !habits.dm)) return;
  const publicRoute = habits.dm ? "dm" : "channel";
  change.table.heldNotices.push({
    until: awakeAt(change.now, quietHoursAt(change.table, player)),
    notice: {
      kind: "notice",
      text,
      userId,
      route: secret ? "secret" : publicRoute,
      about,
    },
  });
}

/** An offer that closed overnight is not worth waking up to. */
function isStillNews(table: Table, { about }: NoticePost): boolean {
  if (table.status === "over") return false;
  if (about.kind === "deal")
    return table.deals.some(({ id, agreed }) => id === about.id && !agreed);
  if (about.kind !== "offer") return true;
  return table.players.some(({ asked }) =>
    asked.some(({ id }) => id === about.id),
  );
}

export function postDueNotices(change: Change): void {
  const { table, now } = change;
  const held = table.heldNotices.filter(({ notice }) =>
    isStillNews(table, notice),
  );
  for (const { until, notice } of held) if (until <= now) change.post(notice);
  table.heldNotices = held.filter(({ until }) => until > now);
}
