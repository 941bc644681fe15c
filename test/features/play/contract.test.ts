import { describe, expect, test } from "vitest";
import type { Message, Modal } from "../../../demo/discord/index.ts";
import { type Scene, sharedWorld } from "../../harness/scenes.ts";

const scene = sharedWorld();
const sale = (options = {}, seats = 2) =>
  scene().game({ game: "jumble", ...options }, seats);

/** Ann has won the bidding, and has her panel open. */
async function taking(lots: number): Promise<[Scene, Message]> {
  const s = await sale({ lots });
  await s.play(s.ann, "bid 50");
  await s.play(s.bob, "bid 5");
  return [s, await s.say(s.ann, "play")];
}

describe("a sealed amount", () => {
  test("is typed in a modal, shown before it is final, and kept from the others", async () => {
    const s = await sale();
    const panel = await s.press(s.ann, s.table, "Play");
    await s.ann.submit(await s.ann.click<Modal>(panel, "Type an amount"), {
      Amount: " 735 p",
    });
    expect(panel.text).toContain("Bid 735p");
    expect(s.story).not.toContain("seals");

    await s.press(s.ann, panel, "Confirm");
    expect(s.story).toContain("Ann seals a bid");
    expect(
      [
        s.story,
        (await s.say(s.bob, "play")).text,
        (await s.say(s.bob, "log")).text,
      ].join(),
    ).not.toContain("735p");
    expect((await s.say(s.ann, "log")).text).toContain("735p");
  });

  test.each([
    ["lots", "Bids are in pence"],
    ["2000", "too much"],
    ["0", "too little"],
    ["12", "steps of 5p"],
  ])(
    "typed as %s is refused with the reason, and can be typed again",
    async (typed, reason) => {
      const s = await sale();
      const panel = await s.say(s.ann, "play");
      await s.ann.submit(await s.ann.click<Modal>(panel, "Type an amount"), {
        Amount: typed,
      });
      expect(panel.notice).toContain(reason);
      expect(panel.buttons.map(({ label }) => label)).toContain(
        "Type an amount",
      );
      expect(s.awaited).toEqual(["Ann", "Bob"]);
    },
  );

  test("is read from a search, with the reason when it won't do", async () => {
    const s = await sale();
    expect(await s.offered(s.ann, "735 BID")).toEqual(["Bid 735p"]);
    expect((await s.say(s.ann, "play", { move: "bid 2000" })).notice).toContain(
      "too much",
    );
  });

  test("two players answering at once both succeed", async () => {
    const s = await sale();
    await Promise.all([s.play(s.ann, "bid 20"), s.play(s.bob, "bid 30")]);
    expect(s.story).toContain("The bids were 20 and 30");
    expect(s.awaited).toEqual(["Bob"]);
  });

  test("changing it in secret changes no message, id or deadline that others see", async () => {
    const s = await sale();
    await s.play(s.ann, "bid 20");
    await s.say(s.bob, "play");
    const seen = async () =>
      JSON.stringify([
        (await s.say(s.bob, "play")).contents,
        s.channel.messages.map(({ contents, edits }) => [contents, edits]),
      ]);
    const before = await seen();
    await s.world.pass(60_000);

    expect((await s.play(s.ann, "bid 90")).text).toContain("Your bid: 90p");
    expect(await seen()).toBe(before);
  });
});

