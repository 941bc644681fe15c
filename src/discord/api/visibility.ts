import {
  type BaseInteraction,
  ChannelType,
  PermissionFlagsBits,
} from "discord.js";
import { isRefusal } from "./errors.ts";

export interface Access {
  /** `private`: a private thread in a channel that they can see. Whether they are in it is not known. */
  readonly visibility: "visible" | "private" | "hidden";
  /** They have Manage Messages there, which a server can give for one channel alone. */
  readonly moderates: boolean;
}

const HIDDEN: Access = { visibility: "hidden", moderates: false };

/**
 * How a channel of this server stands for whoever made the interaction. One that is gone, or out of
 * the bot's reach, is hidden. Only an archived or missing one costs a request.
 */
export async function accessTo(
  interaction: BaseInteraction,
  channelId: string,
): Promise<Access> {
  const { ManageMessages, ViewChannel } = PermissionFlagsBits;
  if (channelId === interaction.channelId) {
    const moderates =
      interaction.memberPermissions?.has(ManageMessages) ?? false;
    return { visibility: "visible", moderates };
  }
  if (!interaction.inCachedGuild()) return HIDDEN;
  const channel = await interaction.guild.channels
    .fetch(channelId)
    .catch((error: unknown) => {
      if (isRefusal(error)) return null;
      throw error;
    });
  const granted = channel?.permissionsFor(interaction.member);
  if (!granted?.has(ViewChannel)) return HIDDEN;
  return {
    visibility:
      channel?.type === ChannelType.PrivateThread ? "private" : "visible",
    moderates: granted.has(ManageMessages),
  };
}
