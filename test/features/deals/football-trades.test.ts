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

test("a loan is a sum and a lap, which a new price keeps and both receipts show", async () => {
  const s = await scene().game({ game: "football" }, 2);
  await s.rearrange(position({ seats: 2 }).state);
  const [{ value }] = await s.ann.autocomplete(
    s.channel,
    "play",
    "move",
    "offer bob £12.5m",
  );
  const panel = await s.ann.clickRaw(
    s.table,
    String(value).replace(/:(ok|go):/, ":see:"),
  );
  const lend = async (sum: string) =>
    s.world.after(
      s.ann.submit(await s.ann.click(panel, "Add a promise"), {
        "A loan: the sum to pay back": sum,
        "A loan: by the end of which lap": "3",
      }),
    );
  expect((await lend("plenty")).text).toContain("can't read that amount");
  expect((await lend("15m")).text).toMatch(
    /✅.*you pay me £15m by the end of your lap 3/s,
  );

  await s.tap(s.bob, s.channel.last, "New price", "£25m", "Confirm");
  const counter = s.channel.last;
  expect(counter.content).toMatch(
    /£25m.*I'll pay you £15m by the end of my lap 3/s,
  );
  const accepted = await s.tap(s.ann, counter, "Accept", "Confirm");
  expect(accepted.text).toMatch(/✅.*I'll pay you £15m/s);
  expect((await s.say(s.ann, "deal list")).text).toContain(
    "Bob promises Ann: I'll pay you £15m",
  );
});
