import { expect, onTestFinished, test } from "vitest";
import { MINUTE } from "../../../src/tables/model/time.ts";
import { pinged, Scene, sharedWorld } from "../../harness/scenes.ts";
import { errors, offerTo, onTurn, timesTold } from "../../harness/tables.ts";
import { openWorld } from "../../harness/world.ts";

const scene = sharedWorld();

/** Discord takes no new message until `recover` is called. */
async function startedDuringOutage() {
  const s = await scene().lobby({ game: "football" });
  const recover = s.world.discord.faults.next(
    "createMessage",
    "server-error",
    Infinity,
  );
  await s.say(s.ann, "game start");
  return { s, recover };
}

test("words that AutoMod refuses are left out, and the table carries on", async () => {
  const s = scene();
  s.world.guild.addMember(s.ann, { nickname: "Blast" });
  onTestFinished(
    s.world.discord.faults.add(({ path, body }) =>
      path.startsWith("/channels") &&
      JSON.stringify(body ?? "").includes("Blast")
        ? { refuse: "automod" }
        : undefined,
    ),
  );
  await s.game({ game: "guillotines" });
  expect(s.story).toMatch(/may not print.*^<@\d+> your turn/ms);
  expect(s.channel.last.buttons[0]?.label).toBe("Play");
  await offerTo(s, s.ann, s.bob);
  expect(s.channel.last.content).toContain("may not print");
  expect(pinged(s.channel.last)).toEqual(["Bob"]);
  expect((await s.world.saved(s.channel)).pause).toBeNull();
  expect((await s.say(s.cat, "log")).text).toContain("Blast");
});

test("the channel catches up within two minutes of a long failure of Discord's", async () => {
  const { s, recover } = await startedDuringOutage();
  await s.world.pass(12 * MINUTE, 2 * MINUTE);
  recover();
  expect(s.awaited).toEqual([]);
  await s.world.pass(2 * MINUTE);
  expect(s.awaited).toHaveLength(1);
  expect(errors(s.world)).toEqual(["Publishing failed"]);
});

test("an opening that a later table overtakes is told, with no empty message after it", async () => {
  const { s, recover } = await startedDuringOutage();
  await s.say(s.ann, "game pause");
  recover();
  await s.world.pass(2 * MINUTE);
  expect(timesTold(s, "already sealed")).toBe(1);
  expect(s.story).not.toContain("may not print");
  expect(errors(s.world)).toEqual(["Publishing failed"]);
});

test("a table that went out unrecorded is still shrunk when the next one follows it", async () => {
  const s = await scene().lobby({ game: "football" });
  let lost = 0;
  onTestFinished(
    s.world.discord.faults.add(({ method, body }) =>
      method === "POST" && body?.embeds?.length && lost++ < 4
        ? "lost-reply"
        : undefined,
    ),
  );
  await s.say(s.ann, "game start");
  await s.say(onTurn(s), "game pause");
  await s.world.pass(MINUTE);
  expect(s.channel.messages.filter(({ embeds }) => embeds.length > 0)).toEqual([
    s.channel.last,
  ]);
  expect(timesTold(s, "already sealed")).toBe(1);
  expect(errors(s.world)).toEqual(["Publishing failed"]);
});

test("an edit that went through unrecorded is not told again in a post", async () => {
  const s = await scene().game({ game: "football" });
  const before = s.channel.messages.length;
  s.world.discord.faults.next("editMessage", "lost-reply", 4);
  await s.say(s.ann, "deal backroom", { with: s.bob });
  await s.say(s.ann, "game pause");
  await s.world.pass(MINUTE);
  expect([timesTold(s, "gone to lunch"), s.channel.messages.length]).toEqual([
    1,
    before + 1,
  ]);
  expect(errors(s.world)).toEqual(["Publishing failed"]);
});

test.each([
  ["a moment's rate limit is waited out", "rate-limit", 0],
  ["rationed edits give way to a new post", { refuse: "tooManyOldEdits" }, 1],
] as const)("%s", async (_, fault, posts) => {
  const s = await scene().game({ game: "football" });
  const before = s.channel.messages.length;
  s.world.discord.faults.next("editMessage", fault);
  await s.say(s.ann, "deal backroom", { with: s.bob });
  expect(s.table.content).toContain("gone to lunch");
  expect(s.channel.messages).toHaveLength(before + posts);
});

test("the channel's post waits for the player's own reply", async () => {
  const s = await scene().game({ game: "football" });
  const { requests } = s.world.discord;
  const before = requests.length;
  await s.say(s.ann, "game pause");
  expect(requests.slice(before, before + 3).map(({ route }) => route)).toEqual([
    "respond",
    "editReply",
    "createMessage",
  ]);
});

test("a picture that a quicker tap has overtaken is not put under the newer words", async () => {
  const world = await openWorld({ pictures: true });
  const s = await new Scene(world).game({ game: "football" });
  const { id } = await world.saved(s.channel);
  const message = await s.say(s.ann, "games");
  await Promise.all([
    s.ann.clickRaw(message, `1:table:${id}`),
    s.ann.clickRaw(message, "1:games:0"),
  ]);
  await world.settled();
  expect(message.files.length).toBe(
    message.text.includes("Your tables") ? 0 : 1,
  );
});
