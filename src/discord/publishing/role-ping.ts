import {
  ChannelType,
  channelMention,
  type REST,
  roleMention,
} from "discord.js";
import { fetchChannel, parentOf } from "../api/channels.ts";
import { isForum } from "../api/threads.ts";
import type { Payload } from "../render/payload.ts";

/**
 * Where a lobby's role is pinged. Inside a thread that would add the whole role to it, so it is the
 * thread's channel: but not for a private thread, nor in a forum, which takes no messages.
 */
export async function rolePingChannel(
  rest: REST,
  channelId: string,
): Promise<string | null> {
  const channel = await fetchChannel(rest, channelId);
  if (channel.type === ChannelType.PrivateThread) return null;
  const parent = await parentOf(rest, channel);
  return isForum(parent) ? null : parent.id;
}

export function rolePing(
  roleId: string,
  gameName: string,
  threadId: string,
): Payload {
  return {
    text: `${roleMention(roleId)} fancy a game? A table is open for **${gameName}** in ${channelMention(threadId)}.`,
    pings: { users: [], roles: [roleId] },
  };
}
