import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import {
  Events,
  type InteractionResponseType,
  type MessageComponentInteraction,
  type ModalSubmitInteraction,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import { z } from "zod";
import { hasCode } from "../../discord/api/errors.ts";
import { openThread } from "../../discord/api/threads.ts";
import type { Connection } from "../../discord/connection/connect.ts";
import type { RenderOptions } from "../../discord/render/markdown.ts";
import { type Payload, requestFor } from "../../discord/render/payload.ts";
import { rehearsalId } from "../../discord/routing/rehearsal-ids.ts";
import { SECOND } from "../../tables/model/time.ts";

const messageSchema = z.object({
  id: z.string(),
  content: z.string(),
  flags: z.number().default(0),
  embeds: z.array(
    z.object({ image: z.object({ url: z.string() }).exactOptional() }),
  ),
});
export type Sent = z.infer<typeof messageSchema>;

export type Press = MessageComponentInteraction | ModalSubmitInteraction;

/** What a check throws when Discord did something other than was assumed. */
export class Surprise extends Error {}

export function insist(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Surprise(otherwise);
}

export interface StageSettings {
  readonly connection: Connection;
  readonly channelId: string;
  readonly options: RenderOptions;
  /** How long the operator has for each thing that is asked of them. */
  readonly patienceMs: number;
  readonly interrupted: AbortSignal;
}

/** Makes the rehearsal's requests as the bot would, and remembers what it must clear away. */
export class Stage {
  readonly rest: REST;
  readonly channelId: string;
  private readonly run = randomUUID().slice(0, 8);
  private readonly messages = new Set<`/${string}`>();
  private privateMessage: `/${string}` | null = null;
  private readonly threads: string[] = [];
  private readonly presses = new Map<string, Press>();
  private readonly arrivals = new EventEmitter();

  constructor(private readonly settings: StageSettings) {
    const { client } = settings.connection;
    this.rest = client.rest;
    this.channelId = settings.channelId;
    // Heard from the start, so that none is missed while a request is in flight.
    client.on(Events.InteractionCreate, (press) => {
      if (!press.isMessageComponent() && !press.isModalSubmit()) return;
      if (!press.customId.startsWith(this.id(""))) return;
      this.presses.set(press.customId, press);
      this.arrivals.emit("press");
    });
  }

  id(name: string): string {
    return rehearsalId(this.run, name);
  }

  async post(
    payload: Payload,
    channelId: string = this.channelId,
  ): Promise<Sent> {
    const request = requestFor(payload, this.settings.options);
    const sent = messageSchema.parse(
      await this.rest.post(Routes.channelMessages(channelId), request),
    );
    this.messages.add(Routes.channelMessage(channelId, sent.id));
    return sent;
  }

  async edit(messageId: string, payload: Payload): Promise<Sent> {
    const route = Routes.channelMessage(this.channelId, messageId);
    return messageSchema.parse(
      await this.rest.patch(route, requestFor(payload, this.settings.options)),
    );
  }

  async openThread(kind: "Public" | "Private"): Promise<string> {
    const thread = await openThread(this, "Plutocrat's rehearsal", kind);
    if (!thread.ok) throw new Error(thread.reason.replaceAll("**", ""));
    this.threads.push(thread.value);
    return thread.value;
  }

  archive(threadId: string): Promise<unknown> {
    return this.rest.patch(Routes.channel(threadId), {
      body: { archived: true },
    });
  }

  /** Waits for the operator to use one of these controls. */
  async press(...names: string[]): Promise<Press> {
    const { patienceMs, interrupted } = this.settings;
    const timeOut = AbortSignal.timeout(patienceMs);
    const signal = AbortSignal.any([interrupted, timeOut]);
    for (;;) {
      const [press] = names.flatMap(
        (name) => this.presses.get(this.id(name)) ?? [],
      );
      if (press) return press;
      await once(this.arrivals, "press", { signal }).catch(() => {
        throw new Error(
          timeOut.aborted
            ? `Nothing was heard in ${patienceMs / SECOND} seconds. If you did answer, Discord sent it elsewhere: check Interactions Endpoint URL in the developer portal, and that the bot is a member of this server.`
            : "The rehearsal was stopped.",
        );
      });
    }
  }

  async respond(
    { id, token }: Press,
    type: InteractionResponseType,
    data?: object,
  ): Promise<void> {
    const request = { body: { type, data }, auth: false };
    await this.settings.connection.replies.post(
      Routes.interactionCallback(id, token),
      request,
    );
  }

  /** Edits the message that a press's response made or updates. */
  async reply(
    { applicationId, token }: Press,
    payload: Payload,
  ): Promise<Sent> {
    const request = {
      ...requestFor(payload, this.settings.options),
      auth: false,
    };
    const route = Routes.webhookMessage(applicationId, token);
    const sent = await this.settings.connection.replies.patch(route, request);
    this.privateMessage = route;
    return messageSchema.parse(sent);
  }

  /** Tries everything, and then throws the first failure. Messages go first, since an archived thread keeps its own. */
  async clear(): Promise<void> {
    const { rest, privateMessage } = this;
    const { replies } = this.settings.connection;
    const jobs = [
      ...[...this.messages].map((route) => () => rest.delete(route)),
      ...(privateMessage
        ? [() => replies.delete(privateMessage, { auth: false })]
        : []),
      ...this.threads.map((threadId) => () => this.archive(threadId)),
    ];
    const failures: unknown[] = [];
    for (const job of jobs) {
      await job().catch((error: unknown) => {
        if (!hasCode(error, RESTJSONErrorCodes.UnknownMessage))
          failures.push(error);
      });
    }
    if (failures.length > 0) throw failures[0];
  }
}
