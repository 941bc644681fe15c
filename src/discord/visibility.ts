import {
  type BaseInteraction,
  ChannelType,
  PermissionFlagsBits,
} from "discord.js";
import { isRefusal } from "./errors.ts";

/** `private`: a private thread in a channel that they can see. Whether they are in it is not known. */
export type Visibility = "visible" | "private" | "hidden";

/**
 * How a channel of this server stands for whoever made the interaction. One that is gone, or out of
 * the bot's reach, is hidden. Only an archived or missing one costs a request.
 */
export async function visibilityOf(
  interaction: BaseInteraction,
  channelId: string,
): Promise<Visibility> {
  if (channelId === interaction.channelId) return "visible";
  if (!interaction.inCachedGuild()) return "hidden";
  const channel = await interaction.guild.channels
    .fetch(channelId)
    .catch((error: unknown) => {
      if (isRefusal(error)) return null;
      throw error;
    });
  const granted = channel?.permissionsFor(interaction.member);
  if (!granted?.has(PermissionFlagsBits.ViewChannel)) return "hidden";
  return channel?.type === ChannelType.PrivateThread ? "private" : "visible";
}
