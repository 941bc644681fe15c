import { type REST, RESTJSONErrorCodes, Routes, userMention } from "discord.js";
import { z } from "zod";
import { done, type Result, refuse } from "../../engine/result.ts";
import { failsWith, unlessRefused } from "./errors.ts";
import { inviteLink, requirePermissions, toHostTable } from "./permissions.ts";
import type { Place } from "./place.ts";

const channelSchema = z.object({
  id: z.string(),
  type: z.number(),
  guild_id: z.string().optional(),
  /** A thread's channel, or a channel's category. */
  parent_id: z.string().nullish(),
  flags: z.number().default(0),
  thread_metadata: z
    .object({ locked: z.boolean(), archived: z.boolean() })
    .optional(),
  applied_tags: z.array(z.string()).default([]),
  available_tags: z
    .array(z.object({ id: z.string(), moderated: z.boolean() }))
    .default([]),
});
export type Channel = z.infer<typeof channelSchema>;

export async function fetchChannel(rest: REST, id: string): Promise<Channel> {
  return channelSchema.parse(await rest.get(Routes.channel(id)));
}

const activeSchema = z.object({
  threads: z.array(
    z.object({ id: z.string(), name: z.string(), owner_id: z.string() }),
  ),
});

/** The server's list holds everybody's threads, so only those that the bot opened are returned. */
export async function ownThreadsNamed(
  rest: REST,
  guildId: string,
  botId: string,
  name: string,
): Promise<string[]> {
  const { threads } = activeSchema.parse(
    await rest.get(Routes.guildActiveThreads(guildId)),
  );
  return threads.flatMap((thread) =>
    thread.owner_id === botId && thread.name === name ? thread.id : [],
  );
}

/** Whether the channel has been deleted, or is out of the bot's reach. */
export function isLost(rest: REST, id: string): Promise<boolean> {
  const { UnknownChannel, MissingAccess } = RESTJSONErrorCodes;
  return failsWith(rest.get(Routes.channel(id)), UnknownChannel, MissingAccess);
}

/** The channel that a thread is in. Any other channel is its own. */
export async function parentOf(rest: REST, channel: Channel): Promise<Channel> {
  const { thread_metadata, parent_id } = channel;
  return thread_metadata && parent_id ? fetchChannel(rest, parent_id) : channel;
}

/** A server can have the commands without the bot, which can then answer them and post nothing. */
export function requireMembership(place: Place): Result<null> {
  return place.botIsMember
    ? done
    : refuse(
        `This server has my commands, but I am not a member, so I can't post here. Somebody with Manage Server can [add me](${inviteLink(place.applicationId)}).`,
      );
}

/** Asks Discord too, since an interaction's permissions do not show that a private thread is shut to the bot. */
export async function mayPostHere(place: Place): Promise<Result<null>> {
  const member = requireMembership(place);
  if (!member.ok) return member;
  const allowed = requirePermissions(
    place.botPermissions,
    toHostTable(place.parentId !== null),
  );
  if (!allowed.ok || place.parentId === null) return allowed;
  const thread = await unlessRefused(fetchChannel(place.rest, place.channelId));
  if (!thread)
    return refuse(
      `I am not in this private thread, so I can't post here. Mention ${userMention(place.botId)} in it to add me, then try again.`,
    );
  return thread.thread_metadata?.locked &&
    !place.botPermissions.has("ManageThreads")
    ? refuse("This thread is locked. Ask a moderator to unlock it.")
    : allowed;
}
