import { ApplicationCommandType } from "discord.js";
import { CreatePrivateChannelRequestSchema } from "discord-api-spec/zod";
import { refuse } from "../errors.ts";
import type { Guild, User } from "../model.ts";
import { type CommandBody, keyOf, parseCommands } from "../rules/commands.ts";
import { validate } from "../rules/schema.ts";
import { channelOf } from "./access.ts";
import type { ApiRequest, Route } from "./route.ts";

export const accountRoutes = {
  getGateway: ["GET /gateway/bot", getGateway],
  getApplication: ["GET (?:/oauth2)?/applications/@me", getApplication],
  getCommands: ["GET /applications/:application/commands", getCommands],
  putCommands: ["PUT /applications/:application/commands", putCommands],
  getUser: ["GET /users/:user", getUser],
  openDm: ["POST /users/@me/channels", openDm],
  getGuild: ["GET /guilds/:guild", guildOf],
  getMember: ["GET /guilds/:guild/members/:user", getMember],
  getChannel: ["GET /channels/:channel", channelOf],
} satisfies Record<string, Route>;

export function userOf({ platform, params }: ApiRequest): User | undefined {
  const { user = "" } = params;
  return user === "@me" || user === platform.bot.id
    ? platform.bot
    : platform.people.get(user);
}

function getGateway({ platform: { gateway, settings } }: ApiRequest): object {
  const limit = {
    total: settings.dailyLogins,
    remaining: settings.dailyLogins - gateway.identifies,
    reset_after: gateway.resetAfterMs,
  };
  // At the usual concurrency of 1, discord.js would wait five seconds between shards.
  const session_start_limit = { ...limit, max_concurrency: 16 };
  return { url: gateway.url, shards: settings.shards, session_start_limit };
}

function getApplication({ platform }: ApiRequest): object {
  const { bot } = platform;
  const about = { description: "", icon: null, flags: 0, bot_public: true };
  return {
    ...bot,
    ...about,
    bot: platform.userJson(bot),
    ...platform.application,
  };
}

function getCommands({ platform, params }: ApiRequest): object {
  if (params.application !== platform.bot.id) refuse("unknownApplication");
  const application_id = platform.bot.id;
  return platform.commands.map((each) => ({
    type: 1,
    description: "",
    ...each,
    application_id,
    version: each.id,
  }));
}

function putCommands(request: ApiRequest): object {
  const { platform } = request;
  if (request.params.application !== platform.bot.id)
    refuse("unknownApplication");
  const ids = new Map(platform.commands.map((each) => [keyOf(each), each.id]));
  const commands = parseCommands(request.body);
  const hasEntryPoint = (list: readonly CommandBody[]): boolean =>
    list.some(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  if (hasEntryPoint(platform.commands) && !hasEntryPoint(commands))
    refuse("entryPointRemoved");
  platform.commands = commands.map((command) => {
    return { ...command, id: ids.get(keyOf(command)) ?? platform.newId() };
  });
  return getCommands(request);
}

function getUser(request: ApiRequest): object {
  return request.platform.userJson(userOf(request) ?? refuse("unknownUser"));
}

/** Opening succeeds even when DMs are closed; sending is what fails. */
function openDm({ platform, body }: ApiRequest): object {
  const dm = validate<{ recipient_id: string }>(
    CreatePrivateChannelRequestSchema,
    body,
  );
  return (platform.people.get(dm.recipient_id) ?? refuse("unknownUser"))
    .dmChannel;
}

export function guildOf({ platform, params }: ApiRequest): Guild {
  const guild = platform.guilds.get(params.guild ?? "");
  return guild && guild.state !== "removed" ? guild : refuse("unknownGuild");
}

function getMember(request: ApiRequest): object {
  const guild = guildOf(request);
  const user = userOf(request) ?? refuse("unknownUser");
  return guild.members.has(user.id)
    ? guild.memberJson(user)
    : refuse("unknownMember");
}
