import { ChannelType, MessageFlags } from "discord.js";
import {
  MessageCreateRequestSchema,
  MessageEditRequestPartialSchema,
} from "discord-api-spec/zod";
import { demand, refuse } from "../errors.ts";
import type { Channel, Message, Platform } from "../model.ts";
import { edit, post, requireChangeable } from "../posting.ts";
import { hasFlag, type MessageBody } from "../rules/contents.ts";
import { validate } from "../rules/schema.ts";
import { channelOf, messageOf, requirePermission } from "./access.ts";
import type { ApiRequest, Route } from "./route.ts";

/** Discord says only "the past few minutes". */
const NONCE_LIFE_MS = 3 * 60_000;

export const messageRoutes = {
  createMessage: ["POST /channels/:channel/messages", createMessage],
  editMessage: ["PATCH /channels/:channel/messages/:message", editMessage],
  deleteMessage: ["DELETE /channels/:channel/messages/:message", deleteMessage],
  getMessage: ["GET /channels/:channel/messages/:message", getMessage],
} satisfies Record<string, Route>;

function createMessage(request: ApiRequest): Message {
  const { platform, uploads } = request;
  const channel = channelOf(request);
  if (channel.type === ChannelType.GuildForum) refuse("notTextChannel");
  const body = validate<MessageBody>(MessageCreateRequestSchema, request.body);
  demand(
    !hasFlag(body, MessageFlags.Ephemeral),
    "only an interaction's reply can be ephemeral",
  );
  requirePermission(
    request,
    channel,
    channel.parent ? "SendMessagesInThreads" : "SendMessages",
  );
  requireMediaPermissions(request, channel, body);
  if (!channel.guild) requireOpenDms(platform, channel);
  if (body.message_reference) {
    const { message_id, fail_if_not_exists } = body.message_reference;
    requirePermission(request, channel, "ReadMessageHistory");
    demand(
      fail_if_not_exists === false || channel.message(message_id),
      "unknown message_reference",
    );
  }

  forgetOldNonces(platform);
  const nonce = String(body.nonce ?? "");
  const earlier = platform.nonces.get(nonce);
  if (earlier && body.enforce_nonce) return earlier;
  const message = post(
    platform,
    { channel, via: "channel" },
    { body, uploads },
  );
  if (nonce && !earlier) platform.nonces.set(nonce, message);
  return message;
}

function editMessage(request: ApiRequest): Message {
  const message = messageOf(request);
  if (message.author) refuse("notAuthor");
  const body = validate<MessageBody>(
    MessageEditRequestPartialSchema,
    request.body,
  );
  requireMediaPermissions(request, message.channel, body);
  return edit(
    request.platform,
    message,
    { body, uploads: request.uploads },
    "channel",
  );
}

function deleteMessage(request: ApiRequest): void {
  const message = messageOf(request);
  if (message.author)
    requirePermission(request, message.channel, "ManageMessages");
  requireChangeable(message);
  message.delete();
}

/** Without the privileged intent, a person's words come only from a DM or a line that mentions the bot. */
function getMessage(request: ApiRequest): object {
  if (!channelOf(request).allows(request.platform.bot, "ReadMessageHistory"))
    refuse("missingAccess");
  const message = messageOf(request);
  const { author, channel, content } = message;
  const isReadable =
    !author ||
    !channel.guild ||
    content.includes(`<@${request.platform.bot.id}>`);
  return isReadable ? message : { ...message.toJSON(), content: "" };
}

function requireMediaPermissions(
  request: ApiRequest,
  channel: Channel,
  body: MessageBody,
): void {
  if (body.embeds?.length) requirePermission(request, channel, "EmbedLinks");
  if (request.uploads.size > 0)
    requirePermission(request, channel, "AttachFiles");
}

function requireOpenDms(platform: Platform, channel: Channel): void {
  const person = platform.people.get(channel.owner?.id ?? "");
  if (!person?.dmsOpen || person.isBot) refuse("closedDms");
  if ([...person.guilds].every((guild) => guild.state === "removed"))
    refuse("noMutualGuilds");
}

function forgetOldNonces({ nonces, settings }: Platform): void {
  for (const [nonce, message] of nonces) {
    if (settings.now() - message.createdAt < NONCE_LIFE_MS) return;
    nonces.delete(nonce);
  }
}
