import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPutAPIApplicationCommandsJSONBody,
} from "discord.js";
import type { Command } from "./feature.ts";

const FAMILIES: Readonly<Record<string, string>> = {
  game: "Open, run and end a table",
  deal: "Promises, secret deals and back rooms",
};

/** The commands as Discord wants them, with "game new" and its kin gathered under "game". */
export function definitionsOf(
  commands: readonly Command[],
): RESTPutAPIApplicationCommandsJSONBody {
  const onMessages = commands
    .filter(({ onMessage }) => onMessage)
    .map(({ path }) => ({
      type: ApplicationCommandType.Message as const,
      name: path,
      contexts: [InteractionContextType.Guild],
      integration_types: [ApplicationIntegrationType.GuildInstall],
    }));
  const typed = commands.filter(({ onMessage }) => !onMessage);
  return [...slashDefinitions(typed), ...onMessages];
}

function slashDefinitions(
  commands: readonly Command[],
): RESTPutAPIApplicationCommandsJSONBody {
  const families = new Map(
    commands.map((command) => [command.path.replace(/ .*/, ""), command]),
  );
  return [...families].map(([name, command]) => {
    const subcommands = commands
      .filter(({ path }) => path.startsWith(`${name} `))
      .map(({ path, description, options = [] }) => ({
        type: ApplicationCommandOptionType.Subcommand as const,
        name: path.slice(name.length + 1),
        description,
        options: [...options],
      }));
    return {
      name,
      description: FAMILIES[name] ?? command.description,
      options:
        subcommands.length > 0 ? subcommands : [...(command.options ?? [])],
      contexts: [
        InteractionContextType.Guild,
        ...(command.anywhere ? [InteractionContextType.BotDM] : []),
      ],
      integration_types: [ApplicationIntegrationType.GuildInstall],
      ...(command.needs !== undefined && {
        default_member_permissions: String(command.needs),
      }),
    };
  });
}
