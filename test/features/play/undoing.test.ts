import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ok } from "../../../src/engine/result.ts";
import { guillotines } from "../../../src/games/guillotines/index.ts";
import { a, position } from "../../games/football/position.ts";
import { type Scene, sharedWorld } from "../../harness/scenes.ts";

const scene = sharedWorld();
const stateOf = async (s: Scene) =>
  (await s.world.saved(s.channel)).play?.state;

describe("in Football Billionaire", () => {
  const { state } = position({ seats: 2, owners: [{ loose: [a("forward")] }] });
  const atRoll = async () =>
    (await scene().game({ game: "football" })).rearrange(state);

  test("a roll is final", async () => {
    const s = await atRoll();
    const panel = await s.play(s.ann, "roll");
    const rolled = await stateOf(s);
    expect(panel.buttons.map(({ label }) => label)).not.toContain("Undo");
    expect((await s.say(s.ann, "game undo")).notice).toContain("Too late");
    expect(await stateOf(s)).toEqual(rolled);
  });

  test("a sale to the bank can be taken back", async () => {
    const s = await atRoll();
    const panel = await s.play(s.ann, "sell");
    expect(await stateOf(s)).not.toEqual(state);
    await s.press(s.ann, panel, "Undo");
    expect(await stateOf(s)).toEqual(state);
    expect(s.story).toContain("Ann takes that back");
  });
});

describe("in Billionaires & Guillotines, a swap that ends the turn", () => {
  async function afterSwap(cheating: boolean) {
    const s = await scene().position({
      level: 3,
      cheating,
      top: "3 Bombs",
      players: [{ hand: "1 Bomb" }, { role: "speculator", armed: true }],
      markets: { Toys: "2 Locks, 1 Dish" },
    });
    await s.play(s.ann, "exchange toys with power");
    expect(s.awaited).toEqual(["Bob"]);
    return s;
  }

  test("can be taken back, which leaves a rival's secret move standing", async () => {
    const s = await afterSwap(false);
    await s.play(s.bob, "disarm");
    await s.say(s.ann, "game undo");
    expect(s.awaited).toEqual(["Ann"]);
    expect((await s.say(s.bob, "hand")).text).toContain("disarmed");
  });

  test.each([true, false])(
    "is final at a cheating table, so that a palm is neither lost nor given away (palmed: %s)",
    async (palmed) => {
      const s = await afterSwap(true);
      if (palmed) await s.play(s.bob, "palm");
      const before = await stateOf(s);
      expect((await s.say(s.ann, "game undo")).notice).toContain("Too late");
      expect(await stateOf(s)).toEqual(before);
    },
  );

  test("if wrongly called undoable, takes the palm back with it and tells only the cheat", async () => {
    const { apply } = guillotines.rules;
    const careless = vi
      .spyOn(guillotines.rules, "apply")
      .mockImplementation((...args) => {
        const applied = apply(...args);
        return applied.ok ? ok({ ...applied.value, undoable: true }) : applied;
      });
    onTestFinished(() => careless.mockRestore());
    const s = await afterSwap(true);
    await s.play(s.bob, "palm");

    const reply = await s.say(s.ann, "game undo");

    const told = (await s.say(s.bob, "play")).text;
    expect(s.awaited).toEqual(["Ann"]);
    expect(told).toContain("took away the occasion");
    expect(told).not.toContain("Up your sleeve");
    expect(reply.text + s.story).not.toContain("occasion");
  });
});
