import { once } from "node:events";
import {
  type Client,
  type ChatInputCommandInteraction as Command,
  Events,
} from "discord.js";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { Faults } from "../../../demo/discord/faults.ts";
import { connect, newClient, setUp } from "./setup.ts";

test("a bad token gets a 401 from REST and 4004 from the gateway", async () => {
  const { discord } = await setUp();
  await expect(newClient(discord).login("wrong")).rejects.toMatchObject({
    code: "TokenInvalid",
  });
  const socket = new WebSocket(discord.gateway.url);
  await once(socket, "message");
  socket.send(JSON.stringify({ op: 2, d: { token: "wrong", intents: 1 } }));
  expect((await once(socket, "close"))[0]).toBe(4004);
  expect(discord.refusals).toMatchObject([{ status: 401 }, { code: 4004 }]);
});

test("the client can look up itself and its application", async () => {
  const { discord, client } = await setUp();
  expect(await client.rest.get("/users/@me")).toMatchObject({
    id: discord.bot.id,
    bot: true,
  });
  expect((await client.application.fetch()).name).toBe(discord.bot.name);
  expect(
    (await client.application.commands.fetch()).map(({ name }) => name),
  ).toContain("ping");
});

test("a guild goes to its own shard, and to both of two overlapping processes", async () => {
  const { discord, guild, channel, ann, client } = await setUp();
  const second = discord.addGuild();
  const even = await connect(discord, { shards: [0], shardCount: 2 });
  const odd = await connect(discord, { shards: [1], shardCount: 2 });
  const guildsOf = (shard: Client) => [...shard.guilds.cache.keys()];
  expect([guildsOf(even), guildsOf(odd)]).toEqual([[guild.id], [second.id]]);
  const heard = Promise.all(
    [client, even].map((each) => once(each, Events.InteractionCreate)),
  );
  const answer = ann.command(channel, "ping");
  const [old, fresh]: Command[] = (await heard).flat();
  await old?.reply("Old");
  await expect(fresh?.reply("New")).rejects.toMatchObject({ code: 40060 });
  expect((await answer).text).toBe("Old");
});

test("what happens during a gateway drop arrives on resuming", async () => {
  const { discord, channel, ann, post, receive } = await setUp();
  discord.faults.next("createMessage", "gateway-drop");
  await post({ content: "Turn" });
  expect(discord.gateway.connections).toEqual([]);
  const { interaction } = await receive<Command>(ann.command(channel, "ping"));
  expect(interaction.commandName).toBe("ping");
  expect(discord.gateway).toMatchObject({ identifies: 1, resumes: 1 });
});

test("an outage is not a removal", async () => {
  const { client, guild, post } = await setUp();
  for (const [happen, event] of [
    [() => guild.startOutage(), Events.GuildUnavailable],
    [() => guild.restore(), Events.GuildAvailable],
    [() => guild.removeBot(), Events.GuildDelete],
  ] as const) {
    happen();
    await once(client, event);
  }
  await expect(post({ content: "a" })).rejects.toMatchObject({ code: 50001 });
});

test.each([
  ["rate-limit", 1],
  ["server-error", 1],
  ["lost-reply", 2],
] as const)(
  "the client resends after a %s, which leaves %i posted",
  async (fault, posted) => {
    const { discord, channel, text } = await setUp();
    discord.faults.next("createMessage", fault);
    await text.send("Turn");
    expect([discord.count("createMessage"), channel.messages.length]).toEqual([
      2,
      posted,
    ]);
    expect(discord.refusals).toEqual([]);
  },
);

test("a hook can refuse with any of Discord's errors", async () => {
  const { discord, channel, text } = await setUp();
  discord.faults.add(({ channelId }) =>
    channelId === channel.id ? { refuse: "automod" } : undefined,
  );
  await expect(text.send("Off with their heads")).rejects.toMatchObject({
    code: 200000,
  });
});

test("random faults follow their seed and their rates", async () => {
  const run = async (seed: number) => {
    const faults = new Faults();
    faults.atRandom(seed, { "rate-limit": 0.1, "lost-reply": 0.3 });
    for (let request = 0; request < 1000; request++)
      await faults.pick({} as never);
    return faults.injected;
  };
  const about = (count: number) => expect.closeTo(count, -2);
  expect(await run(1)).toEqual({
    "rate-limit": about(100),
    "lost-reply": about(300),
  });
  expect(await run(1)).toEqual(await run(1));
  expect(await run(1)).not.toEqual(await run(2));
});
