import {
  AllowedMentionsTypes,
  type APIAllowedMentions,
  MessageFlags,
} from "discord.js";
import { refuse } from "./errors.ts";
import { FakeMessage } from "./message.ts";
import type { Channel, Message, Person, Platform } from "./model.ts";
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

type Via = keyof typeof DEFAULT_MENTIONS;

interface Destination {
  readonly channel: Channel;
  /** Makes it ephemeral. */
  readonly owner?: Person | undefined;
  /** The bot, unless given. */
  readonly author?: Person;
  readonly via: Via;
}

export function post(
  platform: Platform,
  to: Destination,
  draft: Draft,
): Message {
  const message = place(platform, to, revise(NOTHING, draft));
  rebuildMentions(platform, message, draft, to.via);
  if (to.owner) return message;
  joinThread(message);
  if (hasFlag(draft.body, MessageFlags.SuppressNotifications)) return message;
  const { channel } = message;
  message.notified = channel.guild
    ? message.mentioned.filter((person) => channel.isVisibleTo(person))
    : [...channel.memberIds].flatMap((id) => platform.people.get(id) ?? []);
  if (!platform.settings.keepHistory) return message;
  for (const person of message.notified) {
    platform.notifications.push({
      person,
      message,
      content: message.content,
      at: message.createdAt,
    });
  }
  return message;
}

/** A person's line. Its mentions highlight, and stay out of the bot's notifications. */
export function postChat(
  platform: Platform,
  channel: Channel,
  author: Person,
  content: string,
): Message {
  const draft = { body: { content }, uploads: new Map() };
  const message = place(
    platform,
    { channel, author, via: "channel" },
    revise(NOTHING, draft),
  );
  rebuildMentions(platform, message, draft, "channel");
  joinThread(message);
  if (channel.parent && content.includes(`<@${platform.bot.id}>`))
    channel.memberIds.add(platform.bot.id);
  platform.journal.changed();
  return message;
}

/** A public message reopens an archived thread, unless that is locked. */
export function place(
  platform: Platform,
  to: Destination,
  contents: Contents,
): Message {
  const { channel, owner, author } = to;
  if (channel.deleted) refuse("unknownChannel");
  if (!owner) {
    if (
      channel.locked &&
      !channel.allows(author ?? platform.bot, "ManageThreads")
    )
      refuse("lockedThread");
    if (channel.archived) channel.update({ archived: false });
  }
  const message = new FakeMessage(platform, {
    channel,
    owner,
    author,
    contents,
  });
  channel.add(message);
  return message;
}

/** An edit notifies nobody, and cannot change who sees the message. */
export function edit(
  platform: Platform,
  message: Message,
  draft: Draft,
  via: Via,
): Message {
  requireChangeable(message);
  message.contents = revise(message.contents, draft);
  if (draft.body.content !== undefined)
    rebuildMentions(platform, message, draft, via);
  if (!message.loading) message.edits += 1;
  message.loading = false;
  return message;
}

export function requireChangeable(message: Message): void {
  if (message.deleted || message.channel.deleted) refuse("unknownMessage");
  if (message.channel.archived && !message.ephemeral) refuse("archivedThread");
}

/** Only this request's `allowed_mentions` counts, never that of an earlier one. */
function rebuildMentions(
  platform: Platform,
  message: Message,
  { body }: Draft,
  via: Via,
): void {
  const { channel, content, author = platform.bot } = message;
  const allowed: APIAllowedMentions =
    body.allowed_mentions ?? DEFAULT_MENTIONS[via];
  const mentioned = (
    pattern: RegExp,
    kind: AllowedMentionsTypes,
    listed?: string[],
  ): string[] =>
    [...content.matchAll(pattern)]
      .map(([, id = ""]) => id)
      .filter((id) => allowed.parse?.includes(kind) || listed?.includes(id));
  const mayPingAll = channel.allows(author, "MentionEveryone");
  const roleIds = mentioned(/<@&(\d+)>/g, Role, allowed.roles);
  const pinged = channel.guild?.roles.filter(
    ({ id, mentionable }) =>
      roleIds.includes(id) && (mentionable || mayPingAll),
  );
  message.mentions = {
    users: [...new Set(mentioned(/<@!?(\d+)>/g, User, allowed.users))].flatMap(
      (id) => platform.people.get(id) ?? [],
    ),
    roles: pinged ?? [],
    everyone: mayPingAll && mentioned(/@(everyone|here)/g, Everyone).length > 0,
  };
}

/** Writing in a thread, or being mentioned there by name or role, joins it, even a private one. */
function joinThread({ channel, author, mentions }: Message): void {
  const { guild } = channel;
  if (!guild || !channel.parent) return;
  const joining = [
    ...(author ? [author] : []),
    ...mentions.users,
    ...guild.peopleWith(mentions.roles),
  ];
  for (const { id } of joining) {
    if (guild.members.has(id)) channel.memberIds.add(id);
  }
}
