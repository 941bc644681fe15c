import { PermissionsBitField } from "discord.js";
import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../../src/tables/model/time.ts";
import { pinged, Scene, sharedWorld } from "../../harness/scenes.ts";

const scene = sharedWorld();
const GUILLOTINES = { game: "guillotines" };

describe("a lobby", () => {
  test("seats people by button, once each, and only its host starts it", async () => {
    const s = await scene().lobby(GUILLOTINES, 1);
    const lobby = s.table;
    expect((await s.press(s.ann, lobby, "Start")).content).toContain(
      "at least 2 players",
    );
    await Promise.all([
      s.press(s.bob, lobby, "Join"),
      s.press(s.bob, lobby, "Join"),
    ]);
    expect(lobby.text).toContain("Seats: 2 of 5");
    expect((await s.press(s.bob, lobby, "Start")).content).toContain(
      "Only the host, Ann",
    );

    const old = lobby.snapshot();
    await s.press(s.ann, lobby, "Start");
    expect(s.table.embeds[0]?.title).toContain("Level 1");
    expect((await s.press(s.cat, old, "Join")).content).toContain(
      "has started",
    );
    expect((await s.press(s.bob, old, "Leave")).content).toContain(
      "has started",
    );
  });

  test("gives each billionaire to whoever picks it first", async () => {
    const s = await scene().lobby(GUILLOTINES, 1);
    await s.tap(s.bob, s.table, "Media Baron");
    expect((await s.tap(s.ann, s.table, "Media Baron")).content).toContain(
      "Bob is the Media Baron already",
    );
    await s.say(s.ann, "game start");
    expect(s.story).toContain("Bob is the **Media Baron**");
  });

  test("of two offers a computer as a third, and a doubled click adds one", async () => {
    const s = await scene().lobby(GUILLOTINES);
    const lobby = s.table.snapshot();
    await Promise.all(
      [1, 2].map(() => s.press(s.ann, lobby, "Add a computer as a third")),
    );
    expect(s.table.text).toContain("Seats: 3 of 5");
  });

  test("has its options changed by the host alone", async () => {
    const s = await scene().lobby(GUILLOTINES);
    expect((await s.press(s.bob, s.table, "Options")).content).toContain(
      "Only the host",
    );
    await s.tap(s.ann, s.table, "Options", /^Level 3|^3/, "5 minutes a turn");
    expect(s.table.text).toMatch(/Level 3.*5 minutes a turn/s);
  });

  test("keeps reserved seats, and keeps out whoever the host removed", async () => {
    const s = await scene().lobby({ ...GUILLOTINES, computers: 2 });
    const seats = await s.press(s.ann, s.table, "Seats");
    await s.pick(s.ann, seats, /^Reserve/, s.dan);
    expect((await s.say(s.cat, "game join")).content).toContain(
      "taken or reserved",
    );
    expect((await s.say(s.ann, "game start")).content).toContain(
      "reserved seat is still empty",
    );
    await s.say(s.dan, "game join");
    await s.pick(s.ann, seats, /^Remove/, "Bob");
    expect((await s.say(s.bob, "game join")).content).toContain(
      "turned you out",
    );
    expect(s.table.text).toMatch(/Seats: 4 of 5.*Dan/s);
  });

  test("passes to the next player when its host goes, and closes when all have", async () => {
    const s = await scene().lobby(GUILLOTINES);
    await s.say(s.ann, "game leave");
    expect(s.table.text).toContain("**Bob** · host");
    await s.press(s.bob, s.table, "Leave");
    expect(s.world.isOver(s.channel)).toBe(true);
  });

  test("closes after a week, and frees its channel", async () => {
    const s = await scene().lobby(GUILLOTINES);
    await s.world.pass(6 * DAY, DAY);
    expect(s.world.isOver(s.channel)).toBe(false);
    await s.world.pass(DAY, DAY);
    expect(s.story).toContain("Nobody started this game in a week");
    await s.say(s.cat, "game new", GUILLOTINES);
    expect(s.channel.threads).toEqual([]);
  });

  test("of football says how long it will take, and offers quick on a slow clock", async () => {
    const s = await scene().lobby({ game: "football" });
    expect(s.table.text).toMatch(/\d+ turns.*\d+ (days|weeks)/s);
    await s.press(s.ann, s.table, /quick/i);
    expect((await s.world.saved(s.channel)).options.quick).toBe(true);
  });
});

