import { once } from "node:events";
import {
  Client,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  Options,
  Partials,
  REST,
  RESTEvents,
  type RESTOptions,
} from "discord.js";
import type { Logger } from "pino";
import { required } from "../../engine/result.ts";
import { MINUTE, SECOND } from "../../tables/model/time.ts";
import type { Shards } from "../../tables/runtime/uptime.ts";
import { inviteLink } from "../api/permissions.ts";
import { logGateway, logRateLimits } from "./connection-log.ts";
import {
  type Credentials,
  checkToken,
  prepareLogin,
  rethrow,
  TokenRejected,
  TurnedAway,
} from "./login.ts";
import { watchShards } from "./shards.ts";

export interface ConnectionSettings extends Credentials {
  /** The shards that this process runs. */
  readonly shardIds: readonly number[];
  readonly shardCount: number;
}

export interface Connection {
  readonly client: Client;
  /** For replies to interactions, which Discord exempts from its global limit and discord.js does not. */
  readonly replies: REST;
  readonly shards: Shards;
  /** By path. Empty until the commands are registered. */
  readonly commandIds: Map<string, string>;
  /** Resolves, with the reason, if Discord closes the gateway for good or rejects the token. */
  readonly cutOff: Promise<TurnedAway>;
  logIn(): Promise<void>;
  inviteLink(): string;
  close(): Promise<void>;
}

function createClient(
  config: ConnectionSettings,
  rest: Partial<RESTOptions>,
): Client {
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    // Without it, an interaction in a thread that is not cached comes with no channel.
    partials: [Partials.Channel],
    shards: [...config.shardIds],
    shardCount: config.shardCount,
    // Tables are in the database and interactions bring the rest, so little is worth remembering.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: 0,
      GuildMemberManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
    }),
    rest: {
      ...rest,
      // No turn waits long on an edit: the table is posted afresh instead. The global limit is
      // waited out, since it would hold up that post too. Nor does a start wait on registering commands.
      rejectOnRateLimit: ({ method, route, global, retryAfter }) =>
        !global &&
        retryAfter > SECOND &&
        (["PATCH", "DELETE"].includes(method) || route.endsWith("/commands")),
    },
  });
}

/** discord.js raises this event only for the close codes after which it will not reconnect. */
function whenCutOff(client: Client): Promise<TurnedAway> {
  return new Promise((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) =>
      resolve(
        code === GatewayCloseCodes.AuthenticationFailed
          ? new TokenRejected()
          : new TurnedAway(
              `Discord closed the gateway with code ${code} (${GatewayCloseCodes[code]}): check SHARD_COUNT and SHARD_IDS, and that Plutocrat is up to date.`,
            ),
      ),
    );
  });
}

/** After any 401 discord.js would forget the token, though Discord sends stray ones. So it is kept, and checked. */
function whenTokenRejected(
  client: Client,
  config: ConnectionSettings,
  logger: Logger,
): Promise<TurnedAway> {
  const { rest } = client;
  rest.setToken(config.token);
  rest.setToken = (): REST => rest;
  let checking = false;
  return new Promise((resolve) => {
    rest.on(RESTEvents.Response, async ({ data }, { status }) => {
      if (status !== 401 || !data.auth) return;
      if (checking) return;
      checking = true;
      const failure = await checkToken(config).catch((error: unknown) => error);
      if (failure instanceof TokenRejected) return resolve(failure);
      logger.warn(
        "Discord answered 401 to one request, but has not rejected the token; carrying on",
      );
      checking = false;
    });
  });
}

export function createConnection(
  config: ConnectionSettings,
  logger: Logger,
): Connection {
  // Each interaction's token gets a rate-limit bucket of its own, so they are swept often.
  const rest = { api: config.apiUrl, handlerSweepInterval: MINUTE };
  const client = createClient(config, rest);
  const replies = new REST({
    ...rest,
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    retries: 0,
  });
  let closing = false;
  logGateway(client, logger, () => closing);
  for (const each of [client.rest, replies]) logRateLimits(each, logger);
  return {
    client,
    replies,
    commandIds: new Map(),
    shards: watchShards(client, config.shardCount),
    cutOff: Promise.race([
      whenCutOff(client),
      whenTokenRejected(client, config, logger),
    ]),
    async logIn(): Promise<void> {
      await prepareLogin(client.rest, config.shardIds.length, logger).catch(
        rethrow,
      );
      await Promise.all([
        once(client, Events.ClientReady),
        client.login(config.token),
      ]).catch(rethrow);
    },
    inviteLink: () =>
      inviteLink(required(client.application, "application").id),
    async close(): Promise<void> {
      closing = true;
      replies.clearHashSweeper();
      replies.clearHandlerSweeper();
      await client.destroy();
    },
  };
}
