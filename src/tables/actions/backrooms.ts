import { ok, type Result } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Change } from "../model/change.ts";
import { playerIn, seatOf } from "../model/seats.ts";

/** Returns those who are to be let in: somebody may have lost their seat since they were named. */
export function addBackroom(
  change: Change,
  seat: Seat,
  channelId: string,
  named: readonly string[],
): Result<string[]> {
  const { table } = change;
  const userIds = named.filter((userId) => seatOf(table, userId) !== null);
  playerIn(table, seat).backrooms++;
  table.backrooms.push({ channelId, userIds });
  change.emit({ type: "backroomOpened" });
  return ok(userIds);
}

/** A back room is for people, not seats, so nobody takes their place in it. */
export function leaveBackrooms(change: Change, userId: string): void {
  for (const room of change.table.backrooms) {
    if (!room.userIds.includes(userId)) continue;
    room.userIds = room.userIds.filter((other) => other !== userId);
    change.emit({ type: "backroomLeft", channelId: room.channelId, userId });
  }
}
