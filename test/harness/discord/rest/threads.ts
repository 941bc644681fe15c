import { ChannelType } from "discord.js";
import {
  CreateTextThreadWithMessageRequestSchema,
  CreateTextThreadWithoutMessageRequestSchema,
  UpdateThreadRequestPartialSchema,
} from "discord-api-spec/zod";
import type { Channel } from "../channel.ts";
import { demand, refuse } from "../errors.ts";
import { conform } from "../rules/schema.ts";
import { channelOf, messageOf, requirePermission } from "./access.ts";
import { userOf } from "./account.ts";
import type { Call, Route } from "./route.ts";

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
  getThreadMembers: ["GET /channels/:channel/thread-members", getMembers],
} satisfies Record<string, Route>;

interface ThreadBody {
  readonly name: string;
  readonly type?: ChannelType;
}

function createThread(call: Call): Channel {
  const body = conform<ThreadBody>(
    CreateTextThreadWithoutMessageRequestSchema,
    call.body,
  );
  return open(call, body.name, body.type !== ChannelType.PublicThread);
}

function fromMessage(call: Call): Channel {
  const body = conform<ThreadBody>(
    CreateTextThreadWithMessageRequestSchema,
    call.body,
  );
  const { id } = messageOf(call);
  if (call.platform.channels.has(id)) refuse("threadExists");
  return open(call, body.name, false, id);
}

function open(
  call: Call,
  name: string,
  isPrivate: boolean,
  id?: string,
): Channel {
  const parent = channelOf(call);
  if (!parent.guild || parent.parent) refuse("wrongChannelType");
  demand(name.trim(), "a thread needs a name");
  requirePermission(
    call,
    parent,
    isPrivate ? "CreatePrivateThreads" : "CreatePublicThreads",
  );
  const active = [...parent.guild.channels].filter(
    (each) => each.parent && !each.archived,
  );
  if (active.length >= MAX_ACTIVE_THREADS) refuse("tooManyThreads");
  return parent.addThread(name, {
    private: isPrivate,
    owner: call.platform.bot,
    id,
  });
}

function threadOf(call: Call): Channel {
  const channel = channelOf(call);
  return channel.parent ? channel : refuse("wrongChannelType");
}

function editThread(call: Call): Channel {
  const thread = threadOf(call);
  const change = conform<Parameters<Channel["update"]>[0]>(
    UpdateThreadRequestPartialSchema,
    call.body,
  );
  const { bot } = call.platform;
  if (thread.archived && change.archived !== false) refuse("archivedThread");
  if (thread.locked && !thread.allows(bot, "ManageThreads"))
    refuse("lockedThread");
  const ownersRight = change.name !== undefined || change.archived === true;
  if (change.locked || (ownersRight && thread.owner !== bot)) {
    requirePermission(call, thread, "ManageThreads");
  }
  if (thread.archived) requirePermission(call, thread, "SendMessagesInThreads");
  thread.update(change);
  return thread;
}

function deleteThread(call: Call): Channel {
  const thread = threadOf(call);
  requirePermission(call, thread, "ManageThreads");
  thread.delete();
  return thread;
}

function addMember(call: Call): void {
  const thread = threadOf(call);
  const user = userOf(call) ?? refuse("unknownUser");
  if (thread.archived) refuse("archivedThread");
  requirePermission(call, thread, "SendMessagesInThreads");
  if (!thread.guild?.members.has(user.id)) refuse("unknownMember");
  if (!thread.allows(user, "ViewChannel")) refuse("missingAccess");
  thread.memberIds.add(user.id);
}

function removeMember(call: Call): void {
  const thread = threadOf(call);
  const user = userOf(call) ?? refuse("unknownUser");
  const { bot } = call.platform;
  if (thread.archived) refuse("archivedThread");
  const ownsIt =
    thread.type === ChannelType.PrivateThread && thread.owner === bot;
  if (!ownsIt && user !== bot) requirePermission(call, thread, "ManageThreads");
  thread.memberIds.delete(user.id);
}

function getMembers(call: Call): object {
  const { id, memberIds } = threadOf(call);
  const join_timestamp = new Date(call.platform.settings.now()).toISOString();
  return [...memberIds].map((user_id) => ({
    id,
    user_id,
    join_timestamp,
    flags: 0,
  }));
}
