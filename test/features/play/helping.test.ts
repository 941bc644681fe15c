import { ChannelType } from "discord.js";
import { describe, expect, test } from "vitest";
import type { Message, Modal } from "../../../demo/discord/index.ts";
import { customId } from "../../harness/custom-ids.ts";
import { endEarly, newServer } from "../../harness/sales.ts";
import { sharedWorld } from "../../harness/scenes.ts";

const scene = sharedWorld();
const labels = ({ buttons }: Message) => buttons.map(({ label }) => label);

describe("Suggest a move", () => {
  test("is on for one person among computers, and waits to be confirmed", async () => {
    const s = await scene().game({ game: "football", computers: 1 }, 1);
    const before = (await s.world.saved(s.channel)).play.position;
    const panel = await s.tap(
      s.ann,
      s.table,
      "Play",
      "More…",
      "Suggest a move",
    );
    expect(panel.text).toContain("💡");
    expect((await s.world.saved(s.channel)).play.position).toBe(before);
    expect((await s.press(s.ann, panel, "Confirm")).text).toContain("✅");
  });

  test("is off among people, whatever is pressed", async () => {
    const s = await scene().lobby({ game: "football" });
    expect(s.table.text).toContain("Suggested moves: off");
    const { id } = await s.world.saved(s.channel);
    const allowed = await s.bob.clickRaw(
      s.table,
      customId("suggestions", id, "yes"),
    );
    expect(allowed.text).toContain("Only the host");
    await s.say(s.ann, "game start");
    const [mover] = s.world.awaited(s.channel);
    const more = await s.tap(mover, s.table, "Play", "More…");
    expect(labels(more)).not.toContain("Suggest a move");
    await mover.clickRaw(more, customId("suggest", id));
    expect(more.text).toContain("Suggested moves are off");
  });

  test("can be allowed by the host, and stays so in a rematch", async () => {
    const s = await scene().lobby({ game: "football" });
    await s.tap(s.ann, s.table, "Seats", "Allow suggested moves");
    expect(s.table.text).toContain("Suggested moves: on.");
    await s.say(s.ann, "game start");
    const [mover] = s.world.awaited(s.channel);
    const panel = await s.tap(
      mover,
      s.table,
      "Play",
      "More…",
      "Suggest a move",
    );
    expect(panel.text).toContain("Roll the dice");
    await endEarly(s);
    await s.say(s.ann, "game rematch");
    expect(s.table.text).toContain("Suggested moves: on.");
  });
});

describe("/notes", () => {
  const NOTE = "- rig *Toys*, @everyone \\ `x`";

  test("shows on its owner's panel alone, posts nothing, and is edited as it was typed", async () => {
    const s = await scene().position();
    const story = s.story;
    await s.say(s.bob, "notes", { text: ` ${NOTE} ` });
    expect((await s.say(s.bob, "play")).text).toContain(
      "📝 \\- rig \\*Toys\\*, \\@everyone",
    );
    expect((await s.say(s.ann, "play")).text).not.toContain("rig \\*");
    expect(s.story).toBe(story);

    const shown = await s.say(s.bob, "notes");
    const form = await s.bob.click<Modal>(shown, "Edit");
    expect(JSON.stringify(form.fields)).toContain(JSON.stringify(NOTE));
    await s.world.after(
      s.bob.submit(form, { "What is the plan?": "Buy Power" }),
    );
    expect(shown.text).toContain("Buy Power");
    expect((await s.press(s.bob, shown, "Erase")).text).toContain("no note");
    expect((await s.say(s.dan, "notes")).text).toContain("no seat");
  });

  test("never passes to a successor, and goes with /forget-me even after the game", async () => {
    const s = await scene().position();
    await s.say(s.cat, "notes", { text: "Cat's plot" });
    await s.say(s.bob, "notes", { text: "Bob's plot" });
    await s.say(s.cat, "game replace", { with: s.dan });
    await s.press(s.dan, s.channel.last, "Take the seat");
    expect((await s.say(s.dan, "notes")).text).toContain("no note");
    await endEarly(s);
    const stored = async () => JSON.stringify(await s.world.saved(s.channel));
    expect(await stored()).toContain("Bob's plot");
    await s.press(s.bob, await s.say(s.bob, "forget-me"), "Forget me");
    expect(await stored()).not.toContain("plot");
  });
});

describe("Rules", () => {
  test("opens at the reader's own decision, with the table's rules in brief a tap away", async () => {
    const s = await scene().position({
      level: 4,
      phase: { kind: "policy", seat: 0 },
      agenda: ["endTurn"],
    });
    const page = await s.tap(s.ann, s.table, "Play", "More…", "Rules");
    expect(page.embeds[0].title).toBe("Envelopes and Bribes");
    const opening = page.text;
    expect((await s.press(s.ann, page, "Read on ▶")).text).not.toBe(opening);
    await s.press(s.ann, page, "In brief");
    expect(page.text).toMatch(/Level 4.*Bribe/s);
    expect((await s.say(s.dan, "rules")).text).toBe(page.text);
    await s.tap(s.ann, page, "Topics", "Invest", "Play");
    expect(page.text).toContain("Set the policy");
  });

  test("tells a table in an earlier edition which it is in", async () => {
    const s = await scene().position({ level: 4, edition: 1 });
    const brief = (await s.say(s.ann, "rules")).text;
    expect(brief).toContain("edition 1");
    expect(brief).not.toContain("in advance");
    const topic = await s.say(s.ann, "rules", { topic: "bribes" });
    expect(topic.text).not.toContain("one a Round");
    const which = await s.say(s.ann, "rules", { topic: "editions" });
    expect(which.text).toContain("edition 1");
  });

  test("tells a level 1 table nothing of the later levels", async () => {
    const s = await scene().position();
    const { text } = await s.say(s.ann, "rules");
    expect(text).toContain("Level 1");
    expect(text).not.toMatch(/Rebel|Role|Bribe/);
  });
});

describe("a private table", () => {
  test("opens in a private thread, pings no role, lets in those invited, and is listed for its players", async () => {
    const s = newServer(scene());
    const { guild } = s.channel;
    const manager = guild.addMember("Mo", {
      permissions: ["ManageGuild", "ManageMessages"],
    });
    const role = guild.addRole("Players");
    const setup = await s.say(manager, "setup");
    await manager.chooseRaw(setup, customId("setup", "role"), [role.id], 6);
    await manager.clickRaw(setup, customId("setup", "threads"));

    await s.say(s.ann, "game new", { game: "football", private: true });
    const [thread] = s.channel.threads;
    expect(thread.type).toBe(ChannelType.PrivateThread);
    expect(s.channel.messages).toEqual([]);
    expect(thread.last.content).not.toContain(role.id);
    expect([s.ann, s.bob].map((each) => thread.isVisibleTo(each))).toEqual([
      true,
      false,
    ]);

    const inside = Object.assign(Object.create(s), { channel: thread });
    await s.pick(s.ann, await s.press(s.ann, inside.table, "Seats"), 0, s.bob);
    await inside.say(s.bob, "game join");
    await inside.say(s.ann, "game start");
    await endEarly(inside);
    expect((await s.say(s.bob, "history")).text).toContain("Ann and Bob");
    for (const outsider of [s.dan, manager])
      expect((await s.say(outsider, "history")).text).not.toContain("Ann");
  });
});
