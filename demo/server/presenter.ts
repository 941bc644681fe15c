import {
  type APIEmbed,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from "discord.js";
import type {
  Attachment,
  Button,
  Menu,
  Message,
  Modal,
  Notification,
  Person,
} from "../discord/index.ts";
import type {
  ShownButton,
  ShownEmbed,
  ShownFile,
  ShownMenu,
  ShownMessage,
  ShownModal,
  ShownNotification,
  Span,
} from "../protocol.ts";
import { toSpans } from "./markdown.ts";

export interface Entity {
  readonly id: string;
  readonly name: string;
}

export type EntityKind = "people" | "roles" | "channels" | "mentions";

const MENU_SOURCES: Partial<Record<ComponentType, EntityKind>> = {
  [ComponentType.UserSelect]: "people",
  [ComponentType.RoleSelect]: "roles",
  [ComponentType.ChannelSelect]: "channels",
  [ComponentType.MentionableSelect]: "mentions",
};

/** Whom the messages are drawn for, and what that person can name. */
export interface Reader {
  readonly person: Person;
  /** The people, channels or roles that a mention, a menu or an option can name. */
  entities(kind: EntityKind): readonly Entity[];
  fileUrl(message: Message, file: Attachment): string;
}

/** Turns the fake Discord's messages and modals into what one person's page draws. */
export class Presenter {
  readonly #reader: Reader;
  readonly #names: ReadonlyMap<string, string>;

  constructor(reader: Reader) {
    this.#reader = reader;
    const named = [
      ...reader.entities("mentions"),
      ...reader.entities("channels"),
    ];
    this.#names = new Map(named.map(({ id, name }) => [id, name]));
  }

  message(message: Message): ShownMessage {
    const { id, author, invocation } = message;
    const thread = message.channel.threads.find((each) => each.id === id);
    return {
      id,
      at: message.createdAt,
      author: author && (this.#names.get(author.id) ?? author.name),
      invocation:
        invocation && `${invocation.person.name} used ${invocation.command}`,
      content: this.#spans(message.content, message),
      embeds: message.embeds.map((embed) => this.#embed(message, embed)),
      files: message.looseFiles.map((file) => this.#file(message, file)),
      rows: message.rows.map((row) =>
        row.map((control) =>
          "options" in control ? this.#menu(control) : showButton(control),
        ),
      ),
      thread: thread && { id: thread.id, name: thread.name },
      ephemeral: message.ephemeral,
      loading: message.loading,
      mentionsYou: message.mentioned.includes(this.#reader.person),
    };
  }

  modal({ title, notes, fields }: Modal): ShownModal {
    return {
      title,
      notes: notes.map((note) => this.#spans(note)),
      fields: fields.map((field) => {
        const { customId, label, description, required } = field;
        const shared = { customId, label, description, required };
        if ("menu" in field)
          return { ...shared, input: this.#menu(field.menu) };
        const {
          style,
          placeholder = "",
          value = "",
          min_length = 0,
          max_length = 4000,
        } = field.input;
        const multiline = style === TextInputStyle.Paragraph;
        return {
          ...shared,
          input: {
            multiline,
            placeholder,
            value,
            minLength: min_length,
            maxLength: max_length,
          },
        };
      }),
    };
  }

  notification({ message, content }: Notification): ShownNotification {
    const { guild, name } = message.channel;
    return {
      id: message.id,
      title: guild ? `#${name} (${guild.name})` : "Direct message",
      content: this.#spans(content, message),
    };
  }

  /** Commands can be tapped only in those parts of a message that pass it in. */
  #spans(markdown: string | undefined, message?: Message): Span[] {
    return toSpans(markdown, {
      of: (id) => this.#names.get(id),
      commands: message?.tappableCommands ?? [],
    });
  }

  #embed(message: Message, embed: APIEmbed): ShownEmbed {
    const picture = (url: string | undefined): ShownFile | undefined => {
      const file = message.fileAt(url);
      return file && this.#file(message, file);
    };
    return {
      colour: embed.color,
      author: embed.author?.name,
      title: this.#spans(embed.title),
      description: this.#spans(embed.description, message),
      fields: (embed.fields ?? []).map(({ name, value, inline = false }) => {
        return {
          name: this.#spans(name),
          value: this.#spans(value, message),
          inline,
        };
      }),
      image: picture(embed.image?.url),
      thumbnail: picture(embed.thumbnail?.url),
      footer: embed.footer?.text,
    };
  }

  #file(message: Message, file: Attachment): ShownFile {
    const { name, description = name } = file;
    return {
      url: this.#reader.fileUrl(message, file),
      name,
      alt: description,
      isImage: name.endsWith(".png"),
    };
  }

  #menu({ type, options, ...menu }: Menu): ShownMenu {
    const source = MENU_SOURCES[type];
    if (source) {
      const named = this.#reader.entities(source);
      return {
        ...menu,
        options: named.map(({ id, name }) => ({ value: id, label: name })),
      };
    }
    return {
      ...menu,
      options: options.map(({ value, label, emoji, description }) => {
        return { value, label: withEmoji(emoji?.name, label), description };
      }),
    };
  }
}

/** The demo has no network, so a link leads nowhere. */
function showButton({
  customId,
  label,
  emoji,
  style,
  disabled,
}: Button): ShownButton {
  const isLink = style === ButtonStyle.Link;
  return {
    customId,
    label: withEmoji(emoji, label),
    style,
    disabled: disabled || isLink,
  };
}

function withEmoji(emoji: string | undefined, label: string): string {
  return `${emoji ?? ""} ${label}`.trim();
}
