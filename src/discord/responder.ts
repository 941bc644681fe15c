import { type REST, Routes } from "discord.js";
import type { Logger } from "pino";
import type { Call } from "./call.ts";
import type { Screen } from "./feature.ts";
import { draw } from "./render/illustration.ts";
import { markdown } from "./render/markdown.ts";
import { BLANK, type Payload, requestFor } from "./render/payload.ts";

/** Writes to the one private message that an interaction's token can edit. */
export class Responder {
  constructor(
    private readonly rest: REST,
    private readonly logger: Logger,
    private readonly interaction: {
      readonly applicationId: string;
      readonly token: string;
    },
    /** The files that the message has now. */
    private files: readonly string[],
  ) {}

  /** Words above whatever the message already shows. */
  say(content: string): Promise<void> {
    return this.edit({ content });
  }

  /** The words go first, and the picture follows when it is drawn. */
  async show(call: Call, screen: Screen): Promise<void> {
    const { text = "", embeds = [], components = [], uploads = [] } = screen;
    const illustration = call.mayAttachFiles ? screen.illustration : undefined;
    await call.drafts.save();
    const words = { content: markdown(text, call.names), embeds, components };
    await this.edit(illustration ? words : { ...BLANK, ...words, uploads });
    if (!illustration) return;

    const picture = await draw(illustration, this.logger, this.files);
    if (
      picture === "unchanged" ||
      (picture === null && this.files.length === 0)
    )
      return;
    this.files = picture ? [picture.name] : [];
    await this.edit({ uploads: picture ? [picture] : [] }).catch(
      (error: unknown) =>
        this.logger.warn({ err: error }, "Sending a private picture failed"),
    );
  }

  private async edit(payload: Payload): Promise<void> {
    const { applicationId, token } = this.interaction;
    await this.rest.patch(Routes.webhookMessage(applicationId, token), {
      ...requestFor(payload),
      auth: false,
    });
  }
}
