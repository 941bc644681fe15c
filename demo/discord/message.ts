import { type APIEmbed, MessageFlags, MessageReferenceType } from "discord.js";
import { type Button, type Menu, toControl } from "./controls.ts";
import type { Channel, Mentions, Message, Person, Platform } from "./model.ts";
import { slashCommandsIn } from "./rules/commands.ts";
import {
  type Attachment,
  type Contents,
  embedTexts,
} from "./rules/contents.ts";

const COMMAND_MENTION = /<\/([^:<>]+):(\d+)>/g;
const IMAGE_NAME = /\.(jpe?g|png|webp|gif)$/i;

export class FakeMessage implements Message {
  readonly kind = "message";
  readonly id: string;
  readonly channel: Channel;
  readonly owner: Person | undefined;
  readonly author: Person | undefined;
  readonly createdAt: number;
  readonly live: Message;
  contents: Contents;
  loading = false;
  forwards: Message | undefined;
  deleted = false;
  edits = 0;
  notified: readonly Person[] = [];
  mentions: Mentions;
  invocation: { readonly person: Person; readonly command: string } | undefined;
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

  get text(): string {
    return [this.content, ...this.embeds.flatMap(embedTexts)]
      .filter(Boolean)
      .join("\n")
      .replace(/<(\/[\w -]+):\d+>/g, "$1");
  }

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

  get mentioned(): Person[] {
    const { users, roles, everyone } = this.mentions;
    const { guild } = this.channel;
    const others = everyone ? guild?.people : guild?.peopleWith(roles);
    return [...new Set([...users, ...(others ?? [])])];
  }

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

  fileAt(url: string | undefined): Attachment | undefined {
    return this.files.findLast(
      (file) =>
        IMAGE_NAME.test(file.name) &&
        (url === `attachment://${file.name}` || url === this.#urlOf(file)),
    );
  }

  get looseFiles(): Attachment[] {
    const urls = this.embeds.flatMap((embed) => [
      embed.image?.url,
      embed.thumbnail?.url,
    ]);
    const shown = urls.map((url) => this.fileAt(url));
    return this.files.filter((file) => !shown.includes(file));
  }

  snapshot(): Message {
    return new FakeMessage(this.#platform, this);
  }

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
      ...(this.forwards && forwardJson(this.forwards)),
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

/** A snapshot leaves out who wrote the message. */
function forwardJson({ id, channel, content, createdAt }: Message): object {
  const timestamp = new Date(createdAt).toISOString();
  const empty = {
    embeds: [],
    attachments: [],
    mentions: [],
    mention_roles: [],
  };
  return {
    message_reference: {
      type: MessageReferenceType.Forward,
      message_id: id,
      channel_id: channel.id,
    },
    message_snapshots: [{ message: { ...empty, type: 0, content, timestamp } }],
  };
}
