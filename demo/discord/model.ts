// What the fake Discord is made of. These things all refer to one another, so they are described
// together here. Each is built in the file of its name, which knows the others only by this page.
import type {
  APIApplicationCommandOptionChoice,
  APIEmbed,
  APITextInputComponent,
  APIUser,
  ChannelType,
  InteractionType,
} from "discord.js";
import type { Button, Label, Menu } from "./controls.ts";
import type { Gateway } from "./gateway.ts";
import type { Journal } from "./journal.ts";
import type { Permission } from "./permissions.ts";
import type { CommandBody } from "./rules/commands.ts";
import type { Attachment, Contents } from "./rules/contents.ts";

export interface Settings {
  /** The time in milliseconds. It ages tokens and nonces, and stamps ids and notifications. */
  readonly now: () => number;
  /** The shard count that `/gateway/bot` recommends. */
  readonly shards: number;
  /** The logins that a token may make in a day. */
  readonly dailyLogins: number;
  /** Real time allowed for an interaction's first response. */
  readonly ackWindowMs: number;
  /** Real time that `until`, or a person whose interaction was deferred, will wait. */
  readonly timeoutMs: number;
  /** How long people are taken to read before each act. It is added to the times in their interactions' ids. */
  readonly readingMs: number;
  /** Whether to keep the bytes of attachments. */
  readonly keepFiles: boolean;
  /** Whether to list requests and notifications, and keep more than a channel's latest messages. */
  readonly keepHistory: boolean;
}

export interface User {
  readonly id: string;
  readonly name: string;
}

export type Command = CommandBody & { readonly id: string };

/** All that the stand-in knows, indexed by id. */
export interface Platform {
  readonly bot: User;
  token: string;
  readonly guilds: Map<string, Guild>;
  readonly channels: Map<string, Channel>;
  readonly people: Map<string, Person>;
  /** Those whose tokens may still be alive, by id, oldest first. */
  readonly interactions: Map<string, Interaction>;
  /** Recent messages by their nonce, oldest first. */
  readonly nonces: Map<string, Message>;
  /** Files that came with commands, by the path at which they are served. */
  readonly files: Map<string, Buffer>;
  readonly notifications: Notification[];
  readonly gateway: Gateway;
  readonly journal: Journal;
  readonly settings: Settings;
  /** The loopback host and port. */
  readonly host: string;
  /** What the developer portal has set, as fields of the Application object. */
  readonly application: Record<string, unknown>;
  commands: readonly Command[];
  newId(): string;
  newInteractionId(): string;
  /** Guilds take turns among the shards, which are picked by an id's time bits. */
  newGuildId(): string;
  userJson(user: User): APIUser;
}

export interface Role {
  readonly id: string;
  readonly name: string;
  readonly permissions: bigint;
  readonly mentionable: boolean;
}

export interface MemberOptions {
  /** Beyond the ordinary ones. Manage Server is `ManageGuild`. */
  readonly permissions?: readonly Permission[];
  readonly roles?: readonly Role[];
  readonly nickname?: string;
}

export interface Member {
  readonly roles: readonly Role[];
  readonly nickname?: string | undefined;
}

/** `@everyone` grants nothing here, so that the bot has only what it was given. */
export interface Guild {
  readonly id: string;
  readonly name: string;
  /** Threads included. */
  readonly channels: Set<Channel>;
  readonly roles: Role[];
  readonly members: Map<string, Member>;
  state: "available" | "unavailable" | "removed";
  readonly people: Person[];
  peopleWith(roles: readonly Role[]): Person[];
  addChannel(name?: string, type?: ChannelType): Channel;
  addRole(
    name: string,
    options?: { mentionable?: boolean; permissions?: Permission[] },
  ): Role;
  /** Takes a name for a new person, or somebody from another server or who left this one. */
  addMember(who: string | Person, options?: MemberOptions): Person;
  addBot(name: string): Person;
  /** The bot learns of it only from that member's next interaction, or by asking. None clears it. */
  setNickname(person: Person, nickname?: string): void;
  displayName(user: User): string;
  /** Without the privileged members intent, the bot is not told. */
  removeMember(person: Person): void;
  startOutage(): void;
  removeBot(): void;
  deleteRole(role: Role): void;
  /** Ends an outage, or invites the bot back. */
  restore(): void;
  permissionsOf(user: User): bigint;
  dispatch(event: string, data: unknown): void;
  memberJson(user: User): object;
  toJSON(): object;
  /** Archived threads are left out, as they are by Discord. */
  gatewayJson(): object;
}

