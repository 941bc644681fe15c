import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../../src/tables/model/time.ts";
import { pinged, type Scene, sharedWorld } from "../../harness/scenes.ts";

const scene = sharedWorld();
const HANDS = {
  players: [{ hand: "3 Bombs" }, { hand: "1 Bomb" }, { hand: "2 Bombs" }],
};

test("a pause stops moves and clocks, and resuming gives back what was left", async () => {
  const s = await scene().position(HANDS);
  const panel = await s.say(s.ann, "play");
  await s.world.pass(4 * HOUR, 4 * HOUR);
  await s.say(s.bob, "game pause");
  await s.world.pass(5 * DAY, DAY);
  expect((await s.press(s.ann, panel, "Draw a card")).notice).toContain(
    "paused",
  );
  expect(await s.offered(s.ann)).toEqual([]);

  await s.say(s.cat, "game resume");
  expect(pinged(s.table)).toEqual(["Ann"]);
  expect(s.table.content).toContain(
    `<t:${(s.world.clock.time + 20 * HOUR) / 1000}:R>`,
  );
});

describe("the pace", () => {
  test("changes when all agree", async () => {
    const s = await scene().position(HANDS);
    await s.say(s.ann, "game pace", { "turn-time": "5 MIN" });
    await s.press(s.bob, s.channel.last, "Yes");
    expect(s.story).not.toContain("now plays");
    await s.say(s.cat, "game pace", { "turn-time": "300s" });
    expect(s.table.content).toContain(
      `<t:${s.world.clock.time / 1000 + 300}:R>`,
    );
  });
});

describe("a game ends early", () => {
  test("by a majority of its players, and not by a bystander", async () => {
    const s = await scene().position(HANDS);
    expect((await s.say(s.dan, "game end")).content).toContain(
      "Manage Messages",
    );
    await s.say(s.ann, "game end");
    const vote = s.channel.last;
    await s.press(s.ann, vote, "Yes");
    expect((await s.press(s.dan, vote, "Yes")).content).toContain(
      "don't have a seat",
    );
    expect(s.world.isOver(s.channel)).toBe(false);
    await s.press(s.bob, vote, "Yes");
    expect(s.table.text).toMatch(/Game over.*Ended early/s);
    expect((await s.say(s.ann, "play")).notice).toContain("game is over");
  });

  test("at once, for a member with Manage Messages", async () => {
    const s = await scene().position(HANDS);
    await s.say(s.addModerator(), "game end");
    expect(s.world.isOver(s.channel)).toBe(true);
  });
});

describe("a seat", () => {
  test("goes to the computer when its player leaves, and the host's powers pass on", async () => {
    const s = await scene().position(HANDS);
    const panel = await s.say(s.ann, "play");
    await s.leave(s.ann);
    expect(s.awaited).toEqual(["Bob"]);
    expect((await s.press(s.ann, panel, "Draw a card")).notice).toContain(
      "don't have a seat",
    );

    await s.say(s.bob, "game replace", { seat: "hedge", with: s.dan });
    expect(pinged(s.channel.last)).toEqual(["Dan"]);
  });

  test("goes to a newcomer only when they accept, with its hand but not its orders", async () => {
    const s = await scene().position({ ...HANDS, level: 4 });
    await s.tap(
      s.bob,
      await s.say(s.bob, "orders"),
      /envelope|Bribe/i,
      /^Never/,
    );
    await s.say(s.bob, "game replace", { with: s.dan });
    const invitation = s.channel.last;
    expect(
      (await s.press(s.cat, invitation, "Take the seat")).content,
    ).toContain("somebody else");
    expect((await s.say(s.dan, "hand")).content).toContain("don't have a seat");

    await s.press(s.dan, invitation, "Take the seat");
    expect((await s.say(s.dan, "hand")).text).toContain("Hand: **💣 1 Bomb**");
    expect((await s.say(s.dan, "orders")).text).not.toContain("Never");
    expect((await s.say(s.bob, "hand")).content).toContain("don't have a seat");
  });

  test("is not given up by a bare /game replace, nor seized by a moderator", async () => {
    const s = await scene().position(HANDS);
    const moderator = s.addModerator();
    expect((await s.say(s.bob, "game replace")).content).toContain(
      "Name a **seat**",
    );
    expect(
      (await s.say(moderator, "game replace", { seat: "Bob", with: moderator }))
        .notice,
    ).toContain("🚫");
    expect((await s.say(s.bob, "hand")).text).toContain("1 Bomb");
    await s.say(moderator, "game replace", { seat: "Bob" });
    expect(s.story).toContain("A moderator has stepped in");
  });

  test("is named by a mention or by whole words, and not by a slip of the thumb", async () => {
    const s = await scene().position(HANDS);
    const moderator = s.addModerator();
    const replace = async (seat: string) =>
      (await s.say(moderator, "game replace", { seat })).content;
    for (const slip of ["b", "?"])
      expect(await replace(slip)).toContain("can't tell whose seat");
    await replace(s.bob.mention);
    await replace(" cAT ");
    const { players } = await s.world.saved(s.channel);
    expect(players.map(({ userId }) => userId)).toEqual([s.ann.id, null, null]);
  });
});

