import { ChannelType } from "discord.js";
import {
  CreateForumThreadRequestSchema,
  CreateTextThreadWithMessageRequestSchema,
  CreateTextThreadWithoutMessageRequestSchema,
  UpdateThreadRequestPartialSchema,
} from "discord-api-spec/zod";
import { demand, refuse } from "../errors.ts";
import type { Channel } from "../model.ts";
import { post } from "../posting.ts";
import type { MessageBody } from "../rules/contents.ts";
import { validate } from "../rules/schema.ts";
import { channelOf, messageOf, requirePermission } from "./access.ts";
import { guildOf, userOf } from "./account.ts";
import type { ApiRequest, Route } from "./route.ts";

const MAX_ACTIVE_THREADS = 1000;

export const threadRoutes = {
  createThread: ["POST /channels/:channel/threads", createThread],
  createThreadFromMessage: [
    "POST /channels/:channel/messages/:message/threads",
    fromMessage,
  ],
  editThread: ["PATCH /channels/:channel", editThread],
  deleteThread: ["DELETE /channels/:channel", deleteThread],
  addThreadMember: ["PUT /channels/:channel/thread-members/:user", addMember],
  removeThreadMember: [
    "DELETE /channels/:channel/thread-members/:user",
    removeMember,
  ],
  getActiveThreads: ["GET /guilds/:guild/threads/active", getActiveThreads],
  getThreadMembers: ["GET /channels/:channel/thread-members", getMembers],
} satisfies Record<string, Route>;

interface ThreadBody {
  readonly name: string;
  readonly type?: ChannelType;
}

/** The kinds of thread that each kind of channel can hold. */
const THREAD_TYPES: Partial<Record<ChannelType, readonly ChannelType[]>> = {
  [ChannelType.GuildText]: [
    ChannelType.PublicThread,
    ChannelType.PrivateThread,
  ],
  [ChannelType.GuildAnnouncement]: [ChannelType.AnnouncementThread],
};

function createPost(request: ApiRequest, forum: Channel): Channel {
  const {
    name,
    message,
    applied_tags = [],
  } = validate<ThreadBody & { message: MessageBody; applied_tags?: string[] }>(
    CreateForumThreadRequestSchema,
    request.body,
  );
  if (forum.requiresTag && applied_tags.length === 0) refuse("tagRequired");
  for (const id of applied_tags) {
    const tag = forum.tags.find((each) => each.id === id);
    demand(tag, "unknown tag");
    if (tag.moderated) requirePermission(request, forum, "ManageThreads");
  }
  const channel = open(request, name, false);
  channel.appliedTags = applied_tags;
  post(
    request.platform,
    { channel, via: "channel" },
    { body: message, uploads: request.uploads },
  );
  return channel;
}

function createThread(request: ApiRequest): Channel {
  const parent = channelOf(request);
  if (parent.type === ChannelType.GuildForum)
    return createPost(request, parent);
  const body = validate<ThreadBody>(
    CreateTextThreadWithoutMessageRequestSchema,
    request.body,
  );
  const { type = ChannelType.PrivateThread } = body;
  if (!THREAD_TYPES[parent.type]?.includes(type)) refuse("wrongChannelType");
  return open(request, body.name, type === ChannelType.PrivateThread);
}

function fromMessage(request: ApiRequest): Channel {
  const body = validate<ThreadBody>(
    CreateTextThreadWithMessageRequestSchema,
    request.body,
  );
  const { id } = messageOf(request);
  if (request.platform.channels.has(id)) refuse("threadExists");
  return open(request, body.name, false, id);
}

function open(
  request: ApiRequest,
  name: string,
  isPrivate: boolean,
  id?: string,
): Channel {
  const parent = channelOf(request);
  if (!parent.guild || parent.parent) refuse("wrongChannelType");
  demand(name.trim(), "a thread needs a name");
  const forPublic =
    parent.type === ChannelType.GuildForum
      ? "SendMessages"
      : "CreatePublicThreads";
  requirePermission(
    request,
    parent,
    isPrivate ? "CreatePrivateThreads" : forPublic,
  );
  const active = [...parent.guild.channels].filter(
    (each) => each.parent && !each.archived,
  );
  if (active.length >= MAX_ACTIVE_THREADS)
    refuse(
      parent.type === ChannelType.GuildAnnouncement
        ? "tooManyAnnouncementThreads"
        : "tooManyThreads",
    );
  return parent.addThread(name, {
    private: isPrivate,
    owner: request.platform.bot,
    id,
  });
}

function threadOf(request: ApiRequest): Channel {
  const channel = channelOf(request);
  return channel.parent ? channel : refuse("wrongChannelType");
}

function editThread(request: ApiRequest): Channel {
  const thread = threadOf(request);
  const change = validate<Parameters<Channel["update"]>[0]>(
    UpdateThreadRequestPartialSchema,
    request.body,
  );
  const { bot } = request.platform;
  if (thread.archived && change.archived !== false) refuse("archivedThread");
  if (thread.locked && !thread.allows(bot, "ManageThreads"))
    refuse("lockedThread");
  const ownersRight = change.name !== undefined || change.archived === true;
  if (change.locked || (ownersRight && thread.owner !== bot)) {
    requirePermission(request, thread, "ManageThreads");
  }
  if (thread.archived)
    requirePermission(request, thread, "SendMessagesInThreads");
  thread.update(change);
  return thread;
}

function deleteThread(request: ApiRequest): Channel {
  const thread = threadOf(request);
  requirePermission(request, thread, "ManageThreads");
  thread.delete();
  return thread;
}

function addMember(request: ApiRequest): void {
  const thread = threadOf(request);
  const user = userOf(request) ?? refuse("unknownUser");
  if (thread.archived) refuse("archivedThread");
  requirePermission(request, thread, "SendMessagesInThreads");
  if (!thread.guild?.members.has(user.id)) refuse("unknownMember");
  if (!thread.allows(user, "ViewChannel")) refuse("missingAccess");
  thread.memberIds.add(user.id);
}

function removeMember(request: ApiRequest): void {
  const thread = threadOf(request);
  const user = userOf(request) ?? refuse("unknownUser");
  const { bot } = request.platform;
  if (thread.archived) refuse("archivedThread");
  const ownsIt =
    thread.type === ChannelType.PrivateThread && thread.owner === bot;
  if (!ownsIt && user !== bot)
    requirePermission(request, thread, "ManageThreads");
  thread.memberIds.delete(user.id);
}

function getActiveThreads(request: ApiRequest): object {
  const threads = [...guildOf(request).channels].filter(
    (each) =>
      each.parent && !each.archived && each.isVisibleTo(request.platform.bot),
  );
  return { threads, members: [] };
}

function getMembers(request: ApiRequest): object {
  const { id, memberIds } = threadOf(request);
  const join_timestamp = new Date(
    request.platform.settings.now(),
  ).toISOString();
  return [...memberIds].map((user_id) => ({
    id,
    user_id,
    join_timestamp,
    flags: 0,
  }));
}
