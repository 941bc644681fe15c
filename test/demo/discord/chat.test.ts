import {
  ChannelType,
  type ChatInputCommandInteraction,
  type MessageContextMenuCommandInteraction,
  type UserSelectMenuInteraction,
} from "discord.js";
import { expect, test } from "vitest";
import { COMMANDS, row, select, setUp } from "./setup.ts";

const code = (code: number) => ({ code });

async function withRegistration() {
  const world = await setUp();
  const register = (...body: object[]) =>
    world.client.rest.put(`/applications/${world.discord.bot.id}/commands`, {
      body,
    }) as Promise<{ id: string; description: string }[]>;
  return { ...world, register };
}

test("a message command has a free name, no description and no options, and there may be 15", async () => {
  const { register } = await withRegistration();
  const many = (length: number) =>
    Array.from({ length }, (_, n) => ({ type: 3, name: `Quote ${n}` }));
  expect(await register(...many(15))).toHaveLength(15);
  const options = [{ type: 3, name: "a", description: "a" }];
  for (const body of [
    many(16),
    [{ type: 3, name: "Quote", description: "Quote it" }],
    [{ type: 3, name: "Quote", options }],
    [{ type: 3, name: "x".repeat(33) }],
    [...many(1), ...many(1)],
  ])
    await expect(register(...body)).rejects.toMatchObject(code(50035));
});

test("a command keeps its id when registered again, and shares its name with other types", async () => {
  const { register } = await withRegistration();
  const [slash, menu] = await register(COMMANDS[0], { type: 3, name: "ping" });
  expect(menu.description).toBe("");
  expect(menu.id).not.toBe(slash.id);
  expect(await register({ type: 3, name: "ping" }, COMMANDS[0])).toMatchObject([
    menu,
    slash,
  ]);
});

test("a command's mention can be tapped only with its whole name and its own id", async () => {
  const { discord, channel, post } = await setUp();
  const [ping, , game] = discord.commands.map(({ id }) => id);
  await post({
    content: `</game new:${game}> </game:${game}> </game old:${game}> </setup:${ping}> </ping:1>`,
    embeds: [{ description: `</ping:${ping}>` }],
  });
  expect(channel.last.tappableCommands).toEqual(["game new", "ping"]);
});

test("a message command hands the bot a line that it could not otherwise read", async () => {
  const { channel, text, ann, bob, receive } = await setUp();
  const line = bob.say(channel, `I won't raise, ${ann.mention}`);
  expect((await text.messages.fetch(line.id)).content).toBe("");
  const { interaction, answer } =
    await receive<MessageContextMenuCommandInteraction>(
      ann.useMessageCommand("Quote it", line),
    );
  const { content, author, mentions } = interaction.targetMessage;
  expect([content, author.id, [...mentions.users.keys()]]).toEqual([
    line.content,
    bob.id,
    [ann.id],
  ]);
  await interaction.reply({ content: "Noted", flags: "Ephemeral" });
  expect(await answer).toMatchObject({ text: "Noted", owner: ann });
  await expect(ann.useMessageCommand("ping", line)).rejects.toThrow(
    "is not among",
  );
  await expect(ann.command(channel, "Quote")).rejects.toThrow("is not among");
});

test("the bot cannot edit a person's line, and needs a permission to delete it", async () => {
  const { channel, text, bob } = await setUp();
  const { id } = bob.say(channel, "Mine");
  await expect(text.messages.edit(id, "a")).rejects.toMatchObject(code(50005));
  await expect(text.messages.delete(id)).rejects.toMatchObject(code(50013));
});

test("an edit of the content rebuilds the mentions under its own allowed_mentions", async () => {
  const { discord, channel, text, ann, bob } = await setUp();
  const content = `${ann.mention} ${bob.mention}`;
  const sent = await text.send({
    content,
    allowedMentions: { users: [ann.id] },
  });
  const highlightedAfter = async (body: object) => {
    await text.client.rest.patch(
      `/channels/${channel.id}/messages/${sent.id}`,
      { body },
    );
    return channel.last.mentioned.map(({ name }) => name);
  };
  const allowed_mentions = { parse: [] };
  expect(
    await highlightedAfter({ embeds: [{ title: "a" }], allowed_mentions }),
  ).toEqual(["Ann"]);
  expect(await highlightedAfter({ content, allowed_mentions })).toEqual([]);
  expect(await highlightedAfter({ content: `${content}!` })).toEqual([
    "Ann",
    "Bob",
  ]);
  expect(
    discord.notifications.map((each) => [each.person.name, each.content]),
  ).toEqual([["Ann", content]]);
});

