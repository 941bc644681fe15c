import { RESTJSONErrorCodes, Routes } from "discord.js";
import { done } from "../engine/result.ts";
import { strand } from "../tables/life/pausing.ts";
import type { Hosted } from "../tables/seating.ts";
import type { Table } from "../tables/table.ts";
import type { Context } from "./context.ts";
import { failsWith } from "./errors.ts";

/** A table with nothing to post never finds out that its channel has gone, so it must be checked. */
function postsNothing({ status, paused, dueAt }: Table): boolean {
  return (
    status === "playing" &&
    paused !== "unreachable" &&
    (paused !== null || dueAt === null)
  );
}

async function checkChannel(context: Context, hosted: Hosted): Promise<Hosted> {
  const { id, channelId } = hosted.table;
  const gone = await failsWith(
    context.rest.get(Routes.channel(channelId)),
    RESTJSONErrorCodes.UnknownChannel,
    RESTJSONErrorCodes.MissingAccess,
  );
  if (!gone) return hosted;
  const changed = await context.changeAnywhere(id, (change) => {
    if (change.table.channelId === channelId && postsNothing(change.table))
      strand(change);
    return done;
  });
  return changed.ok ? changed.value.change : hosted;
}

/** The user's tables. Any whose channel turns out to be gone is paused on the way. */
export async function tablesOfUser(context: Context): Promise<Hosted[]> {
  const tables = await context.services.host.tablesOf(context.userId);
  return Promise.all(
    tables.map((hosted) =>
      postsNothing(hosted.table) ? checkChannel(context, hosted) : hosted,
    ),
  );
}
