import type { Reply, Screen } from "../../../discord/render/screen.ts";
import type { Context } from "../../../discord/routing/context.ts";
import { byPlayer } from "../../../discord/routing/who-may.ts";
import type { Result } from "../../../engine/result.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Change } from "../../../tables/model/change.ts";

/** Makes a screen once the change is saved, with all that followed from it. */
export type ScreenMaker = () => Screen;

export async function seatScreen(
  context: Context,
  tableId: string,
  act: (change: Change, seat: Seat) => Result<ScreenMaker>,
): Promise<Reply> {
  const changed = await context.tables.change(tableId, byPlayer(context, act));
  return changed.ok ? changed.value.value() : changed;
}
