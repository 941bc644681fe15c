import {
  type BaseInteraction,
  ChannelFlags,
  ChannelType,
  PermissionFlagsBits,
} from "discord.js";
import { unlessRefused } from "./errors.ts";

export interface Access {
  readonly sees: boolean;
  /** They have Manage Messages there, which a server can give for one channel alone. */
  readonly moderates: boolean;
}

/**
 * How a channel of this server stands for whoever made the interaction. `null` if it is gone, or out of
 * the bot's reach. Only an archived or missing one costs a request.
 */
export async function accessTo(
  interaction: BaseInteraction,
  channelId: string,
): Promise<Access | null> {
  const { ManageMessages, ManageThreads, ViewChannel } = PermissionFlagsBits;
  if (channelId === interaction.channelId)
    return {
      sees: true,
      moderates: interaction.memberPermissions?.has(ManageMessages) ?? false,
    };
  if (!interaction.inCachedGuild()) return null;
  const { guild, member } = interaction;
  const channel = await unlessRefused(guild.channels.fetch(channelId));
  const holder = channel?.isThread() ? channel.parent : channel;
  if (!channel || holder?.flags.has(ChannelFlags.ChannelObfuscated))
    return null;
  const granted = channel.permissionsFor(member);
  // Who is in a private thread is not known without a privileged intent.
  const needed =
    channel.type === ChannelType.PrivateThread
      ? [ViewChannel, ManageThreads]
      : [ViewChannel];
  const sees = granted?.has(needed) ?? false;
  return { sees, moderates: sees && granted?.has(ManageMessages) === true };
}
