import { once } from "node:events";
import {
  Client,
  type ClientOptions,
  Events,
  GatewayIntentBits,
  type Interaction,
  type TextChannel,
} from "discord.js";
import { onTestFinished } from "vitest";
import {
  type FakeDiscord,
  requireLoopback,
  startFakeDiscord,
} from "../../../demo/discord/index.ts";

export const COMMANDS = [
  { name: "ping", description: "Ping" },
  {
    name: "setup",
    description: "Setup",
    default_member_permissions: "32",
    contexts: [0],
  },
  {
    name: "game",
    description: "Game",
    options: [
      {
        type: 1,
        name: "new",
        description: "New",
        options: [
          {
            type: 3,
            name: "game",
            description: "Game",
            required: true,
            autocomplete: true,
          },
          {
            type: 4,
            name: "level",
            description: "Level",
            min_value: 1,
            max_value: 4,
          },
          { type: 6, name: "with", description: "With" },
          { type: 7, name: "in", description: "In", channel_types: [0] },
          { type: 8, name: "ping", description: "Ping" },
        ],
      },
    ],
  },
  { type: 3, name: "Quote it" },
];

export function newClient(
  discord: FakeDiscord,
  options: Partial<ClientOptions> = {},
) {
  const rest = { api: requireLoopback(discord.apiUrl), offset: 0 };
  return new Client({ intents: [GatewayIntentBits.Guilds], rest, ...options });
}

export async function connect(
  discord: FakeDiscord,
  options: Partial<ClientOptions> = {},
) {
  const client = newClient(discord, options);
  onTestFinished(() => client.destroy());
  await Promise.all([
    once(client, Events.ClientReady),
    client.login(discord.token),
  ]);
  return client as Client<true>;
}

/** A server with two people, and a real client that does only what the test tells it to. */
export async function setUp(
  settings: Parameters<typeof startFakeDiscord>[0] = {},
) {
  const clock = { now: Date.UTC(2030, 0) };
  const discord = await startFakeDiscord({ now: () => clock.now, ...settings });
  onTestFinished(() => discord.stop());
  const guild = discord.addGuild();
  const channel = guild.addChannel();
  const ann = guild.addMember("Ann");
  const bob = guild.addMember("Bob");
  const client = await connect(discord);
  await client.rest.put(`/applications/${discord.bot.id}/commands`, {
    body: COMMANDS,
  });
  const text = client.channels.cache.get(channel.id) as TextChannel;

  /** The interaction that an act causes, as the client sees it, and the act's pending answer. */
  async function receive<I extends Interaction, A = unknown>(
    answer: Promise<A>,
  ) {
    answer.catch(() => {});
    const [interaction] = await once(client, Events.InteractionCreate);
    return { interaction: interaction as I, answer };
  }

  /** Posts a body as it is, past the checks of discord.js's builders. */
  function post(body: object, to = channel) {
    return client.rest.post(`/channels/${to.id}/messages`, { body });
  }

  return {
    clock,
    discord,
    guild,
    channel,
    ann,
    bob,
    client,
    text,
    receive,
    post,
  };
}

export function button(id: string, more = {}) {
  return { type: 2, style: 1, label: id, custom_id: id, ...more };
}

export function select(id: string, labels: string[], more = {}) {
  const options = labels.map((label) => ({
    label,
    value: label.toLowerCase(),
  }));
  return { type: 3, custom_id: id, placeholder: id, options, ...more };
}

export function row(...components: object[]) {
  return { type: 1, components } as never;
}

export function modal(...inputs: object[]) {
  const components = inputs.map((component, index) => ({
    type: 18,
    label: `Field ${index}`,
    component,
  }));
  return { custom_id: "form", title: "Form", components } as never;
}

export function textInput(id: string, more = {}) {
  return { type: 4, style: 1, custom_id: id, ...more };
}
