import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type REST,
  type RESTPutAPIApplicationCommandsJSONBody,
  Routes,
} from "discord.js";
import type { Logger } from "pino";
import { z } from "zod";
import type { Command, Family, Handlers } from "./feature.ts";

/** The commands as Discord wants them, with "game new" and its kin gathered under "game". */
export function definitionsOf({
  commands,
  families,
}: Handlers): RESTPutAPIApplicationCommandsJSONBody {
  const onMessages = commands
    .filter(({ onMessage }) => onMessage)
    .map(({ path }) => ({
      type: ApplicationCommandType.Message as const,
      name: path,
      contexts: [InteractionContextType.Guild],
      integration_types: [ApplicationIntegrationType.GuildInstall],
    }));
  const typed = commands.filter(({ onMessage }) => !onMessage);
  return [...slashDefinitions(typed, families), ...onMessages];
}

function slashDefinitions(
  commands: readonly Command[],
  families: readonly Family[],
): RESTPutAPIApplicationCommandsJSONBody {
  const byName = new Map(
    commands.map((command) => [command.path.replace(/ .*/, ""), command]),
  );
  return [...byName].map(([name, command]) => {
    const subcommands = commands
      .filter(({ path }) => path.startsWith(`${name} `))
      .map(({ path, description, options }) => ({
        type: ApplicationCommandOptionType.Subcommand as const,
        name: path.slice(name.length + 1),
        description,
        options: [...options],
      }));
    return {
      name,
      description: (families.find(({ family }) => family === name) ?? command)
        .description,
      options: subcommands.length > 0 ? subcommands : [...command.options],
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

const registeredSchema = z.array(
  z.looseObject({ id: z.string(), name: z.string(), type: z.number() }),
);
type Registered = z.infer<typeof registeredSchema>;

/** Returns the commands that exist afterwards. A refusal is no reason to stop the games that are running. */
export async function register(
  rest: REST,
  applicationId: string,
  definitions: RESTPutAPIApplicationCommandsJSONBody,
  logger: Logger,
): Promise<Registered> {
  const route = Routes.applicationCommands(applicationId);
  let existing: Registered = [];
  try {
    existing = registeredSchema.parse(await rest.get(route));
    // An application with Activities turned on has one, and Discord refuses a list that leaves it out.
    const entryPoints = existing.filter(
      ({ type }) => type === ApplicationCommandType.PrimaryEntryPoint,
    );
    const body = [...definitions, ...entryPoints];
    return registeredSchema.parse(await rest.put(route, { body }));
  } catch (err) {
    logger.warn(
      { err },
      `The commands could not be registered, so the bot runs with the ${existing.length} that it found. The next start tries again`,
    );
    return existing;
  }
}
