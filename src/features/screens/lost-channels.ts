import { isLost } from "../../discord/api/channels.ts";
import type { Context } from "../../discord/routing/context.ts";
import { done } from "../../engine/result.ts";
import { idleAlarm } from "../../tables/actions/ending.ts";
import { loseChannel } from "../../tables/actions/pausing.ts";
import { hasLostChannel } from "../../tables/model/pause.ts";
import type { LoadedTable } from "../../tables/model/seats.ts";
import type { Table } from "../../tables/model/table.ts";

/** A table with nothing to post never finds out that its channel has gone, so it must be checked. */
function postsNothing(table: Table): boolean {
  return (
    table.status === "playing" &&
    !hasLostChannel(table) &&
    (table.pause !== null || table.dueAt === idleAlarm(table))
  );
}

async function checkChannel(
  context: Context,
  loaded: LoadedTable,
): Promise<LoadedTable> {
  const { id, channelId } = loaded.table;
  // If Discord does not say, the table is listed as it was.
  const gone = await isLost(context.place.rest, channelId).catch(() => false);
  if (!gone) return loaded;
  const changed = await context.tables.changeAnywhere(id, (change) => {
    if (change.table.channelId === channelId && postsNothing(change.table))
      loseChannel(change);
    return done;
  });
  return changed.ok ? changed.value.change : loaded;
}

/** The user's tables. Any whose channel turns out to be gone is paused on the way. */
export async function tablesOfUser(context: Context): Promise<LoadedTable[]> {
  const tables = await context.services.tables.tablesOf(context.caller.userId);
  return Promise.all(
    tables.map((loaded) =>
      postsNothing(loaded.table) ? checkChannel(context, loaded) : loaded,
    ),
  );
}