describe("a multiple choice", () => {
  test("of up to 25 is one menu", async () => {
    const [s, panel] = await taking(25);
    await s.pick(
      s.ann,
      await s.press(s.ann, panel, "A bundle"),
      0,
      "lot2",
      "lot25",
    );
    expect(panel.notice).toBe("✅ Take lot2, lot25");
  });

  test("of nothing can be answered", async () => {
    const [s, panel] = await taking(0);
    expect((await s.tap(s.ann, panel, "A bundle", "None")).notice).toBe(
      "✅ Take nothing",
    );
  });

  test("of 60 keeps its ticks across pages, and across a restart", async () => {
    const [s, panel] = await taking(60);
    await s.press(s.ann, panel, "A bundle");
    for (let page = 0; page < 3; page++) {
      await s.pick(
        s.ann,
        panel,
        0,
        ...(panel.menus[0]?.options.map(({ label }) => label) ?? []),
      );
      await s.press(s.ann, panel, "More choices");
    }
    await s.world.restart();
    await s.press(s.ann, panel, "Done: 60 chosen");
    expect(s.story).toContain("Ann takes 60");
  });

  test("is found by naming its items in any order", async () => {
    const [s] = await taking(60);
    expect((await s.offered(s.ann, "lot59 take LOT7"))[0]).toBe(
      "Take lot7, lot59",
    );
  });

  test.each([0, 25, 26, 60, 130])(
    "every one of %i single choices can be reached",
    async (lots) => {
      const [s, panel] = await taking(lots);
      const reached = new Set<string>();
      for (let page = 0; page < 2; page++) {
        for (const { label } of panel.menus.flatMap(({ options }) => options))
          reached.add(label);
        if (panel.buttons.some(({ label }) => label === "More choices"))
          await s.press(s.ann, panel, "More choices");
      }
      expect(reached.size).toBe(lots);
      if (lots > 0)
        expect((await s.play(s.ann, `pick lot${lots}`)).notice).toBe(
          `✅ Pick out lot${lots}`,
        );
    },
  );
});

describe("an out-of-turn move", () => {
  test("is made without being awaited, and leaves the awaited player's buttons and clock alone", async () => {
    const [s, panel] = await taking(3);
    const call = s.table.content.split("\n")[0];
    await s.world.pass(60_000);

    await s.tap(s.bob, await s.say(s.bob, "play"), "Heckle", "Confirm");

    expect(s.table.text).toContain("Heckles: 1");
    expect(s.table.content.split("\n")[0]).toBe(call);
    expect((await s.tap(s.ann, panel, "lot3")).notice).toBe("✅ Pick out lot3");
  });

  test("may draw one line of table talk from the computers", async () => {
    const s = await sale({ computers: 2 });
    await s.play(s.bob, "heckle");
    expect(s.story.match(/💬.*/g)).toEqual(["💬 Hedge Bot: “Order, order!”"]);
  });

  test("is offered only when sought", async () => {
    const [s] = await taking(3);
    expect(await s.offered(s.bob)).toEqual([]);
    expect(await s.offered(s.bob, "hec")).toEqual(["Heckle"]);
  });

  test("is made once by a doubled click, though its question stays open", async () => {
    const [s] = await taking(3);
    const confirming = (
      await s.tap(s.bob, await s.say(s.bob, "play"), "Heckle")
    ).snapshot();
    await Promise.all([
      s.press(s.bob, confirming, "Confirm"),
      s.press(s.bob, confirming, "Confirm"),
    ]);
    expect(s.table.text).toContain("Heckles: 1");
  });
});

describe("undo", () => {
  test("takes back a move that showed nothing new, and its old buttons stay dead", async () => {
    const [s, panel] = await taking(3);
    const old = panel.snapshot();
    await s.tap(s.ann, panel, "lot1", "Undo");

    expect(s.story).toContain("Ann takes that back");
    expect(s.awaited).toEqual(["Ann"]);
    expect((await s.tap(s.ann, old, "lot2")).notice).toContain(
      "answered already",
    );
  });

  test("is refused once a move has shown something", async () => {
    const [s] = await taking(3);
    expect((await s.say(s.bob, "game undo")).notice).toContain("Too late");
  });

  test("is refused once somebody else has made a public move", async () => {
    const s = await sale({}, 3);
    const panel = await s.play(s.ann, "bid 20");
    await s.play(s.bob, "heckle");
    expect((await s.press(s.ann, panel, "Undo")).notice).toContain("Too late");
  });

  test("is not blocked by another's secret move, and leaves it standing", async () => {
    const s = await sale({}, 3);
    await s.play(s.bob, "bid 10");
    const panel = await s.play(s.ann, "bid 20");
    await s.play(s.bob, "bid 85");

    await s.press(s.ann, panel, "Undo");

    expect(s.awaited).toEqual(["Ann", "Cat"]);
    expect((await s.say(s.bob, "hand")).text).toContain("Your bid: 85p");
  });

  test("of a secret move is a secret too", async () => {
    const s = await sale();
    await s.play(s.ann, "bid 20", "bid 30");
    const before = s.story;
    expect((await s.say(s.ann, "game undo")).text).toContain("Your bid: 20p");
    expect(s.story).toBe(before);
  });
});
