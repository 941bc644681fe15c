import { type APIEmbed, MessageFlags } from "discord.js";
import type { Channel } from "./channel.ts";
import { type Button, type Menu, toControl } from "./controls.ts";
import type { Role } from "./guild.ts";
import type { Person } from "./person.ts";
import type { Platform } from "./platform.ts";
import { slashCommandsIn } from "./rules/commands.ts";
import {
  type Attachment,
  type Contents,
  embedTexts,
} from "./rules/contents.ts";

const COMMAND_MENTION = /<\/([^:<>]+):(\d+)>/g;
const IMAGE_NAME = /\.(jpe?g|png|webp|gif)$/i;

interface Mentions {
  readonly users: readonly Person[];
  readonly roles: readonly Role[];
  readonly everyone: boolean;
}

/** A message from the bot, or a person's line of chat. It is live: an edit changes this same object. */
export class Message {
  readonly kind = "message";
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
  loading = false;
  deleted = false;
  edits = 0;
  /** Who was really notified when it was posted. */
  notified: readonly Person[] = [];
  /** What its content mentions now, as far as the latest post or edit of it allowed. */
  mentions: Mentions;
  /** Who asked for it, and with what command, if it is the reply to one. */
  invocation: { readonly person: Person; readonly command: string } | undefined;
  /** Real time taken to acknowledge the latest interaction that this message answered. */
  ackMs: number | undefined;
  readonly #platform: Platform;

  constructor(
    platform: Platform,
    from: Pick<Message, "channel" | "owner" | "author" | "contents"> & {
      readonly live?: Message;
    },
  ) {
    this.#platform = platform;
    this.live = from.live ?? this;
    this.id = from.live?.id ?? platform.newId();
    this.createdAt = from.live?.createdAt ?? platform.settings.now();
    this.channel = from.channel;
    this.owner = from.owner;
    this.author = from.author;
    this.contents = from.contents;
    this.mentions = from.live?.mentions ?? {
      users: [],
      roles: [],
      everyone: false,
    };
  }

  get ephemeral(): boolean {
    return this.owner !== undefined;
  }

  get content(): string {
    return this.contents.content;
  }

  get embeds(): readonly APIEmbed[] {
    return this.contents.embeds;
  }

  get files(): readonly Attachment[] {
    return this.contents.files;
  }

  /** The content and every word of the embeds, a line each, with commands as a reader sees them. */
  get text(): string {
    return [this.content, ...this.embeds.flatMap(embedTexts)]
      .filter(Boolean)
      .join("\n")
      .replace(/<(\/[\w -]+):\d+>/g, "$1");
  }

  /** The last line that says what was done or why it was not, wherever in the message it is. */
  get notice(): string {
    const lines = this.text.split("\n");
    return lines.findLast((line) => /^(✅|🚫|↩️ Undone)/u.test(line)) ?? "";
  }

  get rows(): (Button | Menu)[][] {
    return this.contents.rows.map((row) => row.components.flatMap(toControl));
  }

  get buttons(): Button[] {
    return this.rows.flat().filter((control) => "label" in control);
  }

  get menus(): Menu[] {
    return this.rows.flat().filter((control) => "options" in control);
  }

  /** Who sees it highlighted now. */
  get mentioned(): Person[] {
    const { users, roles, everyone } = this.mentions;
    const { guild } = this.channel;
    const others = everyone ? guild?.people : guild?.peopleWith(roles);
    return [...new Set([...users, ...(others ?? [])])];
  }

  /** The commands in it that can be tapped, such as `game new`: those named whole, with their own id. */
  get tappableCommands(): string[] {
    const written = [this.content, ...this.embeds.flatMap(embedTexts)].join(
      "\n",
    );
    return [...written.matchAll(COMMAND_MENTION)].flatMap(
      ([, name = "", id]) => {
        const command = this.#platform.commands.find((each) => each.id === id);
        return command &&
          slashCommandsIn(command).some((each) => each.name === name)
          ? name
          : [];
      },
    );
  }

  /** The picture that an embed's address names, by `attachment://` or as Discord gave it out. */
  fileAt(url: string | undefined): Attachment | undefined {
    return this.files.findLast(
      (file) =>
        IMAGE_NAME.test(file.name) &&
        (url === `attachment://${file.name}` || url === this.#urlOf(file)),
    );
  }

  /** The files that no embed shows, which appear below the text. */
  get looseFiles(): Attachment[] {
    const urls = this.embeds.flatMap((embed) => [
      embed.image?.url,
      embed.thumbnail?.url,
    ]);
    const shown = urls.map((url) => this.fileAt(url));
    return this.files.filter((file) => !shown.includes(file));
  }

  /** The message as it is now, as on a phone that then goes offline. It can still be clicked. */
  snapshot(): Message {
    return new Message(this.#platform, this);
  }

  /** As a moderator would, or the owner by dismissing it. */
  delete(): void {
    this.live.deleted = true;
    this.channel.remove(this.live);
    this.#platform.journal.changed();
  }

  toJSON(): object {
    const timestamp = new Date(this.createdAt).toISOString();
    return {
      id: this.id,
      type: 0,
      channel_id: this.channel.id,
      author: this.#platform.userJson(this.author ?? this.#platform.bot),
      content: this.content,
      embeds: this.embeds.map((embed) => ({
        ...embed,
        type: "rich",
        image: this.#imageJson(embed.image?.url),
        thumbnail: this.#imageJson(embed.thumbnail?.url),
      })),
      components: this.contents.rows,
      attachments: this.looseFiles.map((file) => ({
        id: file.id,
        filename: file.name,
        description: file.description,
        content_type: file.contentType,
        size: file.size,
        url: this.#urlOf(file),
      })),
      flags:
        (this.owner ? MessageFlags.Ephemeral : 0) |
        (this.loading ? MessageFlags.Loading : 0),
      timestamp,
      edited_timestamp: this.edits > 0 ? timestamp : null,
      mentions: this.mentions.users.map((user) =>
        this.#platform.userJson(user),
      ),
      mention_roles: this.mentions.roles.map(({ id }) => id),
      mention_everyone: this.mentions.everyone,
      pinned: false,
      tts: false,
    };
  }

  #urlOf(file: Attachment): string {
    return `http://${this.#platform.host}/attachments/${file.id}/${encodeURIComponent(file.name)}`;
  }

  /** An image that names a missing file is dropped without complaint. */
  #imageJson(url: string | undefined): { url: string } | undefined {
    const file = this.fileAt(url);
    if (file) return { url: this.#urlOf(file) };
    return url?.startsWith("http") ? { url } : undefined;
  }
}
