import { ChannelType } from "discord.js";
import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../src/tables/model/time.ts";
import { finishSale, newServer, SALE } from "../../harness/sales.ts";
import { pinged, sharedWorld } from "../../harness/scenes.ts";

const scene = sharedWorld();

/** The same people, in another channel. */
const movedTo = (s, channel) => Object.assign(Object.create(s), { channel });

async function inThread(s, options = { thread: true }) {
  await s.say(s.ann, "game new", { ...SALE, ...options });
  return movedTo(s, s.channel.threads.at(-1));
}

async function begin(s) {
  await s.say(s.bob, "game join");
  await s.say(s.ann, "game start");
  return s;
}

test("a finished game's thread and back rooms are archived soon after, unless a rematch has opened there", async () => {
  const s = newServer(scene());
  const done = await begin(await inThread(s));
  await done.say(s.ann, "deal backroom", { with: s.bob });
  const again = await begin(await inThread(s));
  for (const each of [done, again]) await finishSale(each);
  await again.say(s.ann, "game rematch");
  const archived = () => s.channel.threads.map((thread) => thread.archived);
  await s.world.pass(10 * MINUTE);
  expect(archived()).toEqual([false, false, false]);
  await s.world.pass(10 * MINUTE);
  expect(archived()).toEqual([true, true, false]);
  await again.say(s.ann, "game end");
  await s.world.pass(20 * MINUTE);
  expect(archived()).toEqual([true, true, true]);
});

test("a thread that a member started is left alone", async () => {
  const s = newServer(scene());
  const theirs = movedTo(s, s.channel.addThread("Ann's", { owner: s.ann }));
  await finishSale(await theirs.game(SALE));
  await s.world.pass(HOUR);
  expect(theirs.channel.archived).toBe(false);
});

test("opening and leaving tables uses up a member's threads for the hour, and a table that others join does not", async () => {
  const s = newServer(scene());
  await begin(await inThread(s));
  let reply = s.channel.ephemerals.at(-1);
  for (let table = 0; table < 12; table++) {
    reply = await s.say(s.ann, "game new", { ...SALE, thread: true });
    if (table < 10) await movedTo(s, s.channel.threads.at(-1)).leave(s.ann);
  }
  expect(reply.text).toContain("10 threads in the last hour");
  expect(s.channel.threads).toHaveLength(11);
  expect(
    (await s.say(s.bob, "game new", { ...SALE, thread: true })).text,
  ).toContain("is open");
  await s.world.pass(HOUR + MINUTE);
  expect(s.channel.threads.filter(({ archived }) => !archived)).toHaveLength(2);
  expect(
    (await s.say(s.ann, "game new", { ...SALE, thread: true })).text,
  ).toContain("is open");
});

test("a thread that is opened from a private thread is private", async () => {
  const s = newServer(scene());
  const den = await inThread(s, { private: true });
  await den.say(s.ann, "game new", { ...SALE, thread: true });
  expect(s.channel.threads.map(({ type }) => type)).toEqual([
    ChannelType.PrivateThread,
    ChannelType.PrivateThread,
  ]);
});

test("a guest or a substitute who takes their pings by DM is let into a private table", async () => {
  const s = newServer(scene());
  for (const person of [s.bob, s.cat])
    await s.press(person, await s.say(person, "settings"), /by DM/i);
  const den = await inThread(s, { private: true });
  await s.pick(s.ann, await s.press(s.ann, den.table, "Seats"), 0, s.bob);
  expect(s.bob.dms).toHaveLength(1);
  expect(den.channel.isVisibleTo(s.bob)).toBe(true);
  await begin(den);
  expect(den.channel.isVisibleTo(s.cat)).toBe(false);
  await den.say(s.ann, "game replace", { with: s.cat });
  expect(s.cat.dms).toHaveLength(1);
  expect(den.channel.isVisibleTo(s.cat)).toBe(true);
});

test("a private table is listed for those with Manage Threads, and not for those with Manage Messages alone", async () => {
  const s = newServer(scene());
  await inThread(s, { private: true, name: "Secret Den" });
  const listFor = async (permission) =>
    (
      await s.say(
        s.channel.guild.addMember("Mod", { permissions: [permission] }),
        "tables",
      )
    ).text;
  expect(await listFor("ManageThreads")).toContain("Secret Den");
  expect(await listFor("ManageMessages")).not.toContain("Secret Den");
});

test.each([
  ["deleted", (channel) => channel.delete()],
  ["hidden from the bot", (channel) => channel.denyBot("ViewChannel")],
])("a moderator can end a table whose channel is %s", async (_, lose) => {
  const s = newServer(scene());
  const lost = await movedTo(s, s.channel.guild.addChannel()).game({
    ...SALE,
    name: "Lost",
  });
  lose(lost.channel);
  const mod = s.channel.guild.addMember("Mod", {
    permissions: ["ManageMessages"],
  });
  expect((await s.say(s.dan, "tables")).text).not.toContain("Lost");
  await s.tap(mod, await s.say(mod, "tables"), /Lost/, "End it now");
  expect((await s.world.saved(lost.channel)).status).toBe("over");
  s.world.discord.refusals.splice(0);
});

test.each([
  ["automodTitle", "AutoMod objects"],
  ["tooManyAnnouncementThreads", "all the active threads"],
])("Discord's refusal %s is given as the cause", async (refuse, cause) => {
  const s = newServer(scene());
  s.world.discord.faults.next("createThread", { refuse });
  expect(
    (await s.say(s.ann, "game new", { ...SALE, thread: true })).text,
  ).toContain(cause);
});

test.each([
  ["is voted down", (s) => s.press(s.ann, s.channel.last, "No")],
  ["is never answered", (s) => s.world.pass(4 * DAY, DAY)],
  ["is overtaken by the end of the game", (s) => s.say(s.ann, "game end")],
])(
  "a stranger whose request %s is told, and cannot ask again",
  async (_, settle) => {
    const s = await newServer(scene()).game({
      ...SALE,
      sales: 50,
      "turn-time": "off",
    });
    await s.leave(s.bob);
    const list = (await s.say(s.dan, "tables")).snapshot();
    await s.press(s.dan, list, /Ask in/);
    await settle(s);
    const told = s.channel.messages.filter((message) =>
      pinged(message).includes("Dan"),
    );
    expect(told.map(({ text }) => text)).toEqual([
      expect.stringContaining("not to be had"),
    ]);
    await s.world.pass(MINUTE);
    const before = s.ann.notifications.length;
    expect((await s.press(s.dan, list, /Ask in/)).text).toContain(
      "asked at that table already",
    );
    expect(s.ann.notifications).toHaveLength(before);
  },
);
