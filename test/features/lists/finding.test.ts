import { expect, test } from "vitest";
import type { Message } from "../../../demo/discord/index.ts";
import { DAY } from "../../../src/tables/model/time.ts";
import { pinged, Scene, sharedWorld } from "../../harness/scenes.ts";

const shared = sharedWorld();
const GAME = { game: "guillotines" };
const labels = ({ buttons }: Message) => buttons.map(({ label }) => label);

/** A server of its own, and a way to more channels in it with the same people. */
function server() {
  const { world } = shared();
  const guild = world.discord.addGuild();
  const s = new Scene(world, guild);
  const table = async (name: string, seats = 1, begun = false) => {
    const channel = guild.addChannel();
    world.clock.time += 1;
    await world[begun ? "game" : "lobby"](
      { ...GAME, name },
      s.people(seats),
      channel,
    );
    return channel;
  };
  const moderator = guild.addMember("Mod", { permissions: ["ManageMessages"] });
  return { s, world, guild, table, moderator };
}

test("/tables lists lobbies, then games, then those short of a player, and only what the caller can see", async () => {
  const { s, world, table } = server();
  const short = await table("Short", 3, true);
  await world.after(
    s.cat.click(await s.cat.command(short, "game leave"), "Leave for good"),
  );
  await table("Running", 2, true);
  const lobby = await table("Open");
  (await table("Hidden")).deny(s.dan, "ViewChannel");
  await s.say(s.ann, "game new", { ...GAME, name: "Private", private: true });

  const list = await s.say(s.dan, "tables");
  expect(list.text).toMatch(
    /1 · Open.*4 free seats · 1 day a turn · \d+ to \d+ days.*2 · Running.*3 · Short.*Needs a substitute/s,
  );
  expect(list.text).not.toMatch(/Hidden|Private/);
  expect(labels(list)).toEqual(["1 Join", "2 Watch", "3 Ask in"]);
  expect(list.menus).toEqual([]);
  expect((await s.press(s.dan, list, "1 Join")).text).toContain(
    `<#${lobby.id}>`,
  );
  expect(world.tableMessage(lobby).text).toContain("Dan");

  await s.press(s.dan, await s.say(s.dan, "tables"), "3 Ask in");
  const vote = short.last;
  expect(pinged(vote)).toEqual(["Ann", "Bob"]);
  expect(labels(await s.say(s.dan, "tables"))).not.toContain("3 Ask in");
  for (const person of [s.ann, s.bob]) await s.press(person, vote, "Yes");
  await s.press(s.dan, s.dan.notifications.at(-1).message, "Take the seat");
  expect(world.tableMessage(short).text).toContain("Dan takes over");
});

test("a lobby that somebody cannot see cannot be joined from elsewhere", async () => {
  const { s, table } = server();
  const lobby = await table("Open");
  const list = await s.say(s.dan, "tables");
  lobby.deny(s.dan, "ViewChannel");
  expect((await s.press(s.dan, list, "1 Join")).text).toContain(
    "somewhere else",
  );
});

test("/tables pages through every table once", async () => {
  const { s, table } = server();
  for (let number = 1; number <= 12; number++) await table(`T${number}`);
  const list = await s.say(s.dan, "tables");
  const seen = [...list.text.matchAll(/T(\d+)/g)];
  while (labels(list).includes("More"))
    seen.push(...(await s.press(s.dan, list, "More")).text.matchAll(/T(\d+)/g));
  expect(seen.map(([, number]) => Number(number))).toEqual([
    12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1,
  ]);
});

test("a moderator sees what is paused or stalled, and ends it from the list", async () => {
  const { s, world, table, moderator } = server();
  const paused = await table("Paused", 2, true);
  await world.after(s.ann.command(paused, "game pause"));
  const stalled = await table("Stalled", 2, true);
  await world.after(
    s.ann.command(stalled, "game pace", { "turn-time": "off" }),
  );
  await s.press(s.bob, stalled.last, "Yes");
  await world.pass(4 * DAY, DAY);
  expect((await s.say(s.dan, "tables")).text).not.toMatch(/paused|stalled/);
  const list = await s.say(moderator, "tables");
  expect(list.text).toMatch(/\*\*stalled\*\*.*\*\*paused\*\*/s);
  await s.tap(moderator, list, "2 · Paused");
  expect((await world.saved(paused)).status).toBe("playing");
  await s.press(moderator, list, "End it now");
  expect((await world.saved(paused)).status).toBe("over");
});

test("a moderator of one channel cannot end a table in another", async () => {
  const { s, world, table, moderator } = server();
  const game = await table("Theirs", 2, true);
  const asked = await s.tap(
    moderator,
    await s.say(moderator, "tables"),
    "1 · Theirs",
  );
  game.deny(moderator, "ManageMessages");
  expect((await s.press(moderator, asked, "End it now")).text).toContain(
    "Only its players",
  );
  expect(
    (await s.tap(moderator, await s.say(moderator, "tables"), "1 · Theirs"))
      .text,
  ).toContain("own channel");
  expect((await world.saved(game)).status).toBe("playing");
});