test("/games lists the tables that wait for me first, with links and deadlines", async () => {
  const s = await scene().position(HANDS);
  const other = await s.world.game(
    { game: "jumble" },
    [s.bob, s.cat],
    s.world.guild.addChannel(),
  );
  const [first, second] =
    (await s.say(s.bob, "games")).embeds[0]?.description?.split("\n") ?? [];
  expect(first).toMatch(new RegExp(`/${other.id} .*your bid.*<t:\\d+:R>`));
  expect(second).toMatch(
    new RegExp(`/${s.channel.id} .*waiting for Ann.*<t:\\d+:R>`),
  );
});

test("a level 1 table moves to level 2 between turns if all agree", async () => {
  const s = await scene().position(HANDS);
  await s.play(s.ann, "level 2");
  const notices = s.channel.messages.slice(-2);
  expect(notices.map(pinged)).toEqual([["Bob"], ["Cat"]]);
  await s.press(s.bob, notices[0], "Agree");
  await s.play(s.cat, "agree");
  await s.play(s.ann, "invest");
  expect(s.table.embeds[0]?.title).toContain("Level 2");
});

describe("a table that is refused its channel", () => {
  async function refused(
    options = {},
    act = (s: Scene) => s.play(s.ann, "invest"),
  ) {
    const s = await scene().position(HANDS, options);
    s.channel.denyBot("SendMessages");
    await act(s);
    s.world.discord.refusals.length = 0;
    expect((await s.say(s.bob, "games")).text).toContain("I can't post there");
    s.channel.denyBot();
    return s;
  }

  test("tries again by itself", async () => {
    const s = await refused();
    await s.world.pass(HOUR);
    expect([pinged(s.table), s.table.content]).toEqual([
      ["Bob"],
      expect.stringContaining("Ann invests"),
    ]);
  });
});

test("a paused table whose channel is deleted can be moved from /games", async () => {
  const s = await scene().position(HANDS);
  await s.say(s.ann, "game pause");
  s.channel.delete();
  const elsewhere = s.world.guild.addChannel();
  const list = await s.world.after(s.bob.command(elsewhere, "games"));
  expect(s.world.discord.refusals.splice(0)).toHaveLength(1);
  await s.press(s.bob, list, /Move here/);
  expect(s.world.awaited(elsewhere)).toEqual([s.ann]);
});

test("a new nickname shows from its owner's next look, and a search finds it", async () => {
  const s = await scene().game({ game: "football" });
  s.world.guild.setNickname(s.bob, "Gaffer");
  await s.say(s.bob, "log");
  expect(await s.offered(s.ann, "offer gaffer")).not.toEqual([]);
  await s.world.after(s.bob.command(s.bob.dmChannel, "games"));
  expect((await s.say(s.ann, "table")).text).toContain("Gaffer");
});

test("a ping opens with the mention and the ask, and an edit keeps the mentions of those still awaited", async () => {
  const s = await scene().game({ game: "jumble" }, 3);
  const first = s.table;
  await s.play(s.ann, "bid 50");
  expect(first.content).toMatch(
    new RegExp(
      `^${s.bob.mention} ${s.cat.mention} your bid.*\nAnn seals a bid`,
    ),
  );
  expect(first.mentioned).toEqual([s.bob, s.cat]);

  await s.say(s.ann, "table", { share: true });
  expect([first.embeds, first.mentioned, pinged(s.table)]).toEqual([
    [],
    [s.bob, s.cat],
    [],
  ]);
});
