import {
  type BaseInteraction,
  ChannelFlags,
  ChannelType,
  PermissionFlagsBits,
  type PermissionsBitField,
  type REST,
} from "discord.js";

/** Where a command or click was made, and what the bot may do there. */
export interface Place {
  /** `null` in a DM. */
  readonly guildId: string | null;
  readonly channelId: string;
  /** The channel that this thread is in, or `null` outside threads. */
  readonly parentId: string | null;
  /** It is a private thread. */
  readonly isPrivate: boolean;
  /** It is a thread that the bot opened. */
  readonly isOwnThread: boolean;
  readonly botPermissions: Readonly<PermissionsBitField>;
  readonly mayAttachFiles: boolean;
  /** False on a server that has the commands without the bot. */
  readonly botIsMember: boolean;
  readonly botId: string;
  readonly applicationId: string;
  readonly rest: REST;
  /** Whether a channel or a role of this server is known to be gone. */
  isDeleted(id: string): boolean;
  /** Whether the gateway has shown that the bot can see this channel, on any server. An archived thread is unknown. */
  isKnownToBeThere(channelId: string): boolean;
}

export function placeOf(interaction: BaseInteraction): Place {
  const { guildId, guild, channel, appPermissions, client } = interaction;
  return {
    guildId,
    channelId: interaction.channelId ?? "",
    parentId: channel?.isThread() ? channel.parentId : null,
    isPrivate: channel?.type === ChannelType.PrivateThread,
    isOwnThread:
      channel?.isThread() === true && channel.ownerId === client.user.id,
    botPermissions: appPermissions,
    mayAttachFiles:
      guildId === null || appPermissions.has(PermissionFlagsBits.AttachFiles),
    botIsMember: guild !== null,
    botId: client.user.id,
    applicationId: interaction.applicationId,
    rest: client.rest,
    isDeleted: (id) =>
      guild?.available === true &&
      !guild.channels.cache.has(id) &&
      !guild.roles.cache.has(id),
    isKnownToBeThere(channelId) {
      const known = client.channels.cache.get(channelId);
      const holder = known?.isThread() ? known.parent : known;
      return holder?.flags?.has(ChannelFlags.ChannelObfuscated) === false;
    },
  };
}
