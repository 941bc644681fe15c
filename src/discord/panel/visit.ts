import { ok, type Result } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import type { Change } from "../../tables/change.ts";
import { seatOfAsker } from "../../tables/life/requests.ts";
import { playerIn } from "../../tables/seating.ts";
import type { Call } from "../call.ts";
import type { Reply } from "../feature.ts";
import { freshHints, newsSince } from "./briefing.ts";
import { type PanelContents, panel } from "./panel.ts";

/** What a player does while at their panel. If it is refused, the panel opens all the same and says why. */
export type Errand = (change: Change, seat: Seat) => Result<PanelContents>;

const JUST_LOOKING: Errand = () => ok({});

/** Runs an errand for a seated player, and shows them their panel as things then stand. */
export async function visit(
  call: Call,
  tableId: string,
  errand: Errand = JUST_LOOKING,
): Promise<Reply> {
  let refusedErrand = false;
  const changed = await call.change(tableId, (change) => {
    const seat = seatOfAsker(change, call.userId);
    if (!seat.ok) return seat;
    const contents = errand(change, seat.value);
    refusedErrand = !contents.ok;
    if (!contents.ok) return contents;
    change.reader = seat.value;
    return ok({
      seat: seat.value,
      seen: playerIn(change.table, seat.value).seen,
      contents: contents.value,
    });
  });
  if (!changed.ok) {
    return refusedErrand
      ? visit(call, tableId, () => ok({ notice: `🚫 ${changed.reason}` }))
      : changed;
  }

  const { change, value } = changed.value;
  const { seat, seen, contents } = value;
  const midMove = (contents.focus?.place.picks.length ?? 0) > 0;
  const story = await newsSince(call, change, seat, seen);
  const lines: Text[] = [
    ...story,
    ...(midMove ? [] : await freshHints(call, change, seat)),
  ];
  const heading = change.entries.some(
    (entry) => entry.kind === "move" && entry.seat === seat,
  )
    ? "What happened"
    : "Since you last looked";
  const title = story.length > 0 ? heading : "";
  const news = lines.length > 0 ? { title, lines, sections: [] } : undefined;
  return panel(call, change, seat, { ...contents, news });
}
