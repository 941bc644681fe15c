import { describe, expect, test } from "vitest";
import type { Message } from "../../../demo/discord/index.ts";
import { quickRandom } from "../../../src/engine/random.ts";
import { required } from "../../../src/engine/result.ts";
import { cardOf } from "../../../src/games/football/content/box.ts";
import { BOX } from "../../../src/games/football/lessons/position.ts";
import { stateSchema } from "../../../src/games/football/state.ts";
import { position } from "../../games/football/position.ts";
import { customId } from "../../harness/custom-ids.ts";
import { type Scene, sharedWorld } from "../../harness/scenes.ts";
import { byButtons, playOn } from "../../harness/world-players.ts";

const scene = sharedWorld();

/** Sixty defenders and sixty midfielders, so that neither squad makes a team. */
const [ANNS, BOBS] = ["defender", "midfielder"].map((wanted) =>
  BOX.cards
    .filter(({ kind }) => kind === wanted)
    .slice(0, 60)
    .map(({ id }) => id),
);

async function withSquadsOf(size: number) {
  const owners = [ANNS, BOBS].map((cards) => ({ loose: cards.slice(0, size) }));
  const s = await scene().game({ game: "football" });
  return s.rearrange(position({ seats: 2, owners }).state);
}

async function stateOf(s: Scene) {
  return stateSchema.parse((await s.world.saved(s.channel)).play?.state);
}

const menuOf = (panel: Message) => required(panel.menus[0], panel.text);
const labelsIn = (panel: Message) =>
  menuOf(panel).options.map(({ label }) => label);
const namesOf = (cards: readonly number[]) =>
  cards.map((id) => cardOf(BOX, id).name);

describe("a trade", () => {
  test.each(["", "midfielder", "Midfielders"])(
    "sought with %j starts from a card that the player needs, at a price",
    async (typed) => {
      const s = await withSquadsOf(6);
      const names = (
        await s.ann.autocomplete(s.channel, "trade", "move", typed)
      ).map(({ name }) => name);
      const offers = names.filter((name) => name.startsWith("Offer"));
      expect(offers[0]).toMatch(
        new RegExp(`^Offer Bob .*£.* for (${namesOf(BOBS).join("|")})`),
      );
      expect(offers.slice(0, 5).filter((name) => /nothing/.test(name))).toEqual(
        [],
      );
    },
  );

  test("Add to a team is shown only if the player on turn can, and tells anybody else why not", async () => {
    const s = await withSquadsOf(2);
    expect(s.table.buttons.map(({ label }) => label)).not.toContain(
      "Add to a team",
    );
    const { id, play } = await s.world.saved(s.channel);
    const reply = await s.bob.clickRaw(
      s.table,
      customId("quick", id, play.position, "add"),
    );
    expect(reply.notice).toContain("You have no completed team");
  });

  test("cannot be accepted by whoever offered it", async () => {
    const s = await withSquadsOf(2);
    await s.play(s.ann, "offer bob £2m");
    const notice = s.channel.last;
    const before = await stateOf(s);
    const [bobs] = await s.bob.autocomplete(
      s.channel,
      "trade",
      "move",
      "accept",
    );

    const replies = [
      await s.press(s.ann, notice, "Accept"),
      await s.say(s.ann, "trade", { move: "accept" }),
      await s.say(s.ann, "trade", { move: bobs.value }),
    ];

    for (const reply of replies) expect(reply.notice).toMatch(/^🚫/);
    expect([before.offers.length, await stateOf(s)]).toEqual([1, before]);
  });

  test("cannot name one card twice", async () => {
    const s = await withSquadsOf(2);
    const panel = await s.tap(s.ann, s.table, "Trade");
    const { customId, options } = menuOf(panel);
    const [{ value }] = options;
    const [offer] = await s.ann.autocomplete(
      s.channel,
      "trade",
      "move",
      `offer ${options[0].label}`,
    );
    const twice = String(offer.value).replace(
      `.${value}.`,
      `.${value}+${value}.`,
    );
    expect(twice).not.toBe(offer.value);

    const replies = [
      await s.ann.chooseRaw(panel, customId, [value, value]),
      await s.say(s.ann, "trade", { move: twice }),
    ];

    for (const { notice } of replies)
      expect(notice).toMatch(/^🚫.*not on offer/);
    expect((await stateOf(s)).offers).toEqual([]);
  });
});

describe("of a squad of 60", () => {
  test("every card can be traded, even all at once", async () => {
    const s = await withSquadsOf(60);
    const panel = await s.tap(s.ann, s.table, "Trade");
    while (panel.menus.length > 0)
      await s.pick(s.ann, panel, 0, ...labelsIn(panel));
    await s.tap(s.ann, panel, "No cash", "Confirm");
    await s.tap(s.bob, s.channel.last, "Accept", "Confirm");

    const { owners } = await stateOf(s);
    expect(owners.map(({ loose }) => new Set(loose))).toEqual([
      new Set(BOBS),
      new Set(ANNS),
    ]);
  });

  test.each(["Sell", "Auction"])(
    "every card is in reach of ‘%s’",
    async (way) => {
      const s = await withSquadsOf(60);
      const panel = await s.tap(s.ann, s.table, "Play", way);
      const reached = labelsIn(panel);
      while (reached.at(-1)?.endsWith("more…")) {
        await s.tap(s.ann, panel, required(reached.pop(), "more"));
        reached.push(...labelsIn(panel));
      }
      expect(reached.toSorted()).toEqual(namesOf(ANNS).sort());

      const last = required(reached.at(-1), "card");
      await s.tap(s.ann, panel, last);
      if (panel.text.includes("least you will take"))
        await s.press(s.ann, panel, panel.buttons[0].label);
      await s.press(s.ann, panel, "Confirm");
      expect(panel.notice).toMatch(
        new RegExp(`^✅ You ${way.toLowerCase()} ${last}\\b`),
      );
    },
  );
});

test("a full game of three laps is played by buttons to Game over", async () => {
  const s = await scene().lobby({ game: "football", laps: 3 }, 3);
  await s.world.arrange(
    (table) => Object.assign(table, { seed: "three laps" }),
    s.channel,
  );
  await s.say(s.ann, "game start");
  await playOn(s.world, s.channel, byButtons, quickRandom(1));

  const { quick, phase, owners } = await stateOf(s);
  const laps = Math.max(...owners.map((owner) => owner.laps));
  expect([quick, phase.kind, laps]).toEqual([false, "over", 3]);
  expect(s.table.text).toMatch(/wins|share the win/);
});