export interface ThreadOptions {
  readonly private?: boolean;
  readonly members?: readonly User[];
  readonly owner?: User;
  /** A thread started from a message shares its id. */
  readonly id?: string | undefined;
}

/** A server's channel of any kind, a thread or a DM. */
export interface Channel {
  readonly id: string;
  readonly type: ChannelType;
  readonly guild: Guild | undefined;
  readonly parent: Channel | undefined;
  readonly owner: User | undefined;
  /** The public messages that still exist, oldest first. */
  readonly messages: Message[];
  readonly ephemerals: Message[];
  readonly threads: Channel[];
  /** A thread's members, the bot included. */
  readonly memberIds: Set<string>;
  name: string;
  /** A forum's tags, whether it demands one, and those of a post in it. */
  tags: {
    id: string;
    moderated: boolean;
  }[];
  requiresTag: boolean;
  appliedTags: readonly string[];
  archived: boolean;
  locked: boolean;
  deleted: boolean;
  /** The newest public message. */
  readonly last: Message;
  addThread(name?: string, options?: ThreadOptions): Channel;
  /** The public messages and this person's ephemeral ones, oldest first. */
  seenBy(person: Person): Message[];
  archive(): void;
  lock(): void;
  update(change: { name?: string; archived?: boolean; locked?: boolean }): void;
  delete(): void;
  /** Replaces what the bot is denied here and in this channel's threads; none lifts it all. */
  denyBot(...permissions: Permission[]): void;
  deny(user: User, ...permissions: Permission[]): void;
  permissionsOf(user: User): bigint;
  allows(user: User, permission: Permission): boolean;
  isVisibleTo(user: User): boolean;
  message(id: string): Message | undefined;
  add(message: Message): void;
  remove(message: Message): void;
  toJSON(): object;
  /** A channel that the bot cannot view arrives obfuscated, and as if it were hidden from everybody. */
  gatewayJson(): object;
}

/** A person, channel or role is given as itself. */
export type OptionValue =
  string | number | boolean | { readonly id: string } | GivenFile;

/** A file for a command. `claims` replace what Discord would say of it, such as its `size` or `url`. */
export interface GivenFile {
  readonly name: string;
  readonly data: string | Uint8Array;
  readonly claims?: object;
}

export type OptionValues = Readonly<Record<string, OptionValue | undefined>>;

/** An option or its label, or a person, channel or role as itself. */
export type Selection =
  Label | { readonly value: string } | { readonly id: string };

/** By each field's label or custom id. A field left out keeps what it opened with. */
export type FieldValues = Readonly<
  Record<string, Selection | readonly Selection[]>
>;

export interface Notification {
  readonly person: Person;
  readonly message: Message;
  /** As it was sent: an edit does not change a notification. */
  readonly content: string;
  readonly at: number;
}

/**
 * Somebody at a Discord client. Each act resolves to the bot's answer, typed as a message unless
 * the caller expects a modal, and rejects if the client would not have allowed it.
 */
export interface Person {
  readonly id: string;
  readonly name: string;
  /** Another application's account, which can be picked as a user and takes no DMs. */
  readonly isBot: boolean;
  readonly guilds: Set<Guild>;
  dmsOpen: boolean;
  lastInteraction: Interaction | undefined;
  readonly mention: string;
  readonly dmChannel: Channel;
  readonly dms: readonly Message[];
  readonly notifications: Notification[];
  command<A extends Answer = Message>(
    channel: Channel,
    name: string,
    values?: OptionValues,
  ): Promise<A>;
  /** Sends any values, even for a command that this person is not offered. */
  commandRaw<A extends Answer = Message>(
    channel: Channel,
    name: string,
    values?: OptionValues,
  ): Promise<A>;
  /** A line of chat. The bot is not told of it. */
  say(channel: Channel, content: string): Message;
  /** The forwarded words are in a snapshot, and the message has none of its own. */
  forward(message: Message, to: Channel): Message;
  /** Picks a command from the Apps menu of a message. */
  useMessageCommand<A extends Answer = Message>(
    name: string,
    message: Message,
  ): Promise<A>;
  autocomplete(
    channel: Channel,
    name: string,
    option: string,
    typed?: string,
    others?: OptionValues,
  ): Promise<Choice[]>;
  click<A extends Answer = Message>(message: Message, label: Label): Promise<A>;
  /** Sends any custom id, from any message, even one that this person cannot see. */
  clickRaw<A extends Answer = Message>(
    message: Message,
    customId: string,
  ): Promise<A>;
  /** The menu is given as itself, by its placeholder or by its position. */
  choose<A extends Answer = Message>(
    message: Message,
    which: Menu | Label | number,
    ...selections: Selection[]
  ): Promise<A>;
  chooseRaw<A extends Answer = Message>(
    message: Message,
    customId: string,
    values: readonly string[],
    type?: Menu["type"],
  ): Promise<A>;
  submit(modal: Modal, values?: FieldValues): Promise<Message>;
  /** Submits any modal, as if it had been opened from this message or by a command here. */
  submitRaw(
    from: Message | Channel,
    customId: string,
    values: Readonly<Record<string, string | string[]>>,
  ): Promise<Message>;
}

