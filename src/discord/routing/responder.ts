import {
  DiscordAPIError,
  type InteractionResponseType,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
  type RequestData,
  Routes,
} from "discord.js";
import type { Logger } from "pino";
import { z } from "zod";
import type { Text } from "../../engine/text.ts";
import type { KeyedQueue } from "../../tables/runtime/queue.ts";
import { hasCode } from "../api/errors.ts";
import {
  createdSchema,
  imageIn,
  refusalOn,
  requestFor,
} from "../render/payload.ts";
import type { Screen } from "../render/screen.ts";
import type { Surroundings } from "../render/screen-layout.ts";
import { layOut } from "../render/screen-layout.ts";
import type { Context } from "./context.ts";

const MOST_TRIES = 4;

const SECOND_COPY =
  "If this keeps happening, a second copy of the bot is probably running on the same token: stop it, or reset the token";

const sentSchema = createdSchema.extend({
  embeds: z.array(z.object({ image: z.unknown().optional() })),
});
type Sent = z.infer<typeof sentSchema>;

export interface ResponderParts {
  /** It must not retry by itself: `begin` needs to know which try was refused. */
  readonly rest: REST;
  readonly logger: Logger;
  /** For each message that awaits a picture, the screen that it shows. */
  readonly awaitingPicture: Map<string, Screen>;
  /** Edits by message, so that a slow upload cannot overwrite the answer to a later tap. */
  readonly edits: KeyedQueue;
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

function surroundingsOf({ place, reply, services }: Context): Surroundings {
  const { names } = reply.renderOptions;
  return {
    mayAttachFiles: place.mayAttachFiles,
    names,
    logger: services.logger,
  };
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
    /** Called whenever new words and controls have gone out. */
    private readonly onShown: () => void,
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
        if (hasCode(error, InteractionHasAlreadyBeenAcknowledged)) {
          if (!again)
            logger.warn(
              `Something else answered an interaction first. ${SECOND_COPY}`,
            );
          return again;
        }
        if (!hasCode(error, UnknownInteraction)) throw error;
        logger.warn(
          `An interaction was answered too late, and is dropped. ${SECOND_COPY}`,
        );
        return false;
      }
    });
  }

  /** Says why nothing was done, and leaves the rest of the message as it was. */
  async refuse(context: Context, text: Text): Promise<void> {
    const { tapped, renderOptions } = context.reply;
    this.messageId ??= tapped?.id ?? null;
    await this.edit(() => refusalOn(tapped, text, renderOptions));
  }

  /** The words go first, and the picture follows when it is drawn. */
  async show(context: Context, screen: Screen): Promise<void> {
    const { logger, awaitingPicture } = this.parts;
    const { tapped, renderOptions } = context.reply;
    const [embed] = this.messageId === null ? (tapped?.embeds ?? []) : [];
    const layout = layOut(
      screen,
      surroundingsOf(context),
      embed && imageIn(embed.data),
    );
    await context.reply.picks.save();
    this.messageId ??= tapped?.id ?? null;
    const sent = await this.edit(
      () => requestFor(layout.now, renderOptions),
      layout.later && screen,
    );
    this.onShown();
    context.reply.markSent();
    if (!sent || !layout.later) return;
    const { id, embeds } = sent;
    if (layout.isUnchanged?.() && embeds[0]?.image) {
      if (awaitingPicture.get(id) === screen) awaitingPicture.delete(id);
      return;
    }

    const later = await layout.later();
    // If a later tap has moved the message on, this picture is out of date.
    await this.edit(() =>
      awaitingPicture.get(id) === screen
        ? requestFor(later, renderOptions)
        : null,
    ).catch((error: unknown) =>
      logger.warn({ err: error }, "Sending a private picture failed"),
    );
  }

  /** Sends the screen as a new private message, at the bottom of the channel. */
  async followUp(context: Context, screen: Screen): Promise<void> {
    const { applicationId, token } = this.interaction;
    const { now, later } = layOut(screen, surroundingsOf(context), undefined);
    await context.reply.picks.save();
    const contents = { ...now, ...(await later?.()) };
    const { body, files } = requestFor(contents, context.reply.renderOptions);
    await this.parts.rest.post(Routes.webhook(applicationId, token), {
      body: { ...body, flags: MessageFlags.Ephemeral },
      files,
      auth: false,
    });
    this.onShown();
  }

  /** `null` if nothing was sent or its reader has dismissed it. */
  private edit(
    describe: () => RequestData | null,
    awaiting?: Screen,
  ): Promise<Sent | null> {
    const { rest, edits, awaitingPicture } = this.parts;
    const { id, applicationId, token } = this.interaction;
    const route = Routes.webhookMessage(applicationId, token);
    return edits.run(this.messageId ?? id, async () => {
      const request = describe();
      if (!request) return null;
      awaitingPicture.delete(this.messageId ?? id);
      try {
        const send = (): Promise<unknown> =>
          rest.patch(route, { ...request, auth: false });
        const sent = sentSchema.parse(await persist(send));
        this.messageId = sent.id;
        if (awaiting) awaitingPicture.set(this.messageId, awaiting);
        return sent;
      } catch (error) {
        if (hasCode(error, RESTJSONErrorCodes.UnknownMessage)) return null;
        throw error;
      }
    });
  }
}
