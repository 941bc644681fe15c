import {
  ChannelFlags,
  ChannelType,
  OverwriteType,
  PermissionFlagsBits,
} from "discord.js";
import type {
  Channel,
  Guild,
  Message,
  Person,
  Platform,
  ThreadOptions,
  User,
} from "./model.ts";
import {
  afterDenials,
  bits,
  ORDINARY,
  type Permission,
} from "./permissions.ts";

/** Public and ephemeral messages, each, that a channel keeps when history is off. */
const RECENT_MESSAGES = 40;

interface ChannelOptions {
  readonly type: ChannelType;
  readonly name: string;
  readonly id?: string | undefined;
  readonly guild?: Guild | undefined;
  readonly parent?: Channel;
  /** A DM's recipient, or whoever started a thread. */
  readonly owner?: User | undefined;
}

export class FakeChannel implements Channel {
  readonly id: string;
  readonly type: ChannelType;
  readonly guild: Guild | undefined;
  readonly parent: Channel | undefined;
  readonly owner: User | undefined;
  readonly messages: Message[] = [];
  readonly ephemerals: Message[] = [];
  readonly threads: Channel[] = [];
  readonly memberIds = new Set<string>();
  name: string;
  tags: { id: string; moderated: boolean }[] = [];
  requiresTag = false;
  appliedTags: readonly string[] = [];
  archived = false;
  locked = false;
  deleted = false;
  readonly #platform: Platform;
  readonly #messagesById = new Map<string, Message>();
  readonly #denied = new Map<string, bigint>();

  constructor(platform: Platform, options: ChannelOptions) {
    this.#platform = platform;
    this.id = options.id ?? platform.newId();
    this.type = options.type;
    this.name = options.name;
    this.guild = options.guild;
    this.parent = options.parent;
    this.owner = options.owner;
    if (this.owner) this.memberIds.add(this.owner.id);
    platform.channels.set(this.id, this);
    this.guild?.channels.add(this);
    this.parent?.threads.push(this);
    this.#announce("CREATE");
  }

  get last(): Message {
    const message = this.messages.at(-1);
    if (!message) throw new Error(`Nothing has been posted in #${this.name}`);
    return message;
  }

  addThread(name = "thread", options: ThreadOptions = {}): Channel {
    const publicType =
      this.type === ChannelType.GuildAnnouncement
        ? ChannelType.AnnouncementThread
        : ChannelType.PublicThread;
    const type = options.private ? ChannelType.PrivateThread : publicType;
    const { id, owner, members = [] } = options;
    const place = { guild: this.guild, parent: this };
    const thread = new FakeChannel(this.#platform, {
      type,
      name,
      id,
      owner,
      ...place,
    });
    for (const member of members) thread.memberIds.add(member.id);
    return thread;
  }

  seenBy(person: Person): Message[] {
    return [...this.#messagesById.values()].filter(
      ({ owner }) => !owner || owner === person,
    );
  }

  archive(): void {
    this.update({ archived: true });
  }

  lock(): void {
    this.update({ archived: true, locked: true });
  }

  update(change: {
    name?: string;
    archived?: boolean;
    locked?: boolean;
  }): void {
    this.name = change.name ?? this.name;
    this.archived = change.archived ?? this.archived;
    this.locked = change.locked ?? this.locked;
    this.#announce("UPDATE");
  }

  delete(): void {
    for (const thread of [...this.threads]) thread.delete();
    this.deleted = true;
    this.#platform.channels.delete(this.id);
    this.guild?.channels.delete(this);
    if (this.parent) remove(this.parent.threads, this);
    this.#announce("DELETE");
  }

  denyBot(...permissions: Permission[]): void {
    this.deny(this.#platform.bot, ...permissions);
  }

  deny(user: User, ...permissions: Permission[]): void {
    if (this.parent)
      throw new Error("A thread has its parent's permissions: deny them there");
    this.#denied.set(user.id, bits(permissions));
    this.#announce("UPDATE");
  }

  permissionsOf(user: User): bigint {
    if (this.parent) return this.parent.permissionsOf(user);
    if (!this.guild) return this.#isParty(user) ? bits(ORDINARY) : 0n;
    return afterDenials(
      this.guild.permissionsOf(user),
      this.#denied.get(user.id) ?? 0n,
    );
  }

  allows(user: User, permission: Permission): boolean {
    return (this.permissionsOf(user) & PermissionFlagsBits[permission]) !== 0n;
  }

  isVisibleTo(user: User): boolean {
    if (!this.allows(user, "ViewChannel")) return false;
    if (this.type !== ChannelType.PrivateThread) return true;
    return this.memberIds.has(user.id) || this.allows(user, "ManageThreads");
  }

  message(id: string): Message | undefined {
    return this.#messagesById.get(id);
  }

  add(message: Message): void {
    const list = message.owner ? this.ephemerals : this.messages;
    list.push(message);
    this.#messagesById.set(message.id, message);
    if (!this.#platform.settings.keepHistory && list.length > RECENT_MESSAGES)
      list[0]?.delete();
  }

  remove(message: Message): void {
    remove(message.owner ? this.ephemerals : this.messages, message);
    this.#messagesById.delete(message.id);
  }

  toJSON(): object {
    const { id, type, name, guild, parent, owner, archived, locked } = this;
    if (!guild)
      return {
        id,
        type,
        recipients: owner ? [this.#platform.userJson(owner)] : [],
      };
    const shared = {
      id,
      type,
      name,
      guild_id: guild.id,
      parent_id: parent?.id ?? null,
      flags: this.requiresTag ? ChannelFlags.RequireTag : 0,
      ...(this.type === ChannelType.GuildForum && {
        available_tags: this.tags,
      }),
    };
    if (parent) {
      const archive_timestamp = new Date(
        this.#platform.settings.now(),
      ).toISOString();
      const thread_metadata = {
        archived,
        locked,
        archive_timestamp,
        auto_archive_duration: 1440,
      };
      return {
        ...shared,
        owner_id: owner?.id ?? "1",
        thread_metadata,
        applied_tags: this.appliedTags,
      };
    }
    const permission_overwrites = [...this.#denied].map(([id, denied]) => {
      return {
        id,
        type: OverwriteType.Member,
        allow: "0",
        deny: String(denied),
      };
    });
    return { ...shared, position: 0, permission_overwrites };
  }

  gatewayJson(): object {
    if (this.allows(this.#platform.bot, "ViewChannel")) return this;
    const hidden = {
      id: this.guild?.id,
      type: OverwriteType.Role,
      allow: "0",
      deny: String(PermissionFlagsBits.ViewChannel),
    };
    return {
      ...this.toJSON(),
      name: "___hidden___",
      flags: ChannelFlags.ChannelObfuscated,
      permission_overwrites: [hidden],
    };
  }

  #isParty(user: User): boolean {
    return user.id === this.owner?.id || user.id === this.#platform.bot.id;
  }

  #announce(change: "CREATE" | "UPDATE" | "DELETE"): void {
    const hidden = this.parent && !this.isVisibleTo(this.#platform.bot);
    if (hidden || this.guild?.state !== "available") return;
    this.guild.dispatch(
      `${this.parent ? "THREAD" : "CHANNEL"}_${change}`,
      this.gatewayJson(),
    );
  }
}

function remove<T>(list: T[], item: T): void {
  const index = list.lastIndexOf(item);
  if (index >= 0) list.splice(index, 1);
}