describe("/game new", () => {
  test.each([
    [{ laps: 4 }, "has no laps option"],
    [{ computers: 5 }, "room for 4"],
    [{ "turn-time": "12" }, "Try 30s"],
    [{ "turn-time": "15 days" }, "30 seconds to 14 days"],
  ])("with %o says why not, and opens nothing", async (options, reason) => {
    const s = scene();
    expect(
      (
        await s.say(s.ann, "game new", {
          ...GUILLOTINES,
          thread: true,
          ...options,
        })
      ).notice,
    ).toContain(reason);
    expect([s.channel.messages, s.channel.threads]).toEqual([[], []]);
  });

  test("opens a thread where the channel has a table, and one person can sit at both", async () => {
    const s = scene();
    await Promise.all([
      s.say(s.ann, "game new", GUILLOTINES),
      s.say(s.bob, "game new", { game: "jumble" }),
    ]);
    const [thread, another] = s.channel.threads;
    if (!thread || another) throw new Error("Expected one thread");
    for (const place of [s.channel, thread]) {
      for (const person of s.people(2))
        await person.command(place, "game join");
      for (const person of s.people(2))
        await s.world.after(person.command(place, "game start"));
      expect(s.world.awaited(place).length).toBeGreaterThan(0);
    }
    expect(
      (await s.say(s.ann, "games")).text.match(/discord.com\/channels/g),
    ).toHaveLength(2);
  });

  test.each([
    ["EmbedLinks", false, "Embed Links"],
    ["SendMessages", false, "Send Messages"],
    ["CreatePublicThreads", true, "Create Public Threads"],
  ] as const)(
    "names %s when it is missing",
    async (permission, thread, name) => {
      const s = scene();
      s.channel.denyBot(permission);
      expect(
        (await s.say(s.ann, "game new", { ...GUILLOTINES, thread })).content,
      ).toContain(`I need **${name}**`);
    },
  );
});

