import { expect, test } from "vitest";
import { cardOf } from "../../../src/games/football/content/box.ts";
import { BOX } from "../../../src/games/football/lessons/position.ts";
import { a, bundle, position } from "../../games/football/position.ts";
import { sharedWorld } from "../../harness/scenes.ts";

const scene = sharedWorld();
const [defender, forward] = [a("defender", 4), a("forward", 9)];

/** Ann offers Bob £20m for his forward. */
async function offered() {
  const s = await scene().game({ game: "football" }, 2);
  await s.rearrange(
    position({ seats: 2, owners: [{}, { loose: [defender, forward] }] }).state,
  );
  const typed = `offer bob £20m for ${cardOf(BOX, forward).name}`;
  const [offer] = await s.ann.autocomplete(s.channel, "trade", "move", typed);
  await s.say(s.ann, "trade", { move: offer.value });
  const offers = async () => (await s.world.saved(s.channel)).play.state.offers;
  return { s, notice: s.channel.last, offers };
}

test("a counter that changes only the price takes three taps", async () => {
  const { s, notice, offers } = await offered();
  await s.tap(s.bob, notice, "New price", "£30m", "Confirm");
  expect(await offers()).toMatchObject([
    { from: 1, give: bundle(0, forward), take: bundle(30) },
  ]);
});

test("any other counter opens with the offer's cards ticked, and they can all be unticked", async () => {
  const { s, notice, offers } = await offered();
  const panel = await s.tap(s.bob, notice, "Counter");
  expect(panel.menus[0].defaults).toEqual([String(forward)]);
  await s.pick(s.bob, panel, 0);
  await s.tap(s.bob, panel, "They pay", "£1m", "Confirm");
  expect(await offers()).toMatchObject([
    { from: 1, give: bundle(0), take: bundle(1) },
  ]);
});
