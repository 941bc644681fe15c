import { describe, expect, test } from "vitest";
import { quickRandom } from "../../src/engine/random.ts";
import { DAY, HOUR, MINUTE } from "../../src/tables/model/time.ts";
import { pinged, Scene, sharedWorld } from "../harness/scenes.ts";
import {
  BOTH_GAMES,
  errors,
  firstMove,
  movesBy,
  nearDeadline,
  offerTo,
  onTurn,
  refusals,
  timesTold,
} from "../harness/tables.ts";
import { byAutocomplete, playOn } from "../harness/world-players.ts";

const scene = sharedWorld();

/** Long enough for the first reminder of a day's clock. */
const HALF_A_DAY = [12 * HOUR, 12 * HOUR] as const;

test("a setting whose reply fails is said to be saved", async () => {
  const s = scene();
  s.world.discord.faults.next("editReply", "server-error", 4);
  expect((await s.say(s.ann, "settings", { hints: false })).content).toContain(
    "That was saved",
  );
  expect(errors(s.world)).toEqual(["Answering an interaction failed"]);
});

describe.each(BOTH_GAMES)("in %s", (game) => {
  test("a move whose reply fails is made once, however often it is clicked", async () => {
    const s = await scene().game({ game });
    const { click } = await firstMove(s);
    s.world.discord.faults.next("editReply", "server-error", 4);
    expect((await click()).text).toContain("That was saved");
    expect((await click()).notice).toMatch(/^✅/);
    expect(await movesBy(s, "player")).toBe(1);
    expect(errors(s.world)).toEqual(["Answering an interaction failed"]);
  });

  test("a lost acknowledgement or post is sent again, and takes effect once", async () => {
    const s = await scene().lobby({ game });
    s.world.discord.faults.next("respond", "lost-reply");
    s.world.discord.faults.next("createMessage", "lost-reply");
    expect((await s.say(s.ann, "game start")).notice).not.toMatch(/🚫|⚠️/);
    expect(s.channel.messages.flatMap(pinged)).toEqual(s.awaited);
    expect(refusals(s.world)).toEqual([40060]);
  });

  test("a click that races the deadline has one outcome", async () => {
    const s = await scene().game({ game });
    await nearDeadline(s.world);
    const person = onTurn(s);
    // Not a Draw, which would leave the rest of the turn to run out.
    const typed = game === "football" ? "roll" : "invest";
    const [{ value }] = await person.autocomplete(
      s.channel,
      "play",
      "move",
      typed,
    );
    s.world.clock.time += MINUTE;
    const [reply] = await Promise.all([
      person.command(s.channel, "play", { move: value }),
      s.world.discord
        .until(() => person.lastInteraction?.ackMs)
        .then(() => s.world.clock.tick()),
    ]);
    await s.world.settled();
    const made = reply.notice.startsWith("✅");
    expect([
      await movesBy(s, "player"),
      timesTold(s, "ran out of time"),
    ]).toEqual(made ? [1, 0] : [0, 1]);
  });

  test("a click just behind the deadline, or on yesterday's panel, is explained in private", async () => {
    const s = await scene().game({ game }, 3);
    const { person, click } = await firstMove(s);
    await nearDeadline(s.world);
    s.world.clock.time += MINUTE;
    await s.world.clock.tick();
    const reply = await click();
    expect(reply.notice).toContain("the game has moved on");
    expect(reply.owner).toBe(person);
    expect(await movesBy(s, "player")).toBe(0);
    expect(timesTold(s, "ran out of time")).toBe(1);
  });

  test("a click after the end is explained in private", async () => {
    const s = await scene().game({ game });
    const { person, click } = await firstMove(s);
    await s.say(s.addModerator(), "game end");
    const reply = await click();
    expect([reply.owner, reply.notice]).toEqual([
      person,
      expect.stringContaining("This game is over"),
    ]);
    expect(await movesBy(s, "player")).toBe(0);
  });

  test("a reminder reopens an archived thread, and a locked one pauses the table with nobody timed out", async () => {
    const s = scene();
    const thread = s.channel.addThread();
    await s.world.game({ game }, s.people(2), thread);
    const [person] = s.world.awaited(thread);
    thread.archive();
    await s.world.pass(...HALF_A_DAY);
    expect([thread.archived, thread.last.notified]).toEqual([false, [person]]);

    thread.lock();
    await s.world.pass(3 * DAY, 12 * HOUR);
    const { pause, players } = await s.world.saved(thread);
    expect(pause?.why).toBe("unreachable");
    expect(players.map(({ missedTurns }) => missedTurns)).toEqual([0, 0]);
    expect(refusals(s.world)).toEqual([160005]);

    thread.update({ archived: false, locked: false });
    await s.world.after(s.ann.command(thread, "game resume"));
    expect(thread.last.notified).toEqual([person]);
  });

  test("a player whose DMs are closed is pinged in the channel", async () => {
    const s = scene();
    for (const person of s.people(2)) {
      await s.say(person, "settings", { pings: "dm" });
      person.dmsOpen = false;
    }
    await s.game({ game });
    expect(pinged(s.channel.last)).toEqual([onTurn(s).name]);
    expect(refusals(s.world)).toEqual([50007]);
  });

  test("the game goes on when the active player leaves the server, and they see their hand no more", async () => {
    const s = await scene().game({ game }, 3);
    const { person, panel, click } = await firstMove(s);
    const { id } = await s.world.saved(s.channel);
    s.world.guild.removeMember(person);
    await s.world.pass(...HALF_A_DAY);
    expect(await movesBy(s, "computer")).toBeGreaterThan(0);
    expect(s.awaited).not.toEqual([]);

    s.world.guild.addMember(person);
    expect((await click()).notice).toContain("don't have a seat");
    const asked = await person.clickRaw(s.table, `1:play:${id}`);
    expect([asked.embeds, panel.notice]).toEqual([[], asked.notice]);
    expect(refusals(s.world)).toEqual([10007]);
  });

  test("the game goes on under a new host when the host leaves the server", async () => {
    const s = await scene().game({ game }, 3);
    s.world.guild.removeMember(s.ann);
    const annIsAwaited = () => s.table.content.includes(s.ann.mention);
    await playOn(
      s.world,
      s.channel,
      byAutocomplete,
      quickRandom(1),
      annIsAwaited,
    );
    await s.world.pass(...HALF_A_DAY);

    expect(await movesBy(s, "computer")).toBeGreaterThan(0);
    expect(await s.world.saved(s.channel)).toMatchObject({
      status: "playing",
      hostId: s.bob.id,
    });
    expect([annIsAwaited(), s.awaited.length > 0]).toEqual([false, true]);
    expect(refusals(s.world)).toEqual([10007]);
  });

  test("a lobby whose host has left the server can be started by a guest", async () => {
    const s = await scene().lobby({ game }, 3);
    s.world.guild.removeMember(s.ann);
    await s.say(s.bob, "game start");
    expect(await s.world.saved(s.channel)).toMatchObject({
      status: "playing",
      hostId: s.bob.id,
    });
    expect(refusals(s.world)).toEqual([10007]);
  });

  test.each([
    ["@everyone `a` ||b||", "\\@everyone \\`a\\` \\|\\|b\\|\\|"],
    ["[x](http://a.b) <@&1> **", "\\[x\\](http\\://a.b) \\<\\@&1\\> \\*\\*"],
  ])(
    "the name or note %s shows as typed and pings nobody",
    async (typed, escaped) => {
      const guild = scene().world.discord.addGuild({
        botPermissions: ["Administrator"],
      });
      const s = new Scene(scene().world, guild);
      guild.addMember(s.ann, { nickname: typed });
      await s.game({ game });
      await offerTo(s, s.ann, s.bob, `Note ${typed}`);
      await s.say(s.ann, "table", { share: true });
      expect(s.story).toContain(`Note ${escaped}`);
      expect(s.table.text).toContain(escaped);
      expect(s.story.replaceAll(escaped, "")).not.toMatch(/everyone|http|<@&/);
      expect([s.cat.notifications, s.dan.notifications]).toEqual([[], []]);
    },
  );

  test("a reminder brings back a table whose message is deleted", async () => {
    const s = await scene().game({ game });
    s.table.delete();
    await s.world.pass(...HALF_A_DAY);
    expect(s.table.content).toContain("Still waiting");
    expect(s.table.buttons.map(({ label }) => label)).toContain("Play");
    expect(refusals(s.world)).toEqual([10008]);
  });

  test.each([
    [/Move here/, "playing"],
    [/End it/, "over"],
  ])(
    "a table whose channel is deleted answers to %s from elsewhere",
    async (button, status) => {
      const s = await scene().game({ game });
      const awaited = s.awaited;
      s.channel.delete();
      await s.world.pass(...HALF_A_DAY);
      const elsewhere = s.world.guild.addChannel();
      await s.press(s.ann, await s.ann.command(elsewhere, "games"), button);
      const home = status === "playing" ? elsewhere : s.channel;
      expect(await s.world.saved(home)).toMatchObject({ status, pause: null });
      expect(elsewhere.messages.flatMap(pinged)).toEqual(
        status === "playing" ? awaited : [],
      );
      expect(refusals(s.world)).toEqual([10003]);
    },
  );

  test("a save that will not load stops no other table, and a moderator can end it", async () => {
    const broken = await scene().game({ game });
    const sound = await scene().game({ game });
    await broken.world.arrange(
      (table) => Object.assign(table.play ?? {}, { state: {} }),
      broken.channel,
    );
    await sound.world.pass(...HALF_A_DAY);
    expect(sound.channel.last.content).toContain("Still waiting");
    expect((await broken.say(broken.ann, "play")).content).toContain(
      "can't read",
    );
    expect((await broken.say(broken.ann, "game end")).content).toContain(
      "Manage Messages",
    );
    expect(
      (await broken.say(broken.addModerator(), "game end")).content,
    ).toContain("cleared away");
    expect((await broken.say(broken.ann, "play")).content).toContain(
      "no table in this channel",
    );
    await broken.game({ game });
    expect(broken.channel.last.content).toMatch(/^<@\d+> your/);
    expect(broken.world.errors[0]).toMatch(/cannot be read: see .*phase/);
    expect(errors(broken.world)).toEqual([
      "Waking a table failed",
      "Answering an interaction failed",
    ]);
  });

  test("two days of downtime cost nobody a turn", async () => {
    const s = await scene().game({ game });
    await nearDeadline(s.world);
    await s.world.restart(2 * DAY);
    await s.world.pass(HOUR);
    expect(await movesBy(s, "clock")).toBe(0);
    await s.world.pass(HOUR);
    expect(timesTold(s, "ran out of time")).toBe(1);
  });

  test("a panel 16 minutes old is left alone, and a click on it shows the hand as it is now", async () => {
    const s = await scene().game({ game, "turn-time": "50 min" });
    const first = onTurn(s);
    const waiting = first === s.ann ? s.bob : s.ann;
    const panel = await s.say(waiting, "play");
    const { id } = await s.world.saved(s.channel);
    const before = panel.text;
    await s.world.pass(16 * MINUTE);
    await s.leave(first);
    expect([s.awaited, panel.text]).toEqual([[waiting.name], before]);

    await s.world.after(waiting.clickRaw(panel, `1:play:${id}`));
    const fresh = await s.say(waiting, "hand");
    expect(panel.embeds.at(-2)).toEqual(fresh.embeds.at(-2));
    expect(panel.text).not.toContain("Not your turn");
  });
});

