import { refuse } from "../errors.ts";
import type { Channel, Message } from "../model.ts";
import type { Permission } from "../permissions.ts";
import type { ApiRequest } from "./route.ts";

export function channelOf({ platform, params }: ApiRequest): Channel {
  const channel =
    platform.channels.get(params.channel ?? "") ?? refuse("unknownChannel");
  const reachable =
    channel.guild?.state !== "removed" && channel.isVisibleTo(platform.bot);
  return reachable ? channel : refuse("missingAccess");
}

/** An ephemeral message can be reached only through an interaction's token. */
export function messageOf(request: ApiRequest): Message {
  const message = channelOf(request).message(request.params.message ?? "");
  return message && !message.ephemeral ? message : refuse("unknownMessage");
}

export function requirePermission(
  request: ApiRequest,
  channel: Channel,
  permission: Permission,
): void {
  if (!channel.allows(request.platform.bot, permission))
    refuse("missingPermissions", permission);
}
