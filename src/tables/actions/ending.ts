import type { Change } from "../model/change.ts";
import type { CloseReason } from "../model/events.ts";

export function closeTable(change: Change, why: CloseReason): void {
  const { table } = change;
  table.status = "over";
  table.pause = null;
  table.thinking = false;
  table.motions = [];
  table.invitations = [];
  table.deals = table.deals.filter(({ agreed }) => agreed);
  if (table.play) table.play.recent = null;
  change.emit({ type: "tableClosed", why });
}
