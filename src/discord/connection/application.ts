import {
  ApplicationFlags,
  ApplicationIntegrationType,
  type REST,
  Routes,
  UserFlags,
} from "discord.js";
import { z } from "zod";
import { listOf } from "../../engine/text.ts";
import { missingFromInvite } from "../api/permissions.ts";

/** An application that Discord has not verified can join no more servers than this. */
const UNVERIFIED_SERVERS = 100;

const installSchema = z.object({
  scopes: z.array(z.string()),
  permissions: z.coerce.bigint(),
});

const applicationSchema = z.object({
  id: z.string(),
  bot: z.object({ public_flags: z.number().default(0) }).optional(),
  flags: z.number().default(0),
  approximate_guild_count: z.number().default(0),
  bot_public: z.boolean().default(true),
  bot_require_code_grant: z.boolean().default(false),
  interactions_endpoint_url: z.string().nullish(),
  custom_install_url: z.string().nullish(),
  install_params: installSchema.nullish(),
  integration_types_config: z
    .record(
      z.string(),
      z.object({ oauth2_install_params: installSchema.nullish() }).nullable(),
    )
    .nullish(),
});
export type Application = z.infer<typeof applicationSchema>;

export async function fetchApplication(rest: REST): Promise<Application> {
  return applicationSchema.parse(await rest.get(Routes.currentApplication()));
}

/** What in the developer portal stops the bot being invited or hearing commands, each with its mend. */
export function obstaclesIn(application: Application): string[] {
  const contexts = application.integration_types_config;
  const obstacles: string[] = [];
  if (application.interactions_endpoint_url)
    obstacles.push(
      "Discord sends every command and click to a web address, and none to the bot: clear Interactions Endpoint URL on the portal's General Information page.",
    );
  if (application.bot_require_code_grant)
    obstacles.push(
      "No invite link can add the bot: turn off Requires OAuth2 Code Grant on the portal's Bot page.",
    );
  if (contexts && !(ApplicationIntegrationType.GuildInstall in contexts))
    obstacles.push(
      "The bot cannot be added to a server: tick Guild Install on the portal's Installation page.",
    );
  return obstacles;
}

/** What stops only some people or some links. It may be meant. */
export function limitsIn(application: Application): string[] {
  const { integration_types_config: contexts, bot, flags } = application;
  const limits: string[] = [];
  const link =
    contexts?.[ApplicationIntegrationType.GuildInstall]
      ?.oauth2_install_params ?? application.install_params;
  const missing = link ? missingFromInvite(link.permissions) : [];
  if (application.custom_install_url)
    limits.push(
      "Discord's own Add App button leads to the Custom URL on the portal's Installation page. The logged invite link does not.",
    );
  else if (link && !link.scopes.includes("bot"))
    limits.push(
      "Discord's own Add App button adds the commands without the bot: use the logged invite link, or add the scope bot under Guild Install on the portal's Installation page.",
    );
  else if (missing.length > 0)
    limits.push(
      `Discord's own Add App button does not ask for ${listOf(missing)}: use the logged invite link, or add them on the portal's Installation page.`,
    );
  if (!application.bot_public)
    limits.push(
      "Only the application's owner can add the bot to a server: Public Bot is off on the portal's Bot page.",
    );
  const isFull =
    application.approximate_guild_count >= UNVERIFIED_SERVERS &&
    !((bot?.public_flags ?? 0) & UserFlags.VerifiedBot);
  if (isFull || flags & ApplicationFlags.VerificationPendingGuildLimit)
    limits.push(
      "The bot may be unable to join more servers until Discord verifies it: see the portal's App Verification page.",
    );
  return limits;
}
