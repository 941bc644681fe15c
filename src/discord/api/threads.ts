import {
  ChannelFlags,
  ChannelType,
  MessageFlags,
  type PermissionsBitField,
  type REST,
  RESTJSONErrorCodes,
  Routes,
  ThreadAutoArchiveDuration,
  userMention,
} from "discord.js";
import { ok, type Result, refuse } from "../../engine/result.ts";
import { listOf } from "../../engine/text.ts";
import type { ThreadPost } from "../../tables/model/posts.ts";
import { clip } from "../render/markdown.ts";
import { createdSchema } from "../render/payload.ts";
import { type Channel, fetchChannel, parentOf } from "./channels.ts";
import { isRefusal, unlessRefused } from "./errors.ts";
import {
  type Permission,
  requirePermissions,
  toHostTable,
} from "./permissions.ts";

/** Where a thread is wanted. A `Place` is one. */
export interface ThreadSite {
  readonly rest: REST;
  /** A channel, or a thread or forum post to open it beside. */
  readonly channelId: string;
  /** The thread's channel, if known. It lets a thread open beside one that the bot cannot see. */
  readonly parentId?: string | null;
  /** With `parentId`, whether the thread is private. */
  readonly isPrivate?: boolean;
  /** If known, a missing permission is found before anything is made. */
  readonly botPermissions?: Readonly<PermissionsBitField>;
}

type Kind = "Public" | "Private";

const FORUMS: readonly number[] = [
  ChannelType.GuildForum,
  ChannelType.GuildMedia,
];

const NO_THREADS =
  "Discord allows no threads here, so it holds one table at a time. A text channel or a forum holds many.";
const NO_PRIVATE_THREADS =
  "Discord allows private threads only in ordinary text channels. Try one of those.";

const TOO_MANY =
  "This server has all the active threads that Discord allows. Ask a moderator to archive some.";
const BAD_NAME =
  "This server's AutoMod objects to the thread's name. Try another **name**.";

const REFUSALS: Readonly<Record<string, string>> = {
  [RESTJSONErrorCodes.MaximumActiveThreads]: TOO_MANY,
  [RESTJSONErrorCodes.MaximumActiveAnnouncementThreads]: TOO_MANY,
  [RESTJSONErrorCodes.TagRequiredToCreateAForumPostInThisChannel]:
    "This forum wants a tag that only moderators may set. Start a post yourself, and use /game new in it.",
  [RESTJSONErrorCodes.MessageWasBlockedByAutomaticModeration]: BAD_NAME,
  [RESTJSONErrorCodes.TitleWasBlockedByAutomaticModeration]: BAD_NAME,
};

export function isForum({ type }: Channel): boolean {
  return FORUMS.includes(type);
}

/** A forum may demand a tag: one of the post that was asked from, or else its first. */
async function tagsFor(
  { rest, channelId }: ThreadSite,
  forum: Channel,
): Promise<string[]> {
  if (!(forum.flags & ChannelFlags.RequireTag)) return [];
  const { applied_tags } = await fetchChannel(rest, channelId);
  const allowed = forum.available_tags.flatMap(({ id, moderated }) =>
    moderated ? [] : id,
  );
  const shared = allowed.filter((id) => applied_tags.includes(id));
  return [...shared, ...allowed].slice(0, 1);
}

/** What Discord must be told, besides the name, to open this kind of thread there. */
async function settingsFor(
  site: ThreadSite,
  parent: Channel,
  kind: Kind,
): Promise<Result<object>> {
  const isText = parent.type === ChannelType.GuildText;
  if (kind === "Private")
    return isText
      ? ok({ type: ChannelType.PrivateThread, invitable: false })
      : refuse(NO_PRIVATE_THREADS);
  if (isText) return ok({ type: ChannelType.PublicThread });
  if (parent.type === ChannelType.GuildAnnouncement)
    return ok({ type: ChannelType.AnnouncementThread });
  if (!isForum(parent)) return refuse(NO_THREADS);
  return ok({
    message: { content: "🎩 A game is played here. The table is below." },
    applied_tags: await tagsFor(site, parent),
  });
}

/** Calls `open` unless it is plain that no thread can open there, and words Discord's refusal. */
async function tryThread<T>(
  site: ThreadSite,
  wanted: Kind,
  open: (parent: Channel, settings: object) => Promise<T>,
): Promise<Result<T>> {
  const { rest, botPermissions } = site;
  let needed: Permission[] = ["View Channel"];
  try {
    const from = await fetchChannel(rest, site.parentId ?? site.channelId);
    const parent = await parentOf(rest, from);
    // Nothing is more public than where it was opened.
    const kind =
      site.isPrivate || from.type === ChannelType.PrivateThread
        ? "Private"
        : wanted;
    const settings = await settingsFor(site, parent, kind);
    if (!settings.ok) return settings;
    needed = [
      isForum(parent) ? "Send Messages" : `Create ${kind} Threads`,
      ...toHostTable(true),
    ];
    const allowed =
      botPermissions && requirePermissions(botPermissions, needed);
    if (allowed?.ok === false) return allowed;
    return ok(await open(parent, settings.value));
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return refuse(
      REFUSALS[error.code] ??
        `Discord won't let me open a thread here. Ask a moderator whether I have ${listOf(needed.map((each) => `**${each}**`))}.`,
    );
  }
}

export function mayOpenThreads(site: ThreadSite): Promise<Result<null>> {
  return tryThread(site, "Public", async () => null);
}

/** Opens a thread, or in a forum a post. Returns its id. */
export function openThread(
  site: ThreadSite,
  name: string,
  kind: Kind,
): Promise<Result<string>> {
  return tryThread(site, kind, async (parent, settings) => {
    const body = {
      ...settings,
      name: clip(name, 100),
      auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
    };
    const thread = await site.rest.post(Routes.threads(parent.id), { body });
    return createdSchema.parse(thread).id;
  });
}

/** Discord changes no members of an archived thread. */
async function unarchive(
  rest: REST,
  { id, thread_metadata }: Channel,
): Promise<void> {
  if (thread_metadata?.archived)
    await rest.patch(Routes.channel(id), { body: { archived: false } });
}

/** A mention brings them in too, and this kind notifies nobody. Adding a member who is in already notifies nobody either. */
function mentionSilently(
  rest: REST,
  { channelId, userId }: { channelId: string; userId: string },
): Promise<unknown> {
  const body = {
    content: `${userMention(userId)} is let in quietly.`,
    allowed_mentions: { users: [userId] },
    flags: MessageFlags.SuppressNotifications,
  };
  return rest.post(Routes.channelMessages(channelId), { body });
}

/** Does what a post asks of a thread. Discord's refusals are passed over: a thread that is gone or locked must not stop its table. */
export async function tendThread(rest: REST, post: ThreadPost): Promise<void> {
  const { channelId } = post;
  const thread = await unlessRefused(fetchChannel(rest, channelId));
  if (!thread?.thread_metadata) return;
  if (post.kind === "archival") {
    if (!thread.thread_metadata.archived)
      await unlessRefused(
        rest.patch(Routes.channel(channelId), { body: { archived: true } }),
      );
  } else if (thread.type === ChannelType.PrivateThread) {
    await unlessRefused(unarchive(rest, thread));
    if (post.silent) await unlessRefused(mentionSilently(rest, post));
    const route = Routes.threadMembers(channelId, post.userId);
    await unlessRefused(
      post.kind === "admission" ? rest.put(route) : rest.delete(route),
    );
  }
}
