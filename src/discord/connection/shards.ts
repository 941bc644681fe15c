import {
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayReadyDispatchData,
} from "discord.js";
import type { Roll, Shards } from "../../tables/runtime/uptime.ts";

export function watchShards(client: Client, count: number): Shards {
  const connected = new Set<number>();
  let roll: Roll | null = null;
  const mark = (id: number, isConnected: boolean): void => {
    if (isConnected) connected.add(id);
    else connected.delete(id);
    roll = null;
  };
  client.on(Events.ShardReady, (id) => mark(id, true));
  client.on(Events.ShardResume, (id) => mark(id, true));
  client.on(Events.ShardReconnecting, (id) => mark(id, false));
  client.on(Events.ShardDisconnect, (_event, id) => mark(id, false));
  const { GuildCreate, GuildDelete, Ready } = GatewayDispatchEvents;
  for (const event of [GuildCreate, GuildDelete])
    client.ws.on(event, () => {
      roll = null;
    });
  // discord.js would remember for ever a server that removed the bot while the gateway was down.
  client.ws.on(Ready, ({ guilds }: GatewayReadyDispatchData, shardId) => {
    const listed = new Set(guilds.map(({ id }) => id));
    client.guilds.cache.sweep(
      (guild) => guild.shardId === shardId && !listed.has(guild.id),
    );
  });
  return {
    count,
    connected: () => [...connected],
    unavailable: () => [
      ...client.guilds.cache.filter(({ available }) => !available).keys(),
    ],
    roll(): Roll | null {
      roll ??= client.application && {
        applicationId: client.application.id,
        shardIds: [...connected],
        guildIds: new Set(client.guilds.cache.keys()),
      };
      return roll;
    },
  };
}