export interface Mentions {
  readonly users: readonly Person[];
  readonly roles: readonly Role[];
  readonly everyone: boolean;
}

/** A message from the bot, or a person's line of chat. It is live: an edit changes this same object. */
export interface Message {
  readonly kind: "message";
  readonly id: string;
  readonly channel: Channel;
  /** The only person who sees it, if it is ephemeral. */
  readonly owner: Person | undefined;
  /** Who wrote it, unless the bot did. */
  readonly author: Person | undefined;
  readonly createdAt: number;
  /** The message itself, or the one that this is a snapshot of. */
  readonly live: Message;
  contents: Contents;
  /** Whether it is still a deferred reply's "thinking…". */
  loading: boolean;
  /** The message that this one forwards, if it does. */
  forwards: Message | undefined;
  deleted: boolean;
  edits: number;
  /** Who was really notified when it was posted. */
  notified: readonly Person[];
  /** What its content mentions now, as far as the latest post or edit of it allowed. */
  mentions: Mentions;
  /** Who asked for it, and with what command, if it is the reply to one. */
  invocation:
    | {
        readonly person: Person;
        readonly command: string;
      }
    | undefined;
  /** Real time taken to acknowledge the latest interaction that this message answered. */
  ackMs: number | undefined;
  readonly ephemeral: boolean;
  readonly content: string;
  readonly embeds: readonly APIEmbed[];
  readonly files: readonly Attachment[];
  /** The content and every word of the embeds, a line each, with commands as a reader sees them. */
  readonly text: string;
  /** The last line that says what was done or why it was not, wherever in the message it is. */
  readonly notice: string;
  readonly rows: (Button | Menu)[][];
  readonly buttons: Button[];
  readonly menus: Menu[];
  /** Who sees it highlighted now. */
  readonly mentioned: Person[];
  /** The commands in it that can be tapped, such as `game new`: those named whole, with their own id. */
  readonly tappableCommands: string[];
  /** The picture that an embed's address names, by `attachment://` or as Discord gave it out. */
  fileAt(url: string | undefined): Attachment | undefined;
  /** The files that no embed shows, which appear below the text. */
  readonly looseFiles: Attachment[];
  /** The message as it is now, as on a phone that then goes offline. It can still be clicked. */
  snapshot(): Message;
  /** As a moderator would, or the owner by dismissing it. */
  delete(): void;
  toJSON(): object;
}

export type Answer = Message | Modal;

export type Choice = APIApplicationCommandOptionChoice;

export interface Act {
  readonly type: InteractionType;
  readonly person: Person;
  readonly channel: Channel;
  /** What the person did, such as `/game new` or `click "Play"`. */
  readonly summary: string;
  /** The message whose component was used, directly or to open a modal. */
  readonly source?: Message | undefined;
}

/** One act by a person, from its dispatch to the death of its token. */
export interface Interaction {
  readonly id: string;
  readonly act: Act;
  /** Rejects if the bot misses the first response, or defers and then says nothing. */
  readonly answered: Promise<Answer | Choice[]>;
  /** Real time from dispatch to the first response, once there has been one. */
  ackMs: number | undefined;
  /** The message that `@original` names. */
  original: Message | undefined;
  readonly followUps: Message[];
  readonly token: string;
  readonly expired: boolean;
  readonly elapsedMs: number;
  acknowledge(ackMs: number): void;
  /** Only the first answer counts. */
  answer(answer: Answer | Choice[]): void;
  stopWaiting(): void;
}

export type Field = {
  readonly label: string;
  readonly description: string | undefined;
  readonly customId: string;
  readonly required: boolean;
} & ({ readonly input: APITextInputComponent } | { readonly menu: Menu });

export interface Modal {
  readonly kind: "modal";
  readonly customId: string;
  readonly title: string;
  readonly fields: readonly Field[];
  /** The paragraphs among the fields. */
  readonly notes: readonly string[];
  readonly openedBy: Interaction;
  ackMs: number | undefined;
  readonly text: string;
}
