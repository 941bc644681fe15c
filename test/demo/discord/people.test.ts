import type {
  AnySelectMenuInteraction,
  AutocompleteInteraction,
  ButtonInteraction,
  ChatInputCommandInteraction as Command,
  ModalSubmitInteraction,
} from "discord.js";
import { expect, test } from "vitest";
import type { Modal } from "../../../demo/discord/index.ts";
import { button, modal, row, select, setUp, textInput } from "./setup.ts";

test("a command arrives with its options resolved, and resolves to the reply", async () => {
  const { discord, guild, channel, ann, bob, receive } = await setUp();
  const role = guild.addRole("Players");
  const values = {
    game: "guillotines",
    level: 2,
    with: bob,
    in: channel,
    ping: role,
  };
  const { interaction, answer } = await receive<Command>(
    ann.command(channel, "game new", values),
  );
  const { options } = interaction;
  expect([options.getSubcommand(), options.getInteger("level")]).toEqual([
    "new",
    2,
  ]);
  expect(options.getUser("with")?.displayName).toBe("Bob");
  expect(options.getChannel("in")?.name).toBe("general");
  expect(options.getRole("ping")?.name).toBe("Players");
  await interaction.reply({
    content: "Hello",
    embeds: [{ title: "Lobby" }],
    withResponse: true,
  });
  expect(await answer).toBe(channel.last);
  expect(channel.last).toMatchObject({
    text: "Hello\nLobby",
    ackMs: expect.any(Number),
  });
  expect(discord.refusals).toEqual([]);
});

test("a command that Discord's client would not send is an error in the test", async () => {
  const { channel, ann } = await setUp();
  const start = (values = {}) =>
    ann.command(channel, "game new", { game: "x", ...values });
  await expect(ann.command(channel, "pong")).rejects.toThrow(
    "registered commands",
  );
  await expect(ann.command(channel, "game")).rejects.toThrow(
    "subcommands of /game",
  );
  await expect(ann.command(channel, "game new")).rejects.toThrow(
    "needs its game option",
  );
  await expect(ann.command(channel, "setup")).rejects.toThrow(
    "not offered to Ann",
  );
  await expect(start({ level: 5 })).rejects.toThrow("does not accept 5");
  await expect(start({ level: "2" })).rejects.toThrow("does not accept");
  await expect(start({ with: channel })).rejects.toThrow("does not accept");
  await expect(start({ in: channel.addThread() })).rejects.toThrow(
    "does not accept",
  );
  await expect(start({ laps: 1 })).rejects.toThrow("options of /game new");
});

test("an interaction carries the bot's and the member's permissions in its channel", async () => {
  const { guild, channel, receive } = await setUp();
  const mod = guild.addMember("Mod", { permissions: ["ManageGuild"] });
  channel.denyBot("AttachFiles");
  const { interaction } = await receive<Command>(
    mod.command(channel.addThread(), "setup"),
  );
  expect(
    interaction.appPermissions.missing(["AttachFiles", "EmbedLinks"]),
  ).toEqual(["AttachFiles"]);
  expect(interaction.memberPermissions?.has("ManageGuild")).toBe(true);
  expect(interaction.memberPermissions?.has("ManageMessages")).toBe(false);
  expect(interaction.channel?.isThread()).toBe(true);
});

test("a command can be given in a DM", async () => {
  const { ann, receive } = await setUp();
  const { interaction } = await receive<Command>(
    ann.command(ann.dmChannel, "ping"),
  );
  await interaction.reply(
    `${interaction.inGuild()} ${interaction.user.displayName}`,
  );
  expect(ann.dms.map(({ text }) => text)).toEqual(["false Ann"]);
});

test("autocomplete resolves to the choices", async () => {
  const { channel, ann, receive } = await setUp();
  const { interaction, answer } = await receive<AutocompleteInteraction>(
    ann.autocomplete(channel, "game new", "game", "gui"),
  );
  await interaction.respond([
    { name: interaction.options.getFocused(), value: "g" },
  ]);
  expect(await answer).toMatchObject([{ name: "gui", value: "g" }]);
});

test("a click on a snapshot sends the old button, and its update changes the live message", async () => {
  const { channel, ann, text, receive } = await setUp();
  const sent = await text.send({
    content: "Old",
    components: [row(button("Play"))],
  });
  const old = channel.last.snapshot();
  await sent.edit({
    content: "New",
    components: [row(button("Wait", { disabled: true }))],
  });
  await expect(ann.click(channel.last, "Play")).rejects.toThrow(
    'not among ["Wait"]',
  );
  await expect(ann.click(channel.last, "Wait")).rejects.toThrow("disabled");
  const { interaction, answer } = await receive<ButtonInteraction>(
    ann.click(old, /^Pl/),
  );
  await interaction.deferUpdate();
  await interaction.editReply(`Clicked ${interaction.customId}`);
  expect(await answer).toBe(channel.last);
  expect([old.text, channel.last.text]).toEqual(["Old", "Clicked Play"]);
});

test("menus send values for labels, and resolve people", async () => {
  const { channel, ann, bob, text, receive } = await setUp();
  const cards = select("Cards", ["Ace", "King", "Queen"], { max_values: 2 });
  await text.send({
    components: [row(cards), row({ type: 5, custom_id: "who" })],
  });
  await expect(ann.choose(channel.last, "Cards")).rejects.toThrow(
    "1 to 2 choices",
  );
  const first = await receive<AnySelectMenuInteraction>(
    ann.choose(channel.last, "Cards", "Ace", /^Q/),
  );
  expect(first.interaction.values).toEqual(["ace", "queen"]);
  const { interaction } = await receive<AnySelectMenuInteraction>(
    ann.choose(channel.last, 1, bob),
  );
  expect(
    interaction.isUserSelectMenu() && interaction.users.first()?.displayName,
  ).toBe("Bob");
});

test("a modal is filled in by label, and can update the message that opened it", async () => {
  const { channel, ann, text, receive } = await setUp();
  await text.send({ components: [row(button("Bid"))] });
  const click = await receive<ButtonInteraction, Modal>(
    ann.click(channel.last, "Bid"),
  );
  await click.interaction.showModal(
    modal(textInput("sum", { max_length: 2 }), select("suit", ["War"])),
  );
  const form = await click.answer;
  await expect(ann.submit(form, { sum: "123", suit: "War" })).rejects.toThrow(
    "0 to 2 characters",
  );
  const { interaction } = await receive<ModalSubmitInteraction>(
    ann.submit(form, { "Field 0": "12", suit: "War" }),
  );
  expect(interaction.fields.getStringSelectValues("suit")).toEqual(["war"]);
  if (interaction.isFromMessage())
    await interaction.update(interaction.fields.getTextInputValue("sum"));
  expect(channel.last.text).toBe("12");
});

test("until resolves on a change, and otherwise says what it waited for", async () => {
  const { discord, channel, text } = await setUp();
  const waiting = discord.until(() => channel.messages[0]);
  await text.send("Hello");
  expect((await waiting).text).toBe("Hello");
  await expect(
    discord.until(() => channel.messages[1], { timeoutMs: 5 }),
  ).rejects.toThrow(
    /Waited 5 ms for .*channel.messages\[1\][\s\S]*createMessage.*Hello/,
  );
});
