import {
  type APIApplicationCommandOption,
  ApplicationCommandOptionType as OptionType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import { ApplicationCommandUpdateRequestSchema } from "discord-api-spec/zod";
import { demand, demandUnique } from "../errors.ts";
import { validate } from "./schema.ts";

export type CommandBody = RESTPostAPIChatInputApplicationCommandsJSONBody;
type Node = CommandBody | APIApplicationCommandOption;

const NAME = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u;

export function parseCommands(body: unknown): CommandBody[] {
  demand(
    Array.isArray(body) && body.length <= 100,
    "expected at most 100 commands",
  );
  const commands: CommandBody[] = body;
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
    checkNode(command);
    demand(
      characters(command) <= 8000,
      `/${command.name} has over 8,000 characters`,
    );
  }
  demandUnique(
    commands.map((command) => command.name),
    "command name",
  );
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

export function choicesOf(
  node: Node,
): readonly { name: string; value: string | number }[] {
  return ("choices" in node && node.choices) || [];
}

export function hasAutocomplete(node: Node): boolean {
  return "autocomplete" in node && node.autocomplete === true;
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
