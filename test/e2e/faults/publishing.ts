import { expect, onTestFinished, test } from "vitest";
import { MINUTE } from "../../../src/tables/clocks/clock.ts";
import { openWorld } from "../../harness/world.ts";
import { pinged, Scene, sharedWorld } from "../scenes.ts";
import { errors, offerTo, onTurn, timesTold } from "./tables.ts";

const scene = sharedWorld();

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
  expect(s.channel.last.content).toMatch(/may not print.*Over to/s);
  expect(s.channel.last.buttons[0]?.label).toBe("Play");
  await offerTo(s, s.ann, s.bob);
  expect(s.channel.last.content).toContain("may not print");
  expect(pinged(s.channel.last)).toEqual(["Bob"]);
  expect((await s.world.saved(s.channel)).paused).toBeNull();
  expect((await s.say(s.cat, "log")).text).toContain("Blast");
});

test("the channel catches up within two minutes of a long failure of Discord's", async () => {
  const s = await scene().lobby({ game: "football" });
  const recover = s.world.discord.faults.next(
    "createMessage",
    "server-error",
    Infinity,
  );
  await s.say(s.ann, "game start");
  await s.world.pass(12 * MINUTE, 2 * MINUTE);
  recover();
  expect(s.awaited).toEqual([]);
  await s.world.pass(2 * MINUTE);
  expect(s.awaited).toHaveLength(1);
  expect(errors(s.world)).toEqual(["Publishing failed"]);
});

test("a table that went out unrecorded is still shrunk when the next one follows it", async () => {
  const s = await scene().lobby({ game: "football" });
  s.world.discord.faults.next("createMessage", "lost-reply", 4);
  await s.say(s.ann, "game start");
  await s.say(onTurn(s), "game pause");
  await s.world.pass(MINUTE);
  expect(s.channel.messages.filter(({ embeds }) => embeds.length > 0)).toEqual([
    s.channel.last,
  ]);
  expect(timesTold(s, "already sealed")).toBe(1);
  expect(errors(s.world)).toEqual(["Publishing failed"]);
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
