import {
  ApplicationCommandType,
  type APIApplicationCommandOption as Option,
  ApplicationCommandOptionType as OptionType,
} from "discord.js";
import { isOffered } from "../discord/command-input.ts";
import type { Command, OptionValue, OptionValues } from "../discord/model.ts";
import {
  choicesOf,
  hasAutocomplete,
  type SlashCommand,
  slashCommandsIn,
} from "../discord/rules/commands.ts";
import type { DemoGuild, Place } from "./demo-guild.ts";
import type { EntityKind } from "./presenter.ts";

export interface Argument {
  readonly option: Option;
  readonly text: string;
}

export interface CommandLine {
  readonly command: SlashCommand;
  readonly given: readonly Argument[];
}

const OPTION_SOURCES: Partial<Record<OptionType, EntityKind>> = {
  [OptionType.User]: "people",
  [OptionType.Role]: "roles",
  [OptionType.Channel]: "channels",
  [OptionType.Mentionable]: "mentions",
};

const BOOLEANS = [
  { name: "True", value: true },
  { name: "False", value: false },
];

function offered(guild: DemoGuild, { player, channel }: Place): Command[] {
  return guild.discord.commands.filter((command) =>
    isOffered(command, player.person, channel),
  );
}

export function slashCommands(guild: DemoGuild, place: Place): SlashCommand[] {
  return offered(guild, place).flatMap(slashCommandsIn);
}

export function messageCommands(guild: DemoGuild, place: Place): string[] {
  return offered(guild, place)
    .filter(({ type }) => type === ApplicationCommandType.Message)
    .map(({ name }) => name);
}

export function withoutSlash(line: string): string {
  return line.replace(/^[\s/]+/, "").replace(/\s+/g, " ");
}

/** Reads `/game new game:football laps:3`. Words before any `name:` fill the first option. */
export function parseLine(
  commands: readonly SlashCommand[],
  line: string,
): CommandLine | undefined {
  const typed = withoutSlash(line);
  const command = commands.find(({ name }) =>
    `${typed} `.toLowerCase().startsWith(`${name} `),
  );
  if (!command) return undefined;
  const given: Argument[] = [];
  for (const word of typed
    .slice(command.name.length)
    .split(" ")
    .filter(Boolean)) {
    const unused = command.options.filter((option) =>
      given.every((each) => each.option !== option),
    );
    const named = unused.find(({ name }) =>
      word.toLowerCase().startsWith(`${name}:`),
    );
    if (named) {
      given.push({ option: named, text: word.slice(named.name.length + 1) });
      continue;
    }
    const { option, text } = given.pop() ?? {
      option: command.options[0],
      text: "",
    };
    if (option) given.push({ option, text: `${text} ${word}`.trim() });
  }
  return { command, given };
}

export function writeLine({ command, given }: CommandLine): string {
  return [
    `/${command.name}`,
    ...given.map(({ option, text }) => `${option.name}:${text}`),
  ].join(" ");
}

/** What an option can be set to by name. For autocomplete, that is what was last offered. */
export function namedValues(
  guild: DemoGuild,
  { player }: Place,
  option: Option,
): readonly { name: string; value: OptionValue }[] {
  const source = OPTION_SOURCES[option.type];
  if (source)
    return guild
      .entities(source, player)
      .map(({ id, name }) => ({ name, value: { id } }));
  if (option.type === OptionType.Boolean) return BOOLEANS;
  return hasAutocomplete(option)
    ? (player.offered.get(option.name) ?? [])
    : choicesOf(option);
}

/** The value that some text picks from an option's named ones. */
export function pickedValue(
  guild: DemoGuild,
  place: Place,
  { option, text }: Argument,
): OptionValue | undefined {
  const plain = (name: unknown): string =>
    withoutSlash(String(name)).replace(/^[@#]/, "").trim().toLowerCase();
  const named = namedValues(guild, place, option);
  const picked =
    named.find(({ name }) => plain(name) === plain(text)) ??
    named.find(({ value }) => plain(value) === plain(text));
  return picked?.value;
}

export function valuesOf(
  guild: DemoGuild,
  place: Place,
  given: readonly Argument[],
): OptionValues {
  const entries = given
    .filter(({ text }) => text !== "")
    .map((argument) => {
      const { option, text } = argument;
      // The page cannot attach a file, so what is typed is taken as its contents.
      if (option.type === OptionType.Attachment)
        return [option.name, { name: "typed.txt", data: text }];
      const isNumeric =
        option.type === OptionType.Integer || option.type === OptionType.Number;
      const typed =
        isNumeric && Number.isFinite(Number(text)) ? Number(text) : text;
      return [option.name, pickedValue(guild, place, argument) ?? typed];
    });
  return Object.fromEntries(entries);
}
