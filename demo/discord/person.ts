import { ChannelType, ComponentType, InteractionType } from "discord.js";
import { Channel } from "./channel.ts";
import {
  commandData,
  type Invocation,
  messageCommandData,
  type OptionValues,
} from "./command-input.ts";
import {
  type FieldValues,
  filledFields,
  rawFields,
  type Selection,
  type SubmittedField,
  selectedValues,
} from "./component-input.ts";
import { byLabel, type Label, type Menu } from "./controls.ts";
import type { Guild } from "./guild.ts";
import {
  type Act,
  type Answer,
  type Choice,
  Interaction,
} from "./interaction.ts";
import type { Notification } from "./journal.ts";
import type { Message } from "./message.ts";
import type { Modal } from "./modal.ts";
import type { Platform } from "./platform.ts";
import { postChat } from "./posting.ts";
import { resolve } from "./resolved.ts";

/**
 * Somebody at a Discord client. Each act resolves to the bot's answer, typed as a message unless
 * the caller expects a modal, and rejects if the client would not have allowed it.
 */
export class Person {
  readonly id: string;
  readonly name: string;
  /** Another application's account, which can be picked as a user and takes no DMs. */
  readonly isBot: boolean;
  readonly guilds = new Set<Guild>();
  dmsOpen = true;
  lastInteraction: Interaction | undefined;
  readonly #platform: Platform;
  #dmChannel: Channel | undefined;

  constructor(platform: Platform, name: string, isBot = false) {
    this.isBot = isBot;
    this.#platform = platform;
    this.id = platform.newId();
    this.name = name;
    platform.people.set(this.id, this);
  }

  get mention(): string {
    return `<@${this.id}>`;
  }

  get dmChannel(): Channel {
    const options = { type: ChannelType.DM, name: this.name, owner: this };
    this.#dmChannel ??= new Channel(this.#platform, options);
    return this.#dmChannel;
  }

  get dms(): readonly Message[] {
    return this.dmChannel.messages;
  }

