import {
  InteractionType,
  MessageFlags,
  InteractionResponseType as Response,
} from "discord.js";
import {
  ApplicationCommandAutocompleteCallbackRequestSchema,
  IncomingWebhookInteractionRequestSchema,
} from "discord-api-spec/zod";
import { z } from "zod/mini";
import { demand, refuse } from "../errors.ts";
import { FakeModal } from "../modal.ts";
import type { Answer, Choice, Interaction, Message } from "../model.ts";
import { edit, place, post, requireChangeable } from "../posting.ts";
import {
  type Draft,
  hasFlag,
  type MessageBody,
  NOTHING,
} from "../rules/contents.ts";
import { parseModal } from "../rules/modals.ts";
import { validate } from "../rules/schema.ts";
import type { ApiRequest, Route } from "./route.ts";

export const interactionRoutes = {
  respond: ["POST /interactions/:interaction/token-:token/callback", respond],
  followUp: ["POST /webhooks/:application/token-:token", followUp],
  editReply: [
    "PATCH /webhooks/:application/token-:token/messages/:message",
    editReply,
  ],
  deleteReply: [
    "DELETE /webhooks/:application/token-:token/messages/:message",
    deleteReply,
  ],
  getReply: [
    "GET /webhooks/:application/token-:token/messages/:message",
    getReply,
  ],
} satisfies Record<string, Route>;

const callbackSchema = z.object({
  type: z.int(),
  data: z.optional(z.unknown()),
});
type Callback = z.infer<typeof callbackSchema>;

const REPLIES = [
  Response.ChannelMessageWithSource,
  Response.DeferredChannelMessageWithSource,
];
const UPDATES = [Response.UpdateMessage, Response.DeferredMessageUpdate];

function allowedResponses({ act }: Interaction): Response[] {
  if (act.type === InteractionType.ApplicationCommandAutocomplete) {
    return [Response.ApplicationCommandAutocompleteResult];
  }
  const modal =
    act.type === InteractionType.ModalSubmit ? [] : [Response.Modal];
  return [...REPLIES, ...(act.source ? UPDATES : []), ...modal];
}

function respond(request: ApiRequest): object | undefined {
  const { platform, params } = request;
  const interaction = platform.interactions.get(params.token ?? "");
  if (!interaction || interaction.id !== params.interaction)
    refuse("unknownInteraction");
  if (interaction.ackMs !== undefined) refuse("alreadyAcknowledged");
  const { elapsedMs } = interaction;
  if (elapsedMs > platform.settings.ackWindowMs) {
    refuse("unknownInteraction", `answered after ${Math.round(elapsedMs)} ms`);
  }
  const callback = validate<Callback>(callbackSchema, request.body);
  demand(
    allowedResponses(interaction).includes(callback.type),
    `${interaction.act.summary} cannot be answered with ${Response[callback.type]}`,
  );
  const answer = carryOut(request, interaction, callback);
  interaction.acknowledge(elapsedMs);
  if (answer) interaction.answer(answer);
  if (request.query.get("with_response") !== "true") return undefined;

  const { id, act, original } = interaction;
  return {
    interaction: {
      id,
      type: act.type,
      response_message_id: original?.id,
      response_message_loading: original?.loading,
      response_message_ephemeral: original?.ephemeral,
    },
    resource: { type: callback.type, message: original },
  };
}

/** Returns nothing for a deferral. */
function carryOut(
  request: ApiRequest,
  interaction: Interaction,
  { type, data }: Callback,
): Answer | Choice[] | undefined {
  const source = interaction.act.source?.live;
  switch (type) {
    case Response.Modal:
      return new FakeModal(parseModal(data), interaction);
    case Response.ApplicationCommandAutocompleteResult:
      validate(
        ApplicationCommandAutocompleteCallbackRequestSchema,
        request.body,
      );
      return (data as { choices?: Choice[] } | undefined)?.choices ?? [];
    case Response.DeferredMessageUpdate:
      interaction.original = source;
      return undefined;
    case Response.UpdateMessage:
      interaction.original = edit(
        request.platform,
        source ?? refuse("unknownMessage"),
        draftOf(request, data),
        "interaction",
      );
      return interaction.original;
    case Response.DeferredChannelMessageWithSource:
      reply(
        interaction,
        place(
          request.platform,
          destination(interaction, draftOf(request, data)),
          NOTHING,
        ),
      );
      return undefined;
    default: {
      const draft = draftOf(request, data);
      return reply(
        interaction,
        post(request.platform, destination(interaction, draft), draft),
      );
    }
  }
}

function reply(interaction: Interaction, message: Message): Message {
  const { type, person, summary } = interaction.act;
  interaction.original = message;
  message.loading = message.contents === NOTHING;
  if (type === InteractionType.ApplicationCommand)
    message.invocation = { person, command: summary };
  return message;
}

function draftOf({ uploads }: ApiRequest, body: unknown): Draft {
  return {
    body: validate<MessageBody>(
      IncomingWebhookInteractionRequestSchema,
      body ?? {},
    ),
    uploads,
  };
}

function destination(
  { act }: Interaction,
  { body }: Draft,
): Parameters<typeof post>[1] {
  const owner = hasFlag(body, MessageFlags.Ephemeral) ? act.person : undefined;
  return { channel: act.channel, owner, via: "interaction" };
}

function webhookOf({ platform, params }: ApiRequest): Interaction {
  if (params.application !== platform.bot.id) refuse("unknownWebhook");
  const interaction = platform.interactions.get(params.token ?? "");
  if (!interaction || interaction.expired) refuse("expiredToken");
  return interaction.ackMs === undefined
    ? refuse("unknownWebhook")
    : interaction;
}

/** Straight after a deferred reply, it fills that reply in, so its own ephemeral flag is ignored. */
function followUp(request: ApiRequest): Message {
  const interaction = webhookOf(request);
  const draft = draftOf(request, request.body);
  const { original } = interaction;
  const message =
    original?.loading && !original.deleted
      ? edit(request.platform, original, draft, "interaction")
      : post(request.platform, destination(interaction, draft), draft);
  interaction.followUps.push(message);
  interaction.answer(message);
  return message;
}

function getReply(request: ApiRequest): Message {
  const { original, followUps } = webhookOf(request);
  const id =
    request.params.message === "@original"
      ? original?.id
      : request.params.message;
  const message = [original, ...followUps].find((each) => each?.id === id);
  return message && !message.deleted ? message : refuse("unknownMessage");
}

function editReply(request: ApiRequest): Message {
  const message = edit(
    request.platform,
    getReply(request),
    draftOf(request, request.body),
    "interaction",
  );
  webhookOf(request).answer(message);
  return message;
}

function deleteReply(request: ApiRequest): void {
  const message = getReply(request);
  requireChangeable(message);
  message.delete();
  webhookOf(request).answer(message);
}
