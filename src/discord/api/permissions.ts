import { PermissionFlagsBits, PermissionsBitField } from "discord.js";
import { done, type Result, refuse } from "../../engine/result.ts";
import { listOf } from "../../engine/text.ts";

/** All that the bot asks for, by the names that Discord's settings show. */
const PERMISSIONS = {
  "View Channel": PermissionFlagsBits.ViewChannel,
  "Send Messages": PermissionFlagsBits.SendMessages,
  "Embed Links": PermissionFlagsBits.EmbedLinks,
  "Attach Files": PermissionFlagsBits.AttachFiles,
  "Create Public Threads": PermissionFlagsBits.CreatePublicThreads,
  "Create Private Threads": PermissionFlagsBits.CreatePrivateThreads,
  "Send Messages in Threads": PermissionFlagsBits.SendMessagesInThreads,
} as const;

export type Permission = keyof typeof PERMISSIONS;

/** Made by hand because discord.js would point it at `DISCORD_API_URL`, which may be a proxy. */
export function inviteLink(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: "bot applications.commands",
    permissions: String(
      PermissionsBitField.resolve(Object.values(PERMISSIONS)),
    ),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}

export function missingFromInvite(asked: bigint): string[] {
  const granted = new PermissionsBitField(asked);
  return Object.entries(PERMISSIONS).flatMap(([name, bit]) =>
    granted.has(bit) ? [] : name,
  );
}

export function toHostTable(inThread: boolean): Permission[] {
  return [
    "View Channel",
    inThread ? "Send Messages in Threads" : "Send Messages",
    "Embed Links",
  ];
}

export function requirePermissions(
  granted: Readonly<PermissionsBitField>,
  needed: readonly Permission[],
): Result<null> {
  const missing = needed.filter((name) => !granted.has(PERMISSIONS[name]));
  if (missing.length === 0) return done;
  const names = listOf(missing.map((name) => `**${name}**`));
  return refuse(
    `I need ${names} in this channel for that. Ask a moderator, or try another channel.`,
  );
}