test("the invite link asks for enough to play, and nothing that is not needed", async () => {
  const { world } = scene();
  const link = new URL(
    /https:\/\/discord\.com\/[^"]+/.exec(world.log.join())?.[0] ?? "",
  );
  const botPermissions = BigInt(link.searchParams.get("permissions") ?? "");
  expect(new PermissionsBitField(botPermissions).toArray().sort()).toEqual([
    ...[
      "AttachFiles",
      "CreatePrivateThreads",
      "CreatePublicThreads",
      "EmbedLinks",
    ],
    ...["SendMessages", "SendMessagesInThreads", "ViewChannel"],
  ]);
  const s = await new Scene(
    world,
    world.discord.addGuild({ botPermissions }),
  ).game(GUILLOTINES);
  await s.say(s.ann, "deal backroom", { with: s.bob });
  await s.say(s.cat, "game new", GUILLOTINES);
  expect(s.channel.threads.map(({ messages }) => messages.length)).toEqual([
    1, 1,
  ]);
});

test("/setup confines tables to chosen channels and threads, and pings a role", async () => {
  const { world } = scene();
  const guild = world.discord.addGuild();
  const s = new Scene(world, guild);
  const role = guild.addRole("Gamers");
  const gamer = guild.addMember("Eve", { roles: [role] });
  const manager = guild.addMember("Max", { permissions: ["ManageGuild"] });
  expect((await s.ann.commandRaw(s.channel, "setup")).content).toContain(
    "Manage Server",
  );

  const setup = await s.say(manager, "setup");
  await manager.choose(setup, /^Channels/, s.channel);
  await manager.choose(setup, /^A role/, role);
  await s.press(manager, setup, "Always use threads");

  expect(
    (await s.ann.command(guild.addChannel(), "game new", GUILLOTINES)).content,
  ).toContain(`open in <#${s.channel.id}>`);
  await s.say(s.ann, "game new", GUILLOTINES);
  expect(s.channel.threads[0]?.last.notified).toEqual([s.ann]);
  expect(s.channel.last.notified).toContain(gamer);
});

test("a rematch keeps the options, the computers and the players' seats", async () => {
  const s = await scene().game({
    game: "jumble",
    sales: 1,
    lots: 25,
    computers: 1,
    "turn-time": "5m",
  });
  expect((await s.say(s.bob, "game rematch")).content).toContain(
    "isn't finished",
  );
  await s.play(s.bob, "bid 5");
  await s.play(s.ann, "bid 50", "take nothing");
  const over = s.table;

  await s.press(s.bob, over, "Rematch");

  expect(pinged(s.table)).toEqual(["Ann"]);
  expect(s.table.text).toMatch(
    new RegExp(
      `5 minutes a turn.*Bob.*host.*Hedge Bot.*Reserved for ${s.ann.mention}`,
      "s",
    ),
  );
  expect((await s.world.saved(s.channel)).options).toEqual({
    sales: 1,
    lots: 25,
  });
  expect((await s.press(s.ann, over, "Rematch")).content).toContain(
    "open here already",
  );
});

test("two players who ask for a rematch at once get one table", async () => {
  const s = await scene().game(GUILLOTINES);
  for (const person of s.people(2)) await s.say(person, "game end");
  const over = s.table;
  s.world.clock.time++;
  const replies = await Promise.all(
    s.people(2).map((person) => s.press(person, over, "Rematch")),
  );
  expect(
    replies.filter(({ content }) => content.includes("open here already")),
  ).toHaveLength(1);
  expect(s.channel.threads).toEqual([]);
});

test("the last game can still be had once a rematch is open, which counts its reserved seats", async () => {
  const s = await scene().game({ game: "jumble" });
  await s.play(s.ann, "bid 50");
  await s.say(s.addModerator(), "game end");
  await s.say(s.ann, "game rematch");
  expect(s.table.text).toContain("Seats: 2 of 4");
  const { files } = await s.say(s.bob, "log", { file: true });
  expect(files.map(({ bytes }) => String(bytes))).toEqual([
    expect.stringContaining("Ann seals a bid"),
    expect.stringContaining("plutocratRecord"),
  ]);
});

test("a lobby that is set to start by itself does so when it is full", async () => {
  const s = await scene().lobby({
    game: "jumble",
    computers: 1,
    "auto-start": true,
  });
  expect(s.table.text).toContain("starts when the table is full");
  await s.press(s.cat, s.table, "Join");
  expect(pinged(s.table)).toEqual(["Ann", "Bob", "Cat"]);
  expect(s.table.content).toMatch(/^<@\d+> <@\d+> <@\d+> your bid/);
  expect(s.channel.messages.at(-2).content).toMatch(
    /^-# .*under the hash \w{64}$/m,
  );
});

test("somebody who is away before they join is not timed out", async () => {
  const s = scene();
  await s.say(s.bob, "away", { for: "14d" });
  await s.game({ game: "jumble", "turn-time": "1h" });
  await s.play(s.ann, "bid 50");
  await s.world.pass(DAY, 6 * HOUR);
  expect([s.awaited, s.story.includes("ran out of time")]).toEqual([
    ["Bob"],
    false,
  ]);
});

test("a bot account is refused a seat, reserved or handed over", async () => {
  const s = await scene().lobby({ game: "jumble" });
  const bot = s.world.guild.addBot("Dicebot");
  const seats = await s.press(s.ann, s.table, "Seats");
  expect((await s.pick(s.ann, seats, 0, bot)).text).toContain(
    "Dicebot is a bot",
  );
  await s.say(s.ann, "game start");
  expect((await s.say(s.ann, "game replace", { with: bot })).text).toContain(
    "Dicebot is a bot",
  );
});
