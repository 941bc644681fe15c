import type { Channel } from "../channel.ts";
import { refuse } from "../errors.ts";
import type { Message } from "../message.ts";
import type { Permission } from "../permissions.ts";
import type { Call } from "./route.ts";

export function channelOf({ platform, params }: Call): Channel {
  const channel =
    platform.channels.get(params.channel ?? "") ?? refuse("unknownChannel");
  const reachable =
    channel.guild?.state !== "removed" && channel.isVisibleTo(platform.bot);
  return reachable ? channel : refuse("missingAccess");
}

/** An ephemeral message can be reached only through an interaction's token. */
export function messageOf(call: Call): Message {
  const message = channelOf(call).message(call.params.message ?? "");
  return message && !message.ephemeral ? message : refuse("unknownMessage");
}

export function requirePermission(
  call: Call,
  channel: Channel,
  permission: Permission,
): void {
  if (!channel.allows(call.platform.bot, permission))
    refuse("missingPermissions", permission);
}
