import { isLost } from "../../discord/api/channels.ts";
import type { Context } from "../../discord/routing/context.ts";
import { shuffled } from "../../engine/random.ts";
import { done } from "../../engine/result.ts";
import { idleAlarm } from "../../tables/actions/ending.ts";
import { loseChannel } from "../../tables/actions/pausing.ts";
import { hasLostChannel } from "../../tables/model/pause.ts";
import type { LoadedTable } from "../../tables/model/seats.ts";
import type { Table } from "../../tables/model/table.ts";

/** Each check is a request, and the whole bot may make fifty a second. The rest have their turn another time. */
const MOST_ASKED = 5;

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
  const { caller, place, services } = context;
  const tables = await services.tables.tablesOf(caller.userId);
  const inDoubt = tables.filter(
    ({ table }) =>
      postsNothing(table) && !place.isKnownToBeThere(table.channelId),
  );
  const asked = shuffled(inDoubt, services.chance).slice(0, MOST_ASKED);
  return Promise.all(
    tables.map((loaded) =>
      asked.includes(loaded) ? checkChannel(context, loaded) : loaded,
    ),
  );
}
