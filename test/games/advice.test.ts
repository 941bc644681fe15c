import { expect, test } from "vitest";
import { adviceOn } from "../../src/engine/advice.ts";
import { quickRandom } from "../../src/engine/random.ts";
import { finish } from "../../src/engine/steps.ts";
import { football } from "../../src/games/football/index.ts";
import { guillotines } from "../../src/games/guillotines/index.ts";
import { spread, statesOf } from "../harness/picture-samples.ts";
import { position } from "./guillotines/position.ts";

test.each([
  ["Guillotines", guillotines, { level: 4, cheating: true }],
  ["football", football, { quick: true }],
])(
  "in %s, every question has a place in the rules, and advice that does what `normal` would",
  (_, game, options) => {
    const { rules, computer } = game;
    const states = spread(statesOf(game, options, 4, 1, 200), 100);
    let advised = 0;
    for (const state of states) {
      for (const seat of [0, 1, 2, 3]) {
        const view = rules.view(state, seat);
        const asked = rules
          .decisions(view)
          .filter(({ urgency }) => urgency !== "optional");
        for (const decision of asked.slice(0, 1)) {
          const thinking = {
            strength: "normal",
            random: quickRandom(1),
            promises: [],
          };
          const move = computer.choose(view, decision, thinking);
          const advice = adviceOn(game, view, []);
          expect(advice, JSON.stringify(move)).not.toBeNull();
          const built = finish(rules.steps(view, advice.decision), advice.picks)
            .value.result;
          // The same cards may be drawn in another order.
          const after = (made) => {
            const { value } = rules.apply(state, seat, made, quickRandom(2));
            return JSON.stringify(value.state).split(/\W+/).sort().join();
          };
          expect(after(built)).toBe(after(move));
          expect(advice.why.length).toBeLessThanOrEqual(70);
          const topicIds = game.wording.topics.map(({ id }) => id);
          expect([undefined, ...topicIds]).toContain(
            game.wording.topicOf(view, decision),
          );
          advised++;
        }
      }
    }
    expect(advised).toBeGreaterThan(50);
  },
);

test("advice on a Buy gives its chance", () => {
  const table = position({
    players: [{ hand: "3 Bombs, 3 Locks" }],
    markets: { Toys: "1 Bomb, 1 Lock" },
  });
  expect(adviceOn(guillotines, table.view(0), [])).toMatchObject({
    end: { result: { type: "buy" } },
    why: "100% for an Asset that you need.",
  });
});
