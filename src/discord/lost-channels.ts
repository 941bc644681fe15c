import { RESTJSONErrorCodes, Routes } from "discord.js";
import { done } from "../engine/result.ts";
import { strand } from "../tables/life/pausing.ts";
import type { Hosted } from "../tables/seating.ts";
import type { Table } from "../tables/table.ts";
import type { Call } from "./call.ts";
import { failsWith } from "./errors.ts";

/** Any other table will learn that its channel has gone when it next posts. */
function isSilent({ status, paused, dueAt }: Table): boolean {
  return (
    status === "playing" &&
    paused !== "unreachable" &&
    (paused !== null || dueAt === null)
  );
}

async function checkChannel(call: Call, hosted: Hosted): Promise<Hosted> {
  const { id, channelId } = hosted.table;
  const gone = await failsWith(
    call.rest.get(Routes.channel(channelId)),
    RESTJSONErrorCodes.UnknownChannel,
    RESTJSONErrorCodes.MissingAccess,
  );
  if (!gone) return hosted;
  const changed = await call.services.host.change(id, (change) => {
    if (change.table.channelId === channelId && isSilent(change.table))
      strand(change);
    return done;
  });
  return changed.ok ? changed.value.change : hosted;
}

/** The caller's tables, with any that has lost its channel unawares now marked so. */
export async function tablesOfCaller(call: Call): Promise<Hosted[]> {
  const tables = await call.services.host.tablesOf(call.userId);
  return Promise.all(
    tables.map((hosted) =>
      isSilent(hosted.table) ? checkChannel(call, hosted) : hosted,
    ),
  );
}
