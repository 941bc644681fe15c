import { ChannelType, REST } from "discord.js";
import { expect, test } from "vitest";
import type { Channel } from "../../../demo/discord/index.ts";
import { openThread } from "../../../src/discord/api/threads.ts";
import { DAY } from "../../../src/tables/model/time.ts";
import { Scene, sharedWorld } from "../../harness/scenes.ts";

const scene = sharedWorld();
const GAME = { game: "guillotines" };

async function open(s: Scene, channel: Channel, options = {}) {
  const asked = s.ann.command(channel, "game new", { ...GAME, ...options });
  return (await s.world.after(asked)).text;
}

const hasLobby = (channel?: Channel) =>
  channel?.messages.some(({ text }) => text.includes("take a seat"));

test("a private thread without the bot says how to add it, and that works", async () => {
  const s = scene();
  const thread = s.channel.addThread("ours", { private: true, owner: s.ann });
  const mention = `<@${s.world.discord.bot.id}>`;
  expect(await open(s, thread)).toContain(`Mention ${mention}`);
  expect(s.world.discord.refusals.splice(0)).toMatchObject([{ code: 50001 }]);
  s.ann.say(thread, mention);
  expect(await open(s, thread)).toContain("Your table is open");
  expect(hasLobby(thread)).toBe(true);
});

test.each([false, true])(
  "a server with the commands and no bot is given the invite link (thread: %s)",
  async (thread) => {
    const { world } = scene();
    const guild = world.discord.addGuild();
    const s = new Scene(world, guild);
    guild.removeBot();
    expect(await open(s, s.channel, { thread })).toMatch(
      /not a member.*oauth2\/authorize\?client_id=\d+&scope=bot/,
    );
  },
);

test("a locked thread says so", async () => {
  const s = scene();
  const thread = s.channel.addThread();
  thread.lock();
  expect(await open(s, thread)).toContain("is locked");
});

test("a table is called open only once it is posted", async () => {
  const s = scene();
  const { faults } = s.world.discord;
  const stop = faults.next("createMessage", { refuse: "automod" }, 99);
  expect(await open(s, s.channel)).toContain("the table can't open");
  stop();
  faults.next("createMessage", "server-error", 4);
  expect(await open(s, s.channel, { computers: 1 })).toContain("slow to take");
  expect(s.world.errors.splice(0)).toHaveLength(1);
  await s.world.pass(60_000);
  expect(hasLobby(s.channel)).toBe(true);
});

test("in a forum, a second table and thread:true each open a post, with a tag if one is demanded", async () => {
  const s = scene();
  const forum = s.world.guild.addChannel("games", ChannelType.GuildForum);
  forum.denyBot("CreatePublicThreads");
  forum.requiresTag = true;
  forum.tags = ["1", "2", "3"].map((id) => ({ id, moderated: id === "1" }));
  const post = forum.addThread();
  post.appliedTags = ["1", "3"];
  await open(s, post);
  await open(s, post, { computers: 1 });
  await open(s, post, { thread: true });
  expect(forum.threads.map(hasLobby)).toEqual([true, true, true]);
  expect(forum.threads[2]?.appliedTags).toEqual(["3"]);
});

test("an announcement channel makes threads, and voice chat holds one table", async () => {
  const s = scene();
  const { guild } = s.world;
  const news = guild.addChannel("news", ChannelType.GuildAnnouncement);
  await open(s, news, { thread: true });
  expect(news.threads.map(hasLobby)).toEqual([true]);
  const voice = guild.addChannel("voice", ChannelType.GuildVoice);
  await open(s, voice);
  expect(hasLobby(voice)).toBe(true);
  expect(await open(s, voice, { computers: 1 })).toContain(
    "A text channel or a forum holds many",
  );
});

test("a thread opens with no interaction, and a private one only in a text channel", async () => {
  const s = scene();
  const { apiUrl, token, refusals } = s.world.discord;
  const rest = new REST({ api: apiUrl }).setToken(token);
  const beside = { rest, channelId: s.channel.addThread().id };
  const opened = await openThread(beside, "Ours", "Private");
  expect(opened).toEqual({ ok: true, value: s.channel.threads[1]?.id });
  const forum = s.world.guild.addChannel("games", ChannelType.GuildForum);
  expect(
    await openThread({ rest, channelId: forum.id }, "Ours", "Private"),
  ).toMatchObject({ reason: expect.stringContaining("ordinary text") });
  s.channel.denyBot("CreatePublicThreads");
  expect(await openThread(beside, "Ours", "Public")).toMatchObject({
    reason: expect.stringContaining("**Create Public Threads**"),
  });
  refusals.length = 0;
});

test("the lobby's role is pinged beside a public thread, never in one, and /setup holds in a thread that is not cached", async () => {
  const { world } = scene();
  const guild = world.discord.addGuild();
  const s = new Scene(world, guild);
  const role = guild.addRole("Gamers");
  const gamer = guild.addMember("Gamer", { roles: [role] });
  const forum = guild.addChannel("games", ChannelType.GuildForum);
  const data = JSON.stringify({
    format: 1,
    channelIds: [s.channel.id, forum.id],
    alwaysThread: false,
    lobbyRoleId: role.id,
  });
  await (await world.prisma()).server.create({
    data: { guildId: guild.id, data },
  });
  const members = [s.ann, world.discord.bot];
  const places = [
    s.channel.addThread("public"),
    s.channel.addThread("private", { private: true, members }),
    forum.addThread("post"),
  ];
  places[0]?.archive();
  await world.restart();
  for (const place of places) await open(s, place);
  expect(places.map(hasLobby)).toEqual([true, true, true]);
  expect(places.filter(({ memberIds }) => memberIds.has(gamer.id))).toEqual([]);
  expect(gamer.notifications.map(({ message }) => message)).toEqual([
    s.channel.last,
  ]);
  expect(s.channel.last.content).toContain(`<#${places[0]?.id}>`);
});

test("a person's DM channel is opened once, even over a restart", async () => {
  const s = scene();
  for (const person of s.people(2))
    await s.say(person, "settings", { pings: "dm" });
  const before = s.world.discord.count("openDm");
  await s.game(GAME);
  await s.world.restart();
  await s.world.pass(DAY - 1);
  const pinged = s.people(2).filter(({ dms }) => dms.length > 0);
  expect(pinged[0]?.dms.length).toBeGreaterThan(1);
  expect(s.world.discord.count("openDm") - before).toBe(pinged.length);
});
