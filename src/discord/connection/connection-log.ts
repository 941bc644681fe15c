import { type Client, Events, type REST, RESTEvents } from "discord.js";
import type { Logger } from "pino";
import { SECOND } from "../../tables/model/time.ts";

// discord.js waits out rate limits and reconnects without a word.

/** A shorter wait for a limit that Discord announced is everyday pacing. */
const LONG_WAIT_MS = 5 * SECOND;

export function timeIn(ms: number): string {
  return new Date(Date.now() + ms).toISOString().replace(/\.\d+/, "");
}

/** Routes are logged as patterns, since a path can hold an interaction's token. */
export function logRateLimits(rest: REST, logger: Logger): void {
  rest.on(RESTEvents.RateLimited, ({ method, route, retryAfter }) =>
    logger[retryAfter > LONG_WAIT_MS ? "warn" : "debug"](
      { method, route },
      `A rate limit holds a request until ${timeIn(retryAfter)}`,
    ),
  );
  rest.on(RESTEvents.Response, ({ method, route }, { status, headers }) => {
    if (status !== 429) return;
    const until = timeIn((Number(headers.get("retry-after")) || 0) * SECOND);
    // Only a ban on the whole address comes with none of Discord's own headers.
    const why = headers.has("x-ratelimit-scope")
      ? "this bot has sent too many"
      : "too many have come from this machine's address, which a hosting panel shares among its bots";
    logger.warn(
      { method, route },
      `Discord refuses a request until ${until}: ${why}. Restarting will not help`,
    );
  });
}

export function logGateway(
  client: Client,
  logger: Logger,
  isClosing: () => boolean,
): void {
  const lost = new Set<number>();
  const back = (shard: number): void => {
    if (lost.delete(shard)) logger.info({ shard }, "Reconnected to Discord");
  };
  client.on(Events.ShardReconnecting, (shard) => {
    if (isClosing() || lost.has(shard)) return;
    lost.add(shard);
    logger.warn({ shard }, "Lost the connection to Discord; reconnecting");
  });
  client.on(Events.ShardReady, back).on(Events.ShardResume, back);
  client.on(Events.ShardError, (err, shard) =>
    logger.warn({ err, shard }, "The connection to Discord failed"),
  );
  client.on(Events.Error, (err) =>
    logger.error({ err }, "Discord client error"),
  );
}
