import { PermissionFlagsBits, PermissionsBitField } from "discord.js";

export type Permission = keyof typeof PermissionFlagsBits;

/** What a server's ordinary people may do, and the bot too unless a test says otherwise. */
export const ORDINARY: readonly Permission[] = [
  "ViewChannel",
  "SendMessages",
  "SendMessagesInThreads",
  "EmbedLinks",
  "AttachFiles",
  "ReadMessageHistory",
  "CreatePublicThreads",
  "CreatePrivateThreads",
  "UseApplicationCommands",
];

export function bits(permissions: readonly Permission[]): bigint {
  return permissions.reduce((all, name) => all | PermissionFlagsBits[name], 0n);
}

export function afterDenials(granted: bigint, denied: bigint): bigint {
  if (granted & PermissionFlagsBits.Administrator)
    return PermissionsBitField.All;
  const left = granted & ~denied;
  return left & PermissionFlagsBits.ViewChannel ? left : 0n;
}
