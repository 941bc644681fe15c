import { createCanvas } from "@napi-rs/canvas";
import { Events, type Interaction, MessageFlags } from "discord.js";
import { onTestFinished } from "vitest";
import { startFakeDiscord } from "../../demo/discord/index.ts";
import { DemoGuild } from "../../demo/server/demo-guild.ts";
import {
  button,
  COMMANDS,
  connect,
  modal,
  row,
  select,
  textInput,
} from "./discord/setup.ts";

const flags = MessageFlags.Ephemeral;

/** The demo's server with a bot that has one of every control, and repeats what it is sent. */
export async function guildWithEchoBot() {
  const discord = await startFakeDiscord();
  onTestFinished(() => discord.stop());
  const guild = new DemoGuild(discord);
  const client = await connect(discord);
  await client.rest.put(`/applications/${discord.bot.id}/commands`, {
    body: COMMANDS,
  });
  await client.application.commands.fetch();
  client.on(Events.InteractionCreate, echo);
  return guild;
}

function echo(interaction: Interaction) {
  if (interaction.isAutocomplete()) {
    const typed = interaction.options.getFocused();
    return interaction.respond([{ name: `Game of ${typed}`, value: "picked" }]);
  }
  if (interaction.isButton()) {
    return interaction.showModal(
      modal(textInput("note"), select("suit", ["War", "Media"])),
    );
  }
  if (interaction.isAnySelectMenu())
    return interaction.update(`Chose ${interaction.values}`);
  if (interaction.isModalSubmit()) {
    const note = interaction.fields.getTextInputValue("note");
    const content = `${interaction.fields.getStringSelectValues("suit")}: ${note}`;
    return interaction.reply({
      content,
      embeds: [{ title: note, footer: { text: note } }],
    });
  }
  if (interaction.isMessageContextMenuCommand()) {
    const { author, content } = interaction.targetMessage;
    const ping = interaction.client.application.commands.cache.find(
      ({ name }) => name === "ping",
    );
    return interaction.reply(
      `${author} said ${content}. Try </ping:${ping?.id}>, not </setup:1>`,
    );
  }
  if (!interaction.isChatInputCommand()) return undefined;
  if (interaction.commandName === "game") {
    const given = interaction.options.data[0]?.options ?? [];
    const words = given.map(
      ({ user, value }) => user?.toString() ?? JSON.stringify(value),
    );
    return interaction.reply(
      `${words.join(" ")} <t:${Math.floor(Date.now() / 1000) + 7200}:R>`,
    );
  }
  const picture = createCanvas(40, 20).toBuffer("image/png");
  return interaction.reply({
    flags,
    embeds: [
      {
        title: "Your **secret** hand",
        image: { url: "attachment://hand.png" },
      },
    ],
    files: [
      { name: "hand.png", attachment: picture, description: "Three cards" },
    ],
    components: [
      row(select("Cards", ["Ace", "King", "Queen"], { max_values: 2 })),
      row(button("Write")),
    ],
  });
}
