import { expect, test } from "vitest";
import { DAY } from "../../../src/tables/model/time.ts";
import { finishSale, newServer, SALE, saleStats } from "../../harness/sales.ts";
import { pinged, sharedWorld } from "../../harness/scenes.ts";

const scene = sharedWorld();

async function gameWithCoffeeOwed() {
  const s = await newServer(scene()).game(SALE, 3);
  await s.say(s.ann, "deal pledge", {
    with: s.bob,
    give: "a coffee on Monday",
  });
  await finishSale(s);
  const asking = s.channel.messages.filter(({ content }) =>
    content.includes("only you can judge"),
  );
  expect(asking.map(pinged)).toEqual([["Bob"]]);
  return { s, asking: asking[0] };
}

test("a promise that is judged after Game over reaches /stats, though another game has begun there", async () => {
  const { s, asking } = await gameWithCoffeeOwed();
  await s.game(SALE, 3);
  await s.world.restart(DAY);
  await s.tap(s.bob, asking, "Judge it", "Broken");
  expect(await saleStats(s, s.ann)).toContain("in own words, kept 0 of 1");
  await s.press(
    s.ann,
    s.channel.messages.findLast(({ content }) =>
      content.includes("is that fair?"),
    ),
    "Dispute",
  );
  expect(await saleStats(s, s.ann)).toMatch(
    /Games: 1\n.*kept 0 of 1 \(1 disputed\)/s,
  );
  expect(asking.buttons).toEqual([]);
});

test("a week later the question is closed, and a stale button says why", async () => {
  const { s, asking } = await gameWithCoffeeOwed();
  const list = await s.press(s.bob, asking, "Judge it");
  await s.world.pass(7 * DAY, DAY);
  expect(asking.buttons).toEqual([]);
  expect((await s.press(s.bob, list, "Kept")).text).toContain("for 7 days");
});

test("whoever fills in, gives their word and leaves has it on their record", async () => {
  const s = await newServer(scene()).game(SALE, 3);
  await s.say(s.cat, "game replace", { with: s.dan });
  await s.press(s.dan, s.channel.last, "Take the seat");
  await s.say(s.dan, "deal pledge", {
    with: s.bob,
    give: "a coffee on Monday",
  });
  const asked = await s.say(s.dan, "game leave");
  expect(asked.text).toContain("walked away from your open promises");
  await s.press(s.dan, asked, "Leave for good");
  await finishSale(s);
  expect(await saleStats(s, s.dan)).toContain("walked away from 1");
});
