import {
  DiscordAPIError,
  type InteractionResponseType,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import type { Logger } from "pino";
import { z } from "zod";
import type { Call } from "./call.ts";
import { hasCode } from "./errors.ts";
import type { Screen } from "./feature.ts";
import { redraw } from "./render/illustration.ts";
import { markdown } from "./render/markdown.ts";
import { BLANK, type Payload, requestFor } from "./render/payload.ts";

const MOST_TRIES = 4;

const messageSchema = z.object({
  id: z.string(),
  attachments: z.array(z.object({ filename: z.string() })),
});

export interface ResponderParts {
  /** It must not retry by itself: `begin` needs to know which try was refused. */
  readonly rest: REST;
  readonly logger: Logger;
  /** For each message that awaits a picture, the responder whose words it shows. */
  readonly illustrators: Map<string, Responder>;
}

/** Tries again after a failure of Discord's or the network's, and never after a refusal. */
async function persist<T>(send: (again: boolean) => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await send(tries > 1);
    } catch (error) {
      if (error instanceof DiscordAPIError || tries === MOST_TRIES) throw error;
    }
  }
}

/** Answers one interaction, and writes to the one private message that its token can edit. */
export class Responder {
  /** Known once it has shown something. */
  messageId: string | null = null;

  constructor(
    private readonly parts: ResponderParts,
    private readonly interaction: {
      readonly id: string;
      readonly applicationId: string;
      readonly token: string;
    },
  ) {}

  /**
   * Gives the first response. Discord takes only one, which settles whose interaction it is when
   * two processes overlap. False if it is the other's, or it is too late: then do nothing.
   */
  begin(type: InteractionResponseType, data?: object): Promise<boolean> {
    const { rest, logger } = this.parts;
    const { id, token } = this.interaction;
    return persist(async (again) => {
      try {
        await rest.post(Routes.interactionCallback(id, token), {
          body: { type, data },
          auth: false,
        });
        return true;
      } catch (error) {
        const { InteractionHasAlreadyBeenAcknowledged, UnknownInteraction } =
          RESTJSONErrorCodes;
        // After a failed try, the response that Discord has is most likely that one.
        if (hasCode(error, InteractionHasAlreadyBeenAcknowledged)) return again;
        if (!hasCode(error, UnknownInteraction)) throw error;
        logger.warn("An interaction was answered too late, and is dropped");
        return false;
      }
    });
  }

  /** Words above whatever the message already shows. */
  async say(content: string): Promise<void> {
    await this.edit({ content });
  }

  /** The words go first, and the picture follows when it is drawn. */
  async show(call: Call, screen: Screen): Promise<void> {
    const { logger, illustrators } = this.parts;
    const { text = "", embeds = [], components = [], uploads = [] } = screen;
    const illustration = call.mayAttachFiles ? screen.illustration : undefined;
    await call.drafts.save();
    const words = { content: markdown(text, call.names), embeds, components };
    const message = await this.edit(
      illustration ? words : { ...BLANK, ...words, uploads },
    );
    call.markReplied();
    if (!message) return;

    this.messageId = message.id;
    illustrators.set(message.id, this);
    const files = message.attachments.map(({ filename }) => filename);
    const picture = await redraw(illustration, logger, files);
    // A quicker tap has moved the message on, and this picture would be out of date under it.
    if (illustrators.get(message.id) !== this) return;
    illustrators.delete(message.id);
    if (!illustration || picture === "unchanged") return;
    if (picture === null && files.length === 0) return;
    await this.edit({ uploads: picture ? [picture] : [] }).catch(
      (error: unknown) =>
        logger.warn({ err: error }, "Sending a private picture failed"),
    );
  }

  /** `null` if its reader has dismissed the message. */
  private async edit(
    payload: Payload,
  ): Promise<z.infer<typeof messageSchema> | null> {
    const { applicationId, token } = this.interaction;
    const route = Routes.webhookMessage(applicationId, token);
    try {
      return messageSchema.parse(
        await persist(() =>
          this.parts.rest.patch(route, { ...requestFor(payload), auth: false }),
        ),
      );
    } catch (error) {
      if (hasCode(error, RESTJSONErrorCodes.UnknownMessage)) return null;
      throw error;
    }
  }
}
