import { once } from "node:events";
import {
  Client,
  DiscordAPIError,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  Options,
  Partials,
  REST,
  type RESTOptions,
  Routes,
} from "discord.js";
import type { Logger } from "pino";
import { z } from "zod";
import { type Config, SetupError } from "../config.ts";
import { required } from "../engine/result.ts";
import { MINUTE, SECOND } from "../tables/model/time.ts";
import type { Shards } from "../tables/runtime/uptime.ts";
import { inviteLink } from "./permissions.ts";

export class TokenRejected extends SetupError {
  constructor() {
    super(
      "Discord rejected DISCORD_TOKEN: reset it on the Bot page of the developer portal and put the new one in .env.",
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

function rethrow(error: unknown): never {
  throw isRejection(error) ? new TokenRejected() : error;
}

/** The bot's name, if Discord accepts its token. */
export async function checkToken({
  token,
  apiUrl,
}: Pick<Config, "token" | "apiUrl">): Promise<string> {
  const rest = new REST({ api: apiUrl }).setToken(token);
  const user = await rest.get(Routes.user()).catch(rethrow);
  return z.object({ username: z.string() }).parse(user).username;
}

export interface Connection {
  readonly client: Client;
  /** For replies to interactions, which Discord exempts from its global limit and discord.js does not. */
  readonly replies: REST;
  readonly shards: Shards;
  /** By path. Empty until the commands are registered. */
  readonly commandIds: Map<string, string>;
  /** Resolves, with the reason, if Discord closes the gateway for good. */
  readonly cutOff: Promise<SetupError>;
  logIn(): Promise<void>;
  inviteLink(): string;
  close(): Promise<void>;
}

function createClient(config: Config, rest: Partial<RESTOptions>): Client {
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
      // waited out, since it would hold up that post too.
      rejectOnRateLimit: ({ method, global, retryAfter }) =>
        !global && retryAfter > SECOND && ["PATCH", "DELETE"].includes(method),
    },
  });
}

function watchShards(client: Client, count: number, logger: Logger): Shards {
  const connected = new Set<number>();
  client.on(Events.ShardReady, (id) => connected.add(id));
  client.on(Events.ShardResume, (id) => connected.add(id));
  client.on(Events.ShardReconnecting, (id) => connected.delete(id));
  client.on(Events.ShardDisconnect, (_event, id) => connected.delete(id));
  client.on(Events.Error, (err) =>
    logger.error({ err }, "Discord client error"),
  );
  return { count, connected: () => [...connected] };
}

/** discord.js raises this event only for the close codes after which it will not reconnect. */
function whenCutOff(client: Client): Promise<SetupError> {
  return new Promise((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) =>
      resolve(
        code === GatewayCloseCodes.AuthenticationFailed
          ? new TokenRejected()
          : new SetupError(
              `Discord closed the gateway with code ${code} (${GatewayCloseCodes[code]}): check SHARD_COUNT and SHARD_IDS, and that Plutocrat is up to date.`,
            ),
      ),
    );
  });
}

export function createConnection(config: Config, logger: Logger): Connection {
  // Each interaction's token gets a rate-limit bucket of its own, so they are swept often.
  const rest = { api: config.apiUrl, handlerSweepInterval: MINUTE };
  const client = createClient(config, rest);
  const replies = new REST({
    ...rest,
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    retries: 0,
  });
  return {
    client,
    replies,
    commandIds: new Map(),
    shards: watchShards(client, config.shardCount, logger),
    cutOff: whenCutOff(client),
    async logIn(): Promise<void> {
      await Promise.all([
        once(client, Events.ClientReady),
        client.login(config.token),
      ]).catch(rethrow);
    },
    inviteLink: () =>
      inviteLink(required(client.application, "application").id),
    async close(): Promise<void> {
      replies.clearHashSweeper();
      replies.clearHandlerSweeper();
      await client.destroy();
    },
  };
}