test.each([
  [
    "guillotines",
    (s: Scene) =>
      s.position({
        level: 3,
        players: [
          { role: "scamArtist", assets: "Jet Fleet" },
          { assets: "Tame Senator" },
        ],
      }),
    ["scam"],
  ],
  [
    "football",
    (s: Scene) => s.game({ game: "football", quick: true }),
    ["auction"],
  ],
] as const)(
  "%s goes on when somebody who must answer has left the server",
  async (_, open, searches) => {
    const s = await open(scene());
    const mover = onTurn(s);
    await s.play(mover, ...searches);
    const responder = onTurn(s);
    expect(responder).not.toBe(mover);
    s.world.guild.removeMember(responder);
    await s.world.pass(...HALF_A_DAY);
    expect(await movesBy(s, "computer")).toBeGreaterThan(0);
    expect(s.awaited).not.toContain(responder.name);
    expect(refusals(s.world)).toEqual([10007]);
  },
);

// Neither move hands the turn on, which would post a new table in any case.
test.each([
  [
    "guillotines",
    (s: Scene) => s.position({ level: 4, players: [{ hand: "3 Bombs" }] }),
    "invest",
  ],
  ["football", (s: Scene) => s.game({ game: "football", quick: true }), "sell"],
])(
  "in %s a table whose message is deleted is posted again, in place of the next edit",
  async (_, open, verb) => {
    const s = await open(scene());
    const mover = onTurn(s);
    s.table.delete();
    const before = s.channel.messages.length;
    await s.play(mover, verb);
    await s.world.pass(MINUTE);

    expect(s.channel.messages.slice(before)).toEqual([s.table]);
    expect(s.table.content).toContain(`${mover.name} ${verb}s`);
    expect(s.table.buttons.map(({ label }) => label)).toContain("Play");
    expect(s.awaited).toEqual([mover.name]);
    expect(refusals(s.world)).toEqual([10008]);
  },
);
