import type { APIApplicationCommandOption as Option } from "discord.js";
import {
  hasAutocomplete,
  type SlashCommand,
} from "../discord/rules/commands.ts";
import type { Suggestion, Suggestions } from "../protocol.ts";
import {
  type Argument,
  type CommandLine,
  namedValues,
  parseLine,
  pickedValue,
  slashCommands,
  valuesOf,
  withoutSlash,
  writeLine,
} from "./command-line.ts";
import type { DemoGuild, Place } from "./demo-guild.ts";

/** What could come next on a half-typed line: a command, an option's name or its value. */
export async function suggest(
  guild: DemoGuild,
  place: Place,
  typed: string,
): Promise<Suggestions> {
  const commands = slashCommands(guild, place);
  const line = parseLine(commands, typed);
  if (!line)
    return suggestCommands(commands, withoutSlash(typed).toLowerCase());

  const { command, given } = line;
  const complete = command.options.every(
    (option) =>
      !option.required ||
      given.some((each) => each.option === option && each.text),
  );
  const last = given.at(-1);
  const moveOn = (from: CommandLine, start = ""): Suggestions => {
    const heading = `/${command.name}: ${command.description}`;
    return { heading, items: suggestOptions(from, start), complete };
  };
  if (!last) return moveOn(line);

  const isFinished = (argument: Argument): boolean => {
    const isFree =
      !hasAutocomplete(argument.option) &&
      namedValues(guild, place, argument.option).length === 0;
    return isFree
      ? argument.text !== ""
      : pickedValue(guild, place, argument) !== undefined;
  };
  if (typed.endsWith(" ") && isFinished(last)) return moveOn(line);

  const [, before = "", start = ""] = /^(.*) (\S+)$/.exec(last.text) ?? [];
  const earlier = { ...last, text: before };
  const next = moveOn(
    { command, given: given.with(-1, earlier) },
    start.toLowerCase(),
  );
  if (before && isFinished(earlier) && next.items.length > 0) return next;

  const heading = `${last.option.name}: ${last.option.description}`;
  return {
    heading,
    items: await suggestValues(guild, place, line, last),
    complete,
  };
}

function suggestCommands(
  commands: readonly SlashCommand[],
  typed: string,
): Suggestions {
  const matching = commands.filter(({ name }) => name.includes(typed));
  const leading = matching.filter(({ name }) => name.startsWith(typed));
  const items = [...new Set([...leading, ...matching])].map((command) => {
    return {
      label: `/${command.name}`,
      detail: command.description,
      line: continued({ command, given: [] }),
    };
  });
  const heading =
    items.length > 0 ? "Commands" : "The bot has no such command.";
  return { heading, items, complete: false };
}

function unused({ command, given }: CommandLine): Option[] {
  return command.options.filter((option) =>
    given.every((each) => each.option !== option),
  );
}

/** The line, ready for its next required option. */
function continued(line: CommandLine): string {
  const next = unused(line).find((option) => option.required);
  return `${writeLine(line)} ${next ? `${next.name}:` : ""}`;
}

function suggestOptions(line: CommandLine, start: string): Suggestion[] {
  return unused(line)
    .filter(({ name }) => name.startsWith(start))
    .map(({ name, description, required }) => ({
      label: `${name}:`,
      detail: required ? `${description} (required)` : description,
      line: `${writeLine(line)} ${name}:`,
    }));
}

async function suggestValues(
  guild: DemoGuild,
  place: Place,
  { command, given }: CommandLine,
  { option, text }: Argument,
): Promise<Suggestion[]> {
  const { player, channel } = place;
  const isLive = hasAutocomplete(option);
  if (isLive) {
    const others = valuesOf(guild, place, given.slice(0, -1));
    const choices = await player.person.autocomplete(
      channel,
      command.name,
      option.name,
      text,
      others,
    );
    player.offered.set(option.name, choices);
  }
  const wanted = text.replace(/^[@#]/, "").toLowerCase();
  return namedValues(guild, place, option)
    .filter(
      ({ name, value }) =>
        isLive ||
        name.toLowerCase().includes(wanted) ||
        String(value) === wanted,
    )
    .map(({ name }) => ({
      label: name,
      detail: "",
      line: continued({
        command,
        given: given.with(-1, { option, text: name }),
      }),
    }));
}
