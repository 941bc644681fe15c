import type { Text } from "../../engine/text.ts";
import type { Change } from "../change.ts";

/** Ends the table, with a reason unless the game itself has come to its end. */
export function closeTable(change: Change, reason: Text | null): void {
  const { table } = change;
  if (reason !== null) change.tell(reason);
  table.status = "over";
  table.paused = null;
  table.thinking = false;
  table.motions = [];
  table.invitations = [];
  table.deals = table.deals.filter(({ agreed }) => agreed);
  if (table.play) table.play.recent = null;
  change.show("fresh");
}