  get notifications(): Notification[] {
    return this.#platform.journal.notifications.filter(
      ({ person }) => person === this,
    );
  }

  command<A extends Answer = Message>(
    channel: Channel,
    name: string,
    values: OptionValues = {},
  ): Promise<A> {
    return this.#invoke({ channel, name, values });
  }

  /** Sends any values, even for a command that this person is not offered. */
  commandRaw<A extends Answer = Message>(
    channel: Channel,
    name: string,
    values: OptionValues = {},
  ): Promise<A> {
    return this.#invoke({ channel, name, values, raw: true });
  }

  /** A line of chat. The bot is not told of it. */
  say(channel: Channel, content: string): Message {
    const needed = channel.parent ? "SendMessagesInThreads" : "SendMessages";
    if (!channel.isVisibleTo(this) || !channel.allows(this, needed))
      throw new Error(`${this.name} cannot write in #${channel.name}`);
    return postChat(this.#platform, channel, this, content);
  }

  /** Picks a command from the Apps menu of a message. */
  async useMessageCommand<A extends Answer = Message>(
    name: string,
    message: Message,
  ): Promise<A> {
    this.#requireSight(message);
    const type = InteractionType.ApplicationCommand;
    const data = messageCommandData(this.#platform, this, name, message);
    return this.#send({ type, channel: message.channel, summary: name }, data);
  }

  autocomplete(
    channel: Channel,
    name: string,
    option: string,
    typed = "",
    others: OptionValues = {},
  ): Promise<Choice[]> {
    return this.#invoke({
      channel,
      name,
      values: { ...others, [option]: typed },
      focused: option,
    });
  }

  async click<A extends Answer = Message>(
    message: Message,
    label: Label,
  ): Promise<A> {
    this.#requireSight(message);
    const what = `buttons under:\n${message.text}`;
    const button = byLabel(
      message.buttons,
      (each) => each.label || `${each.emoji}`,
      label,
      what,
    );
    if (button.disabled)
      throw new Error(`The button "${button.label}" is disabled`);
    if (button.url) throw new Error(`The button "${button.label}" is a link`);
    return this.clickRaw(message, button.customId);
  }

  /** Sends any custom id, from any message, even one that this person cannot see. */
  clickRaw<A extends Answer = Message>(
    message: Message,
    customId: string,
  ): Promise<A> {
    return this.#use(message, {
      component_type: ComponentType.Button,
      custom_id: customId,
    });
  }

  /** The menu is given as itself, by its placeholder or by its position. */
  async choose<A extends Answer = Message>(
    message: Message,
    which: Menu | Label | number,
    ...selections: Selection[]
  ): Promise<A> {
    this.#requireSight(message);
    const menu = findMenu(message, which);
    return this.chooseRaw(
      message,
      menu.customId,
      selectedValues(menu, selections),
      menu.type,
    );
  }

  chooseRaw<A extends Answer = Message>(
    message: Message,
    customId: string,
    values: readonly string[],
    type: Menu["type"] = ComponentType.StringSelect,
  ): Promise<A> {
    const isString = type === ComponentType.StringSelect;
    const resolved = isString
      ? undefined
      : resolve(this.#platform, message.channel, values);
    return this.#use(message, {
      component_type: type,
      custom_id: customId,
      values,
      resolved,
    });
  }

  async submit(modal: Modal, values: FieldValues = {}): Promise<Message> {
    if (modal.kind !== "modal")
      throw new Error(`Expected a modal, not:\n${modal.text}`);
    const { person, channel, source } = modal.openedBy.act;
    if (person !== this)
      throw new Error(`That modal is on ${person.name}'s screen`);
    return this.#submit(
      { channel, source },
      modal.customId,
      filledFields(modal, values),
    );
  }

  /** Submits any modal, as if it had been opened from this message or by a command here. */
  submitRaw(
    from: Message | Channel,
    customId: string,
    values: Readonly<Record<string, string | string[]>>,
  ): Promise<Message> {
    const where =
      from instanceof Channel
        ? { channel: from }
        : { channel: from.channel, source: from };
    return this.#submit(where, customId, rawFields(values));
  }

  #requireSight(message: Message): void {
    if (message.kind !== "message")
      throw new Error(`Expected a message, not:\n${message.text}`);
    const hidden = message.owner && message.owner !== this;
    if (hidden || message.deleted || !message.channel.isVisibleTo(this)) {
      throw new Error(`${this.name} cannot see this message:\n${message.text}`);
    }
  }

  async #invoke<A>(invocation: Omit<Invocation, "person">): Promise<A> {
    const { channel, name, focused, raw } = invocation;
    if (!raw && (channel.deleted || !channel.isVisibleTo(this))) {
      throw new Error(`${this.name} cannot see #${channel.name}`);
    }
    const { ApplicationCommand, ApplicationCommandAutocomplete } =
      InteractionType;
    const type = focused ? ApplicationCommandAutocomplete : ApplicationCommand;
    const data = commandData(this.#platform, { ...invocation, person: this });
    return this.#send({ type, channel, summary: `/${name}` }, data);
  }

  #use<A>(
    source: Message,
    data: { custom_id: string; [field: string]: unknown },
  ): Promise<A> {
    const type = InteractionType.MessageComponent;
    const summary = `use of "${data.custom_id}"`;
    return this.#send({ type, channel: source.channel, source, summary }, data);
  }

  #submit(
    where: Pick<Act, "channel" | "source">,
    customId: string,
    fields: readonly SubmittedField[],
  ): Promise<Message> {
    const components = fields.map((field, index) => {
      return {
        type: ComponentType.Label,
        id: 2 * index + 1,
        component: { ...field, id: 2 * index + 2 },
      };
    });
    const ids = fields.flatMap((field) =>
      "values" in field ? field.values : [],
    );
    const resolved = resolve(this.#platform, where.channel, ids);
    const act = {
      ...where,
      type: InteractionType.ModalSubmit,
      summary: `modal "${customId}"`,
    };
    return this.#send(act, { custom_id: customId, components, resolved });
  }

  #send<A>(act: Omit<Act, "person">, data: object): Promise<A> {
    this.lastInteraction = new Interaction(
      this.#platform,
      { ...act, person: this },
      data,
    );
    return this.lastInteraction.answered as Promise<A>;
  }
}

function findMenu(
  { menus, text }: Message,
  which: Menu | Label | number,
): Menu {
  if (typeof which === "string" || which instanceof RegExp) {
    return byLabel(
      menus,
      (menu) => menu.placeholder,
      which,
      `menus under:\n${text}`,
    );
  }
  const menu = typeof which === "number" ? menus[which] : which;
  if (!menu) throw new Error(`There is no menu ${which} under:\n${text}`);
  return menu;
}
