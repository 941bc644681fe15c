import { once } from "node:events";
import { ChannelType, Events, type ThreadChannel } from "discord.js";
import { expect, test } from "vitest";
import { connect, setUp } from "./setup.ts";

const code = (code: number) => ({ code });

test("posting needs the permission for its place and for each thing in it", async () => {
  const { client, channel, text, post } = await setUp();
  const thread = channel.addThread();
  channel.denyBot("SendMessagesInThreads", "EmbedLinks", "AttachFiles");
  await post({ content: "Plain" });
  await expect(post({ content: "a" }, thread)).rejects.toMatchObject({
    status: 403,
    code: 50013,
  });
  await expect(text.send({ embeds: [{ title: "a" }] })).rejects.toThrow(
    "EmbedLinks",
  );
  await expect(text.send({ files: [Buffer.from("a")] })).rejects.toThrow(
    "AttachFiles",
  );
  expect(
    text.permissionsFor(client.user)?.missing(["SendMessages", "EmbedLinks"]),
  ).toEqual(["EmbedLinks"]);
  channel.denyBot("SendMessages");
  await post({ content: "In the thread" }, thread);
  await expect(post({ content: "a" })).rejects.toMatchObject(code(50013));
  channel.denyBot("ViewChannel");
  await expect(post({ content: "a" }, thread)).rejects.toMatchObject(
    code(50001),
  );
});

test("each kind of thread has its own permission, and a message has one thread", async () => {
  const { channel, text } = await setUp();
  channel.denyBot("CreatePrivateThreads");
  const secret = text.threads.create({
    name: "a",
    type: ChannelType.PrivateThread,
  });
  await expect(secret).rejects.toMatchObject(code(50013));
  await expect(
    text.threads.create({ name: "x".repeat(101) }),
  ).rejects.toMatchObject(code(50035));
  const { id } = await text.send("Lobby");
  await text.threads.create({ name: "Table", startMessage: id });
  await expect(
    text.threads.create({ name: "a", startMessage: id }),
  ).rejects.toMatchObject(code(160004));
  expect(channel.threads).toMatchObject([{ id, name: "Table" }]);
});

test("a private thread is seen by its members only", async () => {
  const { channel, text, post, ann, bob } = await setUp();
  const created = await text.threads.create({
    name: "Deal",
    type: ChannelType.PrivateThread,
  });
  await created.members.add(ann.id);
  expect(
    [ann, bob].map((person) => channel.threads[0]?.isVisibleTo(person)),
  ).toEqual([true, false]);
  const theirs = channel.addThread("Theirs", { private: true, members: [bob] });
  await expect(post({ content: "a" }, theirs)).rejects.toMatchObject(
    code(50001),
  );
});

test("an archived thread refuses edits until a post reopens it, and a locked one refuses both", async () => {
  const { discord, channel, post } = await setUp();
  const thread = channel.addThread();
  await post({ content: "One" }, thread);
  thread.archive();
  const restarted = await connect(discord);
  expect(restarted.channels.cache.has(thread.id)).toBe(false);
  const fetched = (await restarted.channels.fetch(thread.id)) as ThreadChannel;
  await expect(
    fetched.messages.edit(thread.last.id, "a"),
  ).rejects.toMatchObject(code(50083));
  await fetched.send("Two");
  await fetched.messages.edit(thread.last.id, "Three");
  thread.lock();
  await expect(fetched.send("a")).rejects.toMatchObject(code(160005));
  await expect(fetched.setArchived(false)).rejects.toMatchObject(code(160005));
});

test("a deleted message, thread or channel is gone, and the client hears of the last two", async () => {
  const { client, channel, text, post } = await setUp();
  const thread = channel.addThread();
  const sent = await text.send("Table");
  channel.last.delete();
  await expect(sent.edit("a")).rejects.toMatchObject({
    status: 404,
    code: 10008,
  });
  const heard = Promise.all([
    once(client, Events.ThreadDelete),
    once(client, Events.ChannelDelete),
  ]);
  channel.delete();
  expect((await heard).flat().map(({ id }) => id)).toEqual([
    thread.id,
    channel.id,
  ]);
  await expect(post({ content: "a" })).rejects.toMatchObject(code(10003));
});

test("an enforced nonce removes a repeat for a few minutes only", async () => {
  const { clock, channel, text } = await setUp();
  const send = () =>
    text.send({ content: "Turn", nonce: "row-1", enforceNonce: true });
  expect((await send()).id).toBe((await send()).id);
  clock.now += 10 * 60_000;
  await send();
  expect(channel.messages).toHaveLength(2);
});

test("a DM needs open DMs and a shared server, and a member who left is unknown", async () => {
  const { client, guild, text, ann, bob } = await setUp();
  await client.users.send(ann.id, "Your turn");
  expect(ann.dms).toMatchObject([{ text: "Your turn", notified: [ann] }]);
  ann.dmsOpen = false;
  await expect(client.users.send(ann.id, "a")).rejects.toMatchObject(
    code(50007),
  );
  guild.removeMember(bob);
  await expect(client.users.send(bob.id, "a")).rejects.toMatchObject(
    code(50278),
  );
  await expect(text.guild.members.fetch(bob.id)).rejects.toMatchObject(
    code(10007),
  );
  expect((await text.guild.members.fetch(ann.id)).displayName).toBe("Ann");
});

test("only an allowed mention in a new message's content notifies", async () => {
  const { discord, clock, guild, text, ann, bob } = await setUp();
  const role = guild.addRole("Players");
  const cat = guild.addMember("Cat", { roles: [role] });
  const content = `${ann.mention} ${bob.mention} <@&${role.id}> @everyone`;
  const quiet = await text.send({ content, allowedMentions: { parse: [] } });
  await quiet.edit(content);
  await text.send({ embeds: [{ description: content }] });
  await text.send({ content, flags: "SuppressNotifications" });
  await text.send({ content: "@everyone" });
  expect(discord.notifications).toEqual([]);
  clock.now += 1000;
  await text.send({
    content,
    allowedMentions: { users: [bob.id], roles: [role.id] },
  });
  expect(
    discord.notifications.map(({ person, at }) => [person.name, at]),
  ).toEqual([
    [bob.name, clock.now],
    [cat.name, clock.now],
  ]);
});

test("without history, it still counts but keeps only recent messages and no bytes", async () => {
  const { discord, channel, text } = await setUp({
    keepHistory: false,
    keepFiles: false,
  });
  for (let turn = 0; turn < 41; turn++) await text.send(`Turn ${turn}`);
  await text.send({ files: [Buffer.from("abc")] });
  expect([discord.count("createMessage"), channel.messages.length]).toEqual([
    42, 40,
  ]);
  expect(channel.last.files).toMatchObject([
    { size: 3, bytes: Buffer.alloc(0) },
  ]);
  expect(discord.requests).toEqual([]);
});
