import { ChannelType, ComponentType, InteractionType } from "discord.js";
import { FakeChannel } from "./channel.ts";
import {
  commandData,
  type Invocation,
  messageCommandData,
} from "./command-input.ts";
import {
  filledFields,
  rawFields,
  type SubmittedField,
  selectedValues,
} from "./component-input.ts";
import { byLabel, type Label, type Menu } from "./controls.ts";
import { FakeInteraction } from "./interaction.ts";
import type {
  Act,
  Answer,
  Channel,
  Choice,
  FieldValues,
  Guild,
  Interaction,
  Message,
  Modal,
  Notification,
  OptionValues,
  Person,
  Platform,
  Selection,
} from "./model.ts";
import { place, postChat } from "./posting.ts";
import { resolve } from "./resolved.ts";
import { NOTHING } from "./rules/contents.ts";

export class FakePerson implements Person {
  readonly id: string;
  readonly name: string;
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
    this.#dmChannel ??= new FakeChannel(this.#platform, options);
    return this.#dmChannel;
  }

  get dms(): readonly Message[] {
    return this.dmChannel.messages;
  }

  get notifications(): Notification[] {
    return this.#platform.notifications.filter(({ person }) => person === this);
  }

  command<A extends Answer = Message>(
    channel: Channel,
    name: string,
    values: OptionValues = {},
  ): Promise<A> {
    return this.#invoke({ channel, name, values });
  }

  commandRaw<A extends Answer = Message>(
    channel: Channel,
    name: string,
    values: OptionValues = {},
  ): Promise<A> {
    return this.#invoke({ channel, name, values, raw: true });
  }

  say(channel: Channel, content: string): Message {
    const needed = channel.parent ? "SendMessagesInThreads" : "SendMessages";
    if (!channel.isVisibleTo(this) || !channel.allows(this, needed))
      throw new Error(`${this.name} cannot write in #${channel.name}`);
    return postChat(this.#platform, channel, this, content);
  }

  forward(message: Message, to: Channel): Message {
    this.#requireSight(message);
    const forwarded = place(
      this.#platform,
      { channel: to, author: this, via: "channel" },
      NOTHING,
    );
    forwarded.forwards = message.snapshot();
    return forwarded;
  }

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

  clickRaw<A extends Answer = Message>(
    message: Message,
    customId: string,
  ): Promise<A> {
    return this.#use(message, {
      component_type: ComponentType.Button,
      custom_id: customId,
    });
  }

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

  submitRaw(
    from: Message | Channel,
    customId: string,
    values: Readonly<Record<string, string | string[]>>,
  ): Promise<Message> {
    const where =
      "kind" in from
        ? { channel: from.channel, source: from }
        : { channel: from };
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
    this.lastInteraction = new FakeInteraction(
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
