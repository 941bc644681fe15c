import { channelMention } from "discord.js";
import { done, ok, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { listOf } from "../../engine/text.ts";
import { seatOfAsker } from "../../tables/actions/requests.ts";
import type { Change } from "../../tables/model/change.ts";
import { checkHost } from "../../tables/model/lobby.ts";
import type { ServerSetup } from "../../tables/people/preferences.ts";
import type { Act } from "../../tables/runtime/tables.ts";
import type { Context } from "./context.ts";

// Actions that only some people may do. Each is refused, with the reason, for anybody else.

export function byHost<T>(context: Context, act: Act<T>): Act<T> {
  return (change) => {
    const allowed = checkHost(change.table, context.caller.userId);
    return allowed.ok ? act(change) : allowed;
  };
}

export function byPlayer<T>(
  context: Context,
  act: (change: Change, seat: Seat) => Result<T>,
): Act<T> {
  return (change) => {
    const seat = seatOfAsker(change, context.caller.userId);
    return seat.ok ? act(change, seat.value) : seat;
  };
}

/** The server's /setup, without the channels and the role that have been deleted since. */
export async function setupOf(
  { place, services }: Context,
  guildId: string,
): Promise<ServerSetup> {
  const setup = await services.preferences.setup(guildId);
  const { channelIds, lobbyRoleId } = setup;
  return {
    ...setup,
    channelIds: channelIds.filter((id) => !place.isDeleted(id)),
    lobbyRoleId:
      lobbyRoleId === null || place.isDeleted(lobbyRoleId) ? null : lobbyRoleId,
  };
}

/** Whether /setup lets tables open where the caller is. */
export function mayHostHere(
  context: Context,
  { channelIds }: ServerSetup,
): Result<null> {
  if (
    channelIds.length === 0 ||
    channelIds.includes(context.place.parentId ?? context.place.channelId)
  )
    return done;
  return refuse(
    `On this server, tables open in ${listOf(channelIds.map(channelMention))}.`,
  );
}

/** Returns the server's id. */
export function mayModerate({ caller, place }: Context): Result<string> {
  return caller.moderatesServer && place.guildId !== null
    ? ok(place.guildId)
    : refuse(
        "That takes **Manage Messages** throughout the server, or **Manage Server**.",
      );
}
