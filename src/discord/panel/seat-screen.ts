import type { Result } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Change } from "../../tables/change.ts";
import { byPlayer } from "../acting.ts";
import type { Call } from "../call.ts";
import type { Reply, Screen } from "../feature.ts";

/** Makes a screen once the change is saved, with all that followed from it. */
export type Drawer = () => Screen;

export async function seatScreen(
  call: Call,
  tableId: string,
  act: (change: Change, seat: Seat) => Result<Drawer>,
): Promise<Reply> {
  const changed = await call.change(tableId, byPlayer(call, act));
  return changed.ok ? changed.value.value() : changed;
}
