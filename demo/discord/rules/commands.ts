import {
  type APIApplicationCommandOption,
  ApplicationCommandType as CommandType,
  ApplicationCommandOptionType as OptionType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import { ApplicationCommandUpdateRequestSchema } from "discord-api-spec/zod";
import { demand, demandUnique } from "../errors.ts";
import { validate } from "./schema.ts";

/** Only a slash command has a description and options. */
export type CommandBody = Omit<
  RESTPostAPIChatInputApplicationCommandsJSONBody,
  "type" | "description"
> & {
  readonly type?: CommandType;
  readonly description?: string;
};
type Node = CommandBody | APIApplicationCommandOption;

const NAME = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u;

const MOST_COMMANDS = new Map([
  [CommandType.ChatInput, 100],
  [CommandType.User, 15],
  [CommandType.Message, 15],
]);

export function typeOf(command: CommandBody): CommandType {
  return command.type ?? CommandType.ChatInput;
}

/** Commands of different types may share a name. */
export function keyOf(command: CommandBody): string {
  return `${command.name} (${CommandType[typeOf(command)]})`;
}

export function parseCommands(body: unknown): CommandBody[] {
  demand(Array.isArray(body), "expected a list of commands");
  const commands: CommandBody[] = body;
  for (const [type, most] of MOST_COMMANDS) {
    demand(
      commands.filter((command) => typeOf(command) === type).length <= most,
      `expected at most ${most} commands of type ${CommandType[type]}`,
    );
  }
  // The generated schema wants a number where Discord documents a string.
  for (const { default_member_permissions: permissions, ...rest } of commands) {
    const command = validate<CommandBody>(
      ApplicationCommandUpdateRequestSchema,
      rest,
    );
    demand(
      /^\d+$/.test(String(permissions ?? 0)),
      "default_member_permissions is a bit set",
    );
    if (typeOf(command) === CommandType.ChatInput) checkNode(command);
    else checkMenuCommand(command);
    demand(
      characters(command) <= 8000,
      `/${command.name} has over 8,000 characters`,
    );
  }
  demandUnique(commands.map(keyOf), "command name");
  return commands;
}

export function isSubcommand(option: { readonly type: OptionType }): boolean {
  return (
    option.type === OptionType.Subcommand ||
    option.type === OptionType.SubcommandGroup
  );
}

export function optionsOf(node: Node): readonly APIApplicationCommandOption[] {
  return ("options" in node && node.options) || [];
}

/** What can be run: a command with no subcommands, or a subcommand. */
export interface SlashCommand {
  /** With its subcommand, such as `game new`. */
  readonly name: string;
  readonly description: string;
  readonly options: readonly APIApplicationCommandOption[];
}

export function slashCommandsIn(command: CommandBody): SlashCommand[] {
  const expand = (name: string, node: Node): SlashCommand[] => {
    const options = optionsOf(node);
    return options.some(isSubcommand)
      ? options.flatMap((sub) => expand(`${name} ${sub.name}`, sub))
      : [{ name, description: node.description ?? "", options }];
  };
  return typeOf(command) === CommandType.ChatInput
    ? expand(command.name, command)
    : [];
}

export function choicesOf(
  node: Node,
): readonly { name: string; value: string | number }[] {
  return ("choices" in node && node.choices) || [];
}

export function hasAutocomplete(node: Node): boolean {
  return "autocomplete" in node && node.autocomplete === true;
}

/** The name of a command in a message's or a person's menu may have capitals and spaces. */
function checkMenuCommand(command: CommandBody): void {
  const { name, description } = command;
  demand(name.trim(), "a command needs a name");
  demand(!description, `${name} is not a slash command, so has no description`);
  demand(
    optionsOf(command).length === 0,
    `${name} is not a slash command, so has no options`,
  );
}

function checkNode(node: Node): void {
  const { name } = node;
  const options = optionsOf(node);
  demand(
    NAME.test(name) && name === name.toLowerCase(),
    `"${name}" is not a valid name`,
  );
  demand(node.description?.trim(), `${name} needs a description`);
  demand(
    !hasAutocomplete(node) || !choicesOf(node).length,
    `${name} has choices and autocomplete`,
  );
  demand(
    options.every(isSubcommand) || !options.some(isSubcommand),
    `${name} mixes subcommands with options`,
  );
  demand(
    options.every(
      (option, index) =>
        !option.required || index === 0 || options[index - 1]?.required,
    ),
    `${name} must list its required options first`,
  );
  demandUnique(
    options.map((option) => option.name),
    "option name",
  );
  options.forEach(checkNode);
}

function characters(node: Node): number {
  const choices = choicesOf(node).map(({ name, value }) => `${name}${value}`);
  const own = [node.name, node.description, ...choices].join("").length;
  return optionsOf(node).reduce((sum, option) => sum + characters(option), own);
}
