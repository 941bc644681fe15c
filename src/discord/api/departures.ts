import { type REST, RESTJSONErrorCodes, Routes } from "discord.js";
import { leave } from "../../tables/actions/seats.ts";
import type { Table } from "../../tables/model/table.ts";
import type { Tables } from "../../tables/runtime/tables.ts";
import { failsWith } from "./errors.ts";

/**
 * Gives up the seats of any of these people who have left the server. Without a privileged intent
 * Discord does not say when they go, so this is asked whenever somebody is keeping a table waiting.
 */
export async function unseatDeparted(
  rest: REST,
  change: Tables["change"],
  table: Table,
  userIds: readonly (string | null)[],
): Promise<void> {
  for (const userId of userIds.filter((id) => id !== null)) {
    // If Discord does not say, they keep their seat until it is next asked.
    const gone = await failsWith(
      rest.get(Routes.guildMember(table.guildId, userId)),
      RESTJSONErrorCodes.UnknownMember,
    ).catch(() => false);
    if (gone) await change(table.id, (each) => leave(each, userId));
  }
}
