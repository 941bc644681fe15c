import {
  type APIApplicationCommandOption,
  ApplicationCommandType,
  InteractionContextType,
  ApplicationCommandOptionType as OptionType,
} from "discord.js";
import { byLabel } from "./controls.ts";
import type {
  Channel,
  Command,
  Message,
  OptionValues,
  Platform,
  User,
} from "./model.ts";
import { attach, type Resolved, resolve } from "./resolved.ts";
import {
  choicesOf,
  hasAutocomplete,
  isSubcommand,
  optionsOf,
  typeOf,
} from "./rules/commands.ts";

export interface Invocation {
  readonly channel: Channel;
  readonly person: User;
  /** The command and any subcommand, such as `game new`. */
  readonly name: string;
  readonly values: OptionValues;
  /** The option being typed, for autocomplete. */
  readonly focused?: string;
  /** Skips the checks of values and permissions that Discord's own client makes. */
  readonly raw?: boolean;
}

const RESOLVED_AS: Partial<Record<OptionType, readonly (keyof Resolved)[]>> = {
  [OptionType.User]: ["users"],
  [OptionType.Channel]: ["channels"],
  [OptionType.Role]: ["roles"],
  [OptionType.Attachment]: ["attachments"],
  [OptionType.Mentionable]: ["users", "roles"],
};

export function isOffered(
  command: Command,
  person: User,
  channel: Channel,
): boolean {
  const context = channel.guild
    ? InteractionContextType.Guild
    : InteractionContextType.BotDM;
  if (command.contexts && !command.contexts.includes(context)) return false;
  if (!channel.guild || channel.allows(person, "Administrator")) return true;
  if (command.default_member_permissions === "0") return false;
  const needed = BigInt(command.default_member_permissions ?? 0);
  return (channel.permissionsOf(person) & needed) === needed;
}

function findCommand(
  platform: Platform,
  type: ApplicationCommandType,
  { channel, person, name, raw }: Omit<Invocation, "values">,
): Command {
  const command = byLabel(
    platform.commands.filter((each) => typeOf(each) === type),
    (each) => each.name,
    name,
    "registered commands",
  );
  if (raw || isOffered(command, person, channel)) return command;
  const shown = type === ApplicationCommandType.ChatInput ? `/${name}` : name;
  throw new Error(`${shown} is not offered to ${person.name} here`);
}

/** An interaction's `data` for a message command, which is handed the message whoever wrote it. */
export function messageCommandData(
  platform: Platform,
  person: User,
  name: string,
  target: Message,
): object {
  const type = ApplicationCommandType.Message;
  const { id } = findCommand(platform, type, {
    channel: target.channel,
    person,
    name,
  });
  return {
    id,
    name,
    type,
    target_id: target.id,
    resolved: { messages: { [target.id]: target } },
  };
}

/** An interaction's `data` for a slash command, checked against what the bot registered. */
export function commandData(
  platform: Platform,
  invocation: Invocation,
): object {
  const { channel, name, values, focused, raw } = invocation;
  const [root = "", ...words] = name.split(" ");
  const command = findCommand(platform, ApplicationCommandType.ChatInput, {
    ...invocation,
    name: root,
  });
  const path: APIApplicationCommandOption[] = [];
  let declared = optionsOf(command);
  while (words.length > 0 || declared.some(isSubcommand)) {
    const subcommands = declared.filter(isSubcommand);
    const word = words.shift() ?? "";
    const next = byLabel(
      subcommands,
      (each) => each.name,
      word,
      `subcommands of /${root}`,
    );
    path.push(next);
    declared = optionsOf(next);
  }

  const missing = declared.find(
    (option) => option.required && values[option.name] === undefined,
  );
  if (missing && !focused && !raw)
    throw new Error(`/${name} needs its ${missing.name} option`);
  const attachments: Record<string, object> = {};
  const given = Object.entries(values).flatMap(([key, value]) => {
    if (value === undefined) return [];
    const option = byLabel(
      declared,
      (each) => each.name,
      key,
      `options of /${name}`,
    );
    if (typeof value !== "object") return { option, value };
    if ("id" in value) return { option, value: value.id };
    const file = attach(platform, value);
    attachments[file.id] = file;
    return { option, value: file.id };
  });
  const ids = given
    .filter(({ option }) => RESOLVED_AS[option.type])
    .map(({ value }) => value);
  const resolved = resolve(platform, channel, ids);
  if (Object.keys(attachments).length > 0) resolved.attachments = attachments;
  const leaves = given.map(({ option, value }) => {
    const leaf = { type: option.type, name: option.name, value };
    if (option.name === focused) {
      if (!hasAutocomplete(option))
        throw new Error(`${focused} has no autocomplete`);
      return { ...leaf, focused: true };
    }
    if (raw || accepts(option, value, resolved)) return leaf;
    throw new Error(
      `/${name} does not accept ${JSON.stringify(value)} for ${option.name}`,
    );
  });
  return {
    id: command.id,
    name: command.name,
    type: ApplicationCommandType.ChatInput,
    options: path.reduceRight<object[]>(
      (options, { type, name }) => [{ type, name, options }],
      leaves,
    ),
    resolved,
  };
}

function accepts(
  option: APIApplicationCommandOption,
  value: unknown,
  resolved: Resolved,
): boolean {
  const choices = choicesOf(option);
  if (choices.length > 0)
    return choices.some((choice) => choice.value === value);
  switch (option.type) {
    case OptionType.String:
      return (
        typeof value === "string" &&
        value.length >= (option.min_length ?? 1) &&
        value.length <= (option.max_length ?? 6000)
      );
    case OptionType.Integer:
    case OptionType.Number:
      return (
        typeof value === "number" &&
        (option.type === OptionType.Number || Number.isSafeInteger(value)) &&
        value >= (option.min_value ?? -Infinity) &&
        value <= (option.max_value ?? Infinity)
      );
    case OptionType.Boolean:
      return typeof value === "boolean";
    case OptionType.Channel: {
      const channel = resolved.channels?.[String(value)];
      const isType = (type: number): boolean =>
        !!channel && "type" in channel && channel.type === type;
      return option.channel_types?.some(isType) ?? channel !== undefined;
    }
    default:
      return (RESOLVED_AS[option.type] ?? []).some(
        (kind) => resolved[kind]?.[String(value)],
      );
  }
}
