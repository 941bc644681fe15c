import { setTimeout as sleep } from "node:timers/promises";
import { DiscordAPIError, RateLimitError, REST, Routes } from "discord.js";
import type { Logger } from "pino";
import { z } from "zod";
import { SECOND } from "../../tables/model/time.ts";
import { fetchApplication, limitsIn, obstaclesIn } from "./application.ts";
import { timeIn } from "./connection-log.ts";

/** Discord will not have the bot, and trying again will not help. The message says what will. */
export class TurnedAway extends Error {}

export class TokenRejected extends TurnedAway {
  constructor() {
    super(
      "Discord rejected DISCORD_TOKEN: reset it on the Bot page of the developer portal and put the new one in .env.",
    );
  }
}

export class RateLimited extends Error {
  constructor(waitMs: number) {
    super(
      `Discord refuses requests from this bot or this machine until ${timeIn(waitMs)}: wait, and restart nothing.`,
    );
  }
}

function isRejection(error: unknown): boolean {
  if (error instanceof DiscordAPIError) return error.status === 401;
  return (
    error instanceof Error &&
    /invalid token|authentication failed/i.test(error.message)
  );
}

/** Gives Discord's refusals in words for the operator. */
export function rethrow(error: unknown): never {
  if (error instanceof RateLimitError) throw new RateLimited(error.retryAfter);
  throw isRejection(error) ? new TokenRejected() : error;
}

export interface Credentials {
  readonly token: string;
  /** Ends in `/api`, with no version. */
  readonly apiUrl: string;
}

/** For a question or two. It throws at a long rate limit, where the bot's own would wait. */
export function briefRest({ token, apiUrl }: Credentials): REST {
  return new REST({
    api: apiUrl,
    hashSweepInterval: 0,
    handlerSweepInterval: 0,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > 10 * SECOND,
  }).setToken(token);
}

/** The bot's name, if Discord accepts its token. */
export async function checkToken(credentials: Credentials): Promise<string> {
  const user = await briefRest(credentials).get(Routes.user()).catch(rethrow);
  return z.object({ username: z.string() }).parse(user).username;
}

const budgetSchema = z.object({
  session_start_limit: z.object({
    total: z.number(),
    remaining: z.number(),
    reset_after: z.number(),
  }),
});

/** The share of a day's logins that may be made without waiting. */
const FREE_SHARE = 0.1;

/**
 * Discord resets a token that uses up its day's logins, as a bot that crashes and is restarted would.
 * Past the free share, each start waits twice its part of the day that is left, so they never run out.
 */
export async function waitBeforeLogin(
  rest: REST,
  shards: number,
): Promise<{ used: number; waitMs: number }> {
  const { total, remaining, reset_after } = budgetSchema.parse(
    await rest.get(Routes.gatewayBot()),
  ).session_start_limit;
  const used = total - remaining;
  const part = Math.min(1, (2 * shards) / remaining);
  return { used, waitMs: used < total * FREE_SHARE ? 0 : reset_after * part };
}

/** All that can be found out without spending one of the day's logins. */
export async function prepareLogin(
  rest: REST,
  shards: number,
  logger: Logger,
): Promise<void> {
  const application = await fetchApplication(rest);
  for (const line of [...obstaclesIn(application), ...limitsIn(application)])
    logger.warn(line);
  const { used, waitMs } = await waitBeforeLogin(rest, shards);
  if (waitMs === 0) return;
  logger.warn(
    `This token has logged in ${used} times today, so the bot is probably being restarted after a failure: look earlier in the log. It waits until ${timeIn(waitMs)}, or Discord would reset the token`,
  );
  await sleep(waitMs);
}
