import { InteractionContextType, InteractionType } from "discord.js";
import type {
  Act,
  Answer,
  Choice,
  Interaction,
  Message,
  Platform,
} from "./model.ts";
import { MAX_FILE_BYTES } from "./rules/contents.ts";

const TOKEN_LIFE_MS = 15 * 60_000;

export class FakeInteraction implements Interaction {
  readonly id: string;
  readonly act: Act;
  readonly answered: Promise<Answer | Choice[]>;
  ackMs: number | undefined;
  original: Message | undefined;
  readonly followUps: Message[] = [];
  readonly #platform: Platform;
  readonly #createdAt: number;
  readonly #sentAt = performance.now();
  #timer: NodeJS.Timeout | undefined;
  #settle:
    | {
        resolve(answer: Answer | Choice[]): void;
        reject(error: Error): void;
        failure: Error;
      }
    | undefined;

  constructor(platform: Platform, act: Act, data: object) {
    this.#platform = platform;
    this.#createdAt = platform.settings.now();
    this.id = platform.newInteractionId();
    this.act = act;
    this.answered = new Promise((resolve, reject) => {
      this.#settle = { resolve, reject, failure: new Error() };
    });
    this.#failAfter(platform.settings.ackWindowMs, "was not acknowledged");
    for (const [id, old] of platform.interactions) {
      if (!old.expired) break;
      platform.interactions.delete(id);
    }
    platform.interactions.set(this.id, this);
    platform.gateway.dispatch(
      act.channel.guild?.id,
      "INTERACTION_CREATE",
      this.#payload(data),
    );
  }

  get token(): string {
    return `token-${this.id}`;
  }

  get expired(): boolean {
    return this.#platform.settings.now() - this.#createdAt >= TOKEN_LIFE_MS;
  }

  get elapsedMs(): number {
    return performance.now() - this.#sentAt;
  }

  acknowledge(ackMs: number): void {
    this.ackMs = ackMs;
    this.#failAfter(
      this.#platform.settings.timeoutMs,
      "was deferred and then not answered",
    );
  }

  answer(answer: Answer | Choice[]): void {
    if (!this.#settle) return;
    if (!Array.isArray(answer)) answer.ackMs = this.ackMs;
    this.#settle.resolve(answer);
    this.stopWaiting();
  }

  stopWaiting(): void {
    clearTimeout(this.#timer);
    this.#settle = undefined;
  }

  #failAfter(ms: number, what: string): void {
    clearTimeout(this.#timer);
    const settle = this.#settle;
    if (!settle) return;
    this.#timer = setTimeout(() => {
      const failure = `${this.act.person.name}'s ${this.act.summary} ${what} within ${ms} ms`;
      settle.failure.message = this.#platform.journal.withContext(failure);
      settle.reject(settle.failure);
    }, ms);
  }

  #payload(data: object): object {
    const platform = this.#platform;
    const { type, person, channel, source } = this.act;
    const { guild } = channel;
    const permissions = String(channel.permissionsOf(person));
    const where = guild
      ? {
          context: InteractionContextType.Guild,
          guild_id: guild.id,
          guild_locale: "en-GB",
          guild: { id: guild.id, locale: "en-GB", features: [] },
          member: { ...guild.memberJson(person), permissions },
        }
      : {
          context: InteractionContextType.BotDM,
          user: platform.userJson(person),
        };
    return {
      ...where,
      id: this.id,
      token: this.token,
      application_id: platform.bot.id,
      version: 1,
      type,
      data,
      channel: { ...channel.toJSON(), permissions },
      channel_id: channel.id,
      message: type === InteractionType.ApplicationCommand ? undefined : source,
      app_permissions: String(channel.permissionsOf(platform.bot)),
      locale: "en-GB",
      entitlements: [],
      authorizing_integration_owners: { 0: guild?.id ?? "0" },
      attachment_size_limit: MAX_FILE_BYTES,
    };
  }
}
