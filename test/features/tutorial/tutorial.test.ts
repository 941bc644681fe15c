import { expect, test } from "vitest";
import type { Modal } from "../../../demo/discord/index.ts";
import { pickOne, quickRandom } from "../../../src/engine/random.ts";
import { GAMES } from "../../../src/games/index.ts";
import { DAY } from "../../../src/tables/model/time.ts";
import { customId } from "../../harness/custom-ids.ts";
import { sharedWorld } from "../../harness/scenes.ts";
import { walkLesson } from "./lesson-walk.ts";

const scene = sharedWorld();

test.each(GAMES)(
  "every lesson of $name can be walked at random in a DM, and leaves no table or result",
  async (game) => {
    const s = scene();
    const random = quickRandom(3);
    const walk = (screen) =>
      walkLesson(s.world, s.ann, screen, (choices) => pickOne(choices, random));
    const screen = await s.ann.command(s.ann.dmChannel, "tutorial", {
      game: game.id,
    });
    const taps = await walk(screen);
    expect(screen.text).toMatch(/Ann wins.*Tutorial complete/s);
    expect(taps).toBeGreaterThanOrEqual(20);
    expect(taps).toBeLessThanOrEqual(28);
    for (const { title } of game.lessons.slice(1))
      await walk(await s.press(s.ann, screen, title));

    const prisma = await s.world.prisma();
    expect([await prisma.table.count(), await prisma.result.count()]).toEqual([
      0, 0,
    ]);
    expect(s.ann.dmChannel.messages).toEqual([]);
    const again = await s.say(s.ann, "tutorial", { game: game.id });
    expect(again.buttons.map(({ label }) => label)).toEqual(
      game.lessons.map(({ title }) => title),
    );
  },
);

test("a poor choice is told its cost, and can be tried again", async () => {
  const s = scene();
  const screen = await s.tap(
    s.ann,
    await s.say(s.ann, "help"),
    "Tutorial",
    /Guillotines/,
    /^Draw/,
  );
  const asked = screen.text;
  await s.tap(
    s.ann,
    screen,
    /Corporate Enclave/,
    /3 Bombs \+ 2 Bombs|2 Bombs \+ 3 Bombs/,
  );
  expect(screen.text).toContain("Legacy, which you don't need");
  expect((await s.press(s.ann, screen, "Try again")).text).toBe(asked);
});

test("it outlasts a restart and a week, by its buttons or by /tutorial, until /forget-me", async () => {
  const s = scene();
  const open = () => s.say(s.ann, "tutorial", { game: "football" });
  const screen = await s.tap(s.ann, await open(), "Roll");
  await s.world.restart(7 * DAY);
  expect((await open()).text).toContain("🎓 2/");
  expect((await s.press(s.ann, screen, "Next")).text).toContain("🎓 2/");
  await s.press(s.ann, await s.say(s.ann, "forget-me"), "Forget me");
  expect((await open()).text).toContain("🎓 1/");
});

test("a mistyped amount, or a lesson that is gone, is explained", async () => {
  const s = scene();
  const screen = await s.say(s.ann, "tutorial");
  await s.ann.clickRaw(
    screen,
    customId("lesson", "football", "basics~3", "see", 0, ""),
  );
  await s.tap(s.ann, screen, /^Bid on/);
  const form = await s.ann.click<Modal>(screen, "Type an amount");
  await s.world.after(s.ann.submit(form, { Amount: "1k" }));
  expect(screen.text).toContain("too little");
  await s.ann.clickRaw(
    screen,
    customId("lesson", "football", "basics~99", "see", 0, ""),
  );
  expect(screen.text).toContain("That lesson has changed");
});

test("it is offered to somebody joining their first lobby, and only then", async () => {
  const s = await scene().lobby({ game: "football" }, 1);
  const first = await s.press(s.bob, s.table, "Join");
  expect((await s.press(s.bob, first, "Tutorial")).text).toContain(
    "The richest owner wins",
  );
  await s.press(s.bob, s.table, "Leave");
  expect((await s.press(s.bob, s.table, "Join")).text).not.toMatch(/tutorial/i);
});

test("the lesson on deals ends on the real form, where a greedy offer is countered", async () => {
  const s = scene();
  const id = customId("lesson", "guillotines", "deals~2", "see", 0, "");
  const form = await s.ann.clickRaw(await s.say(s.ann, "tutorial"), id);
  expect(form.menus.map(({ placeholder }) => placeholder)).toEqual([
    "Who is it for?",
    "What will you do?",
    "What do you want?",
  ]);
  expect((await s.press(s.ann, form, "Send")).text).toContain("needs a term");
  await s.tap(
    s.ann,
    form,
    /^I won't raise/,
    /^You stay out of Power/,
    "The whole game",
    "Send",
  );
  expect(form.text).toMatch(/all game.*counters.*You have no deal/s);
  await s.tap(
    s.ann,
    form,
    "Try again",
    /^I won't raise/,
    /^You don't Audit or Scam me/,
    "Send",
  );
  expect(form.text).toMatch(/accepts.*Lesson complete/s);
});