test("an embed shows an uploaded picture, and no other kind of file", async () => {
  const { channel, text } = await setUp();
  const names = ["table.png", "story.txt"];
  const sent = await text.send({
    embeds: names.map((name) => ({
      title: name,
      image: { url: `attachment://${name}` },
    })),
    files: names.map((name) => ({ name, attachment: Buffer.from("a") })),
  });
  expect(sent.embeds.map(({ image }) => image !== null)).toEqual([true, false]);
  await text.client.rest.patch(`/channels/${channel.id}/messages/${sent.id}`, {
    body: { embeds: sent.embeds },
  });
  expect(channel.last.looseFiles).toMatchObject([{ name: "story.txt" }]);
});

test("a menu's defaults must be within its limits", async () => {
  const { channel, post, ann } = await setUp();
  const options = ["a", "b"].map((value) => ({
    label: value,
    value,
    default: true,
  }));
  const menu = (component: object) => post({ components: [row(component)] });
  await menu(select("pick", [], { options, max_values: 2 }));
  expect(channel.last.menus[0].defaults).toEqual(["a", "b"]);
  await expect(menu(select("pick", [], { options }))).rejects.toThrow(
    "more defaults",
  );
  const default_values = [{ id: ann.id, type: "user" }];
  await expect(
    menu({
      type: 5,
      custom_id: "who",
      min_values: 2,
      max_values: 2,
      default_values,
    }),
  ).rejects.toThrow("fewer defaults");
});

test("the bot renames and removes people from its own private thread, unless it is archived", async () => {
  const { discord, client, channel, text, ann } = await setUp();
  const created = await text.threads.create({
    name: "Ann's",
    type: ChannelType.PrivateThread,
  });
  const [thread] = channel.threads;
  await created.members.add(ann.id);
  const line = ann.say(thread, "Psst");
  await created.setName("Somebody's");
  await created.members.remove(ann.id);
  expect(thread.name).toBe("Somebody's");
  expect(() => ann.say(thread, "a")).toThrow("cannot write");
  await expect(ann.useMessageCommand("Quote it", line)).rejects.toThrow(
    "cannot see",
  );
  thread.archive();
  await expect(created.setName("a")).rejects.toMatchObject(code(50083));
  await expect(created.members.remove(ann.id)).rejects.toMatchObject(
    code(50083),
  );

  const { id } = channel.addThread("Theirs", {
    private: true,
    owner: ann,
    members: [discord.bot],
  });
  await expect(
    client.rest.patch(`/channels/${id}`, { body: { name: "a" } }),
  ).rejects.toMatchObject(code(50013));
  await expect(
    client.rest.delete(`/channels/${id}/thread-members/${ann.id}`),
  ).rejects.toMatchObject(code(50013));
});

test("a new nickname arrives with its owner's next interaction", async () => {
  const { guild, channel, ann, receive } = await setUp();
  for (const nickname of ["Annie", undefined]) {
    guild.setNickname(ann, nickname);
    const { interaction } = await receive<
      ChatInputCommandInteraction<"cached">
    >(ann.command(channel, "ping"));
    expect(interaction.member.displayName).toBe(nickname ?? "Ann");
  }
  expect(() => guild.setNickname(ann, "x".repeat(33))).toThrow("at most 32");
});

test("a bot's account can be picked as a user, is marked as one, and takes no DMs", async () => {
  const { client, guild, channel, post, ann, receive } = await setUp();
  const dice = guild.addBot("Dice");
  const typed = await receive<ChatInputCommandInteraction>(
    ann.command(channel, "game new", { game: "a", with: dice }),
  );
  expect(typed.interaction.options.getUser("with")?.bot).toBe(true);
  await post({ components: [row({ type: 5, custom_id: "who" })] });
  const picked = await receive<UserSelectMenuInteraction>(
    ann.choose(channel.last, 0, dice),
  );
  expect(picked.interaction.users.first()).toMatchObject({
    bot: true,
    displayName: "Dice",
  });
  await expect(client.users.send(dice.id, "a")).rejects.toMatchObject(
    code(50007),
  );
});
