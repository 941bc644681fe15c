import {
  AllowedMentionsTypes,
  type APIAllowedMentions,
  MessageFlags,
} from "discord.js";
import type { Channel } from "./channel.ts";
import { refuse } from "./errors.ts";
import { Message } from "./message.ts";
import type { Person } from "./person.ts";
import type { Platform } from "./platform.ts";
import {
  type Contents,
  type Draft,
  hasFlag,
  NOTHING,
  revise,
} from "./rules/contents.ts";

const { Everyone, Role, User } = AllowedMentionsTypes;

/** What pings when a body has no `allowed_mentions`. */
const DEFAULT_MENTIONS = {
  channel: { parse: [User, Role, Everyone] },
  interaction: { parse: [User] },
} satisfies Record<string, APIAllowedMentions>;

interface Destination {
  readonly channel: Channel;
  /** Makes it ephemeral. */
  readonly owner?: Person | undefined;
  readonly via: keyof typeof DEFAULT_MENTIONS;
}

export function post(
  platform: Platform,
  to: Destination,
  draft: Draft,
): Message {
  const message = place(platform, to, revise(NOTHING, draft));
  if (to.owner || hasFlag(draft.body, MessageFlags.SuppressNotifications))
    return message;
  const allowed = draft.body.allowed_mentions ?? DEFAULT_MENTIONS[to.via];
  message.notified = notifiedBy(platform, message, allowed);
  for (const person of message.notified) {
    platform.journal.recordNotification({
      person,
      message,
      at: message.createdAt,
    });
  }
  return message;
}

/** A public message reopens an archived thread, unless that is locked. */
export function place(
  platform: Platform,
  to: Destination,
  contents: Contents,
): Message {
  const { channel, owner } = to;
  if (channel.deleted) refuse("unknownChannel");
  if (!owner) {
    if (channel.locked && !channel.allows(platform.bot, "ManageThreads"))
      refuse("lockedThread");
    if (channel.archived) channel.update({ archived: false });
  }
  const message = new Message(platform, { channel, owner, contents });
  channel.add(message);
  return message;
}

/** An edit notifies nobody, and cannot change who sees the message. */
export function edit(message: Message, draft: Draft): Message {
  requireChangeable(message);
  message.contents = revise(message.contents, draft);
  if (!message.loading) message.edits += 1;
  message.loading = false;
  return message;
}

export function requireChangeable(message: Message): void {
  if (message.deleted || message.channel.deleted) refuse("unknownMessage");
  if (message.channel.archived && !message.ephemeral) refuse("archivedThread");
}

function notifiedBy(
  platform: Platform,
  message: Message,
  allowed: APIAllowedMentions,
): Person[] {
  const { channel, content } = message;
  const { guild } = channel;
  const find = (id: string): Person | [] => platform.people.get(id) ?? [];
  if (!guild) return [...channel.memberIds].flatMap(find);

  const mentioned = (
    pattern: RegExp,
    kind: AllowedMentionsTypes,
    listed?: string[],
  ): string[] =>
    [...content.matchAll(pattern)]
      .map(([, id = ""]) => id)
      .filter((id) => allowed.parse?.includes(kind) || listed?.includes(id));
  const mayPingAll = channel.allows(platform.bot, "MentionEveryone");
  const ids = mentioned(/<@!?(\d+)>/g, User, allowed.users);
  for (const roleId of mentioned(/<@&(\d+)>/g, Role, allowed.roles)) {
    for (const [id, { roles }] of guild.members) {
      if (
        roles.some(
          (role) => role.id === roleId && (role.mentionable || mayPingAll),
        )
      )
        ids.push(id);
    }
  }
  // A mention brings its target into a thread, even a private one.
  const joining = ids.filter((id) => channel.parent && guild.members.has(id));
  for (const id of joining) channel.memberIds.add(id);
  if (mayPingAll && mentioned(/@(everyone|here)/g, Everyone).length > 0) {
    ids.push(...guild.members.keys());
  }
  return [...new Set(ids)]
    .flatMap(find)
    .filter((person) => channel.isVisibleTo(person));
}