test.each(["guillotines", "football"])(
  "a host with no seat at %s can give every seat away, and then step down",
  async (game) => {
    const { s, world, guild } = server();
    await s.say(s.ann, "game new", { game, play: false });
    expect((await s.press(s.ann, s.table, "Options")).text).toContain(
      "your rules",
    );
    const { maxSeats } = world.games.find(({ id }) => id === game).lobby;
    const guests = Array.from({ length: maxSeats }, (_, n) =>
      guild.addMember(`Guest ${n}`),
    );
    await s.pick(s.ann, await s.press(s.ann, s.table, "Seats"), 0, ...guests);
    for (const guest of guests) await s.say(guest, "game join");
    await s.say(s.ann, "game start");
    await s.say(s.ann, "game leave");
    expect((await s.say(s.ann, "games")).text).toContain("aren't at any table");
    expect((await world.saved(s.channel)).status).toBe("playing");
  },
);

test("a name is text wherever it shows, and goes with its author", async () => {
  const { s, world, moderator } = server();
  await s.say(s.ann, "settings", { pings: "dm" });
  await s.say(s.ann, "game new", {
    ...GAME,
    name: " @everyone  *night* ",
    thread: true,
    computers: 1,
  });
  const [thread] = s.channel.threads;
  expect(thread.name).toBe("@everyone *night* · Billionaires & Guillotines");
  await world.after(s.ann.command(thread, "game start"));
  const shown = "\\@everyone \\*night\\*";
  expect(s.ann.dms.at(-1).content).toContain(shown);
  for (const command of ["games", "tables"])
    expect((await s.say(s.ann, command)).text).toContain(shown);
  await world.after(moderator.command(thread, "game end"));
  expect((await s.say(s.bob, "history")).text).toContain(shown);
  await s.press(s.ann, await s.say(s.ann, "forget-me"), "Forget me");
  expect((await s.say(s.bob, "history")).text).toMatch(
    /1 · [A-Z][\w-]+ [A-Z]\w+\*\*/,
  );
});

test("play:false hosts a table without a seat", async () => {
  const { s, world } = server();
  await s.say(s.ann, "game new", { ...GAME, play: false, computers: 3 });
  expect(s.table.text).toContain(`${s.ann.mention} · host, not playing`);
  expect((await s.say(s.ann, "game start")).text).toContain(
    "Computers don't play alone",
  );
  expect((await s.say(s.ann, "games")).text).toContain("in the lobby");
  for (const person of [s.bob, s.cat]) await s.say(person, "game join");
  expect(s.ann.notifications.at(-1).content).toContain("start the game?");
  expect((await s.say(s.bob, "game start")).text).toContain(
    "Only the host can",
  );
  await s.say(s.ann, "game start");
  const { players, status } = await world.saved(s.channel);
  expect([status, players.some(({ name }) => name === "Ann")]).toEqual([
    "playing",
    false,
  ]);
  expect((await s.say(s.ann, "games")).text).toContain("waiting for");
  await s.press(s.ann, await s.say(s.ann, "forget-me"), "Forget me");
  expect(JSON.stringify(await world.saved(s.channel))).not.toContain(s.ann.id);
});

test("/leaderboard shows ratings and who keeps their word, and is shared at most once in a while", async () => {
  const { s, world, guild } = server();
  const prisma = await world.prisma();
  const board = { guildId: guild.id, game: "football" };
  await prisma.rating.create({
    data: {
      ...board,
      userId: s.ann.id,
      name: "*Ann*",
      games: 2,
      rivals: 3,
      points: 1100,
    },
  });
  for (const [person, kept, broken] of [
    [s.ann, 3, 0],
    [s.bob, 19, 1],
    [s.cat, 2, 0],
  ] as const) {
    const result = {
      format: 1,
      name: person.name,
      won: false,
      left: false,
      rank: 1,
      tallies: {},
      kept,
      broken,
      defaulted: 0,
    };
    await prisma.result.create({
      data: {
        ...board,
        tableId: "t",
        userId: person.id,
        endedAt: new Date(),
        data: JSON.stringify(result),
      },
    });
  }
  const { text } = await s.say(s.dan, "leaderboard");
  expect(text).toMatch(
    /\\\*Ann\\\* · 1100 from 2 games.*Bob · kept 19 of 20\nAnn · kept 3 of 3$/s,
  );
  expect((await s.say(s.dan, "leaderboard", GAME)).text).not.toMatch(/Ann|Bob/);
  expect(s.channel.messages).toEqual([]);
  await s.say(s.dan, "leaderboard", { share: true });
  expect(s.channel.last.text).toBe(text);
  expect((await s.say(s.cat, "leaderboard", { share: true })).text).toContain(
    "just now",
  );
});
