import { describe, expect, test } from "vitest";
import {
  finishSale,
  newServer,
  SALE,
  sale,
  saleStats,
} from "../../harness/sales.ts";
import { Scene, sharedWorld } from "../../harness/scenes.ts";

const scene = sharedWorld();

describe("/stats", () => {
  test("rates a game between people, on that server alone", async () => {
    const s = newServer(scene());
    await sale(s, [s.bob, s.ann]);
    await sale(s, [s.bob, s.cat, s.ann]);
    const unlisted = await saleStats(s, s.bob);
    expect(unlisted).toContain("Meet 1 more rival");
    expect(unlisted).not.toContain("🏆");
    await sale(s, [s.bob, s.cat, s.dan]);
    await sale(s, [s.dan, s.ann]);
    await s.say(s.ann, "table", { share: true });
    expect(await saleStats(s, s.bob)).toMatch(
      /Games: 3\nWins: 3 .*number 1 here.*1\*\* · Bob.*2\*\* · Cat.*4\*\* · Ann · \d+ from 3 games/s,
    );
    expect(await saleStats(newServer(scene()), s.bob)).not.toMatch(
      /Games|Leaderboard/,
    );
  });

  test("counts a game against a computer, and does not rate it", async () => {
    const s = newServer(scene());
    await sale(s, [s.ann, s.bob], { computers: 1 });
    const shown = await saleStats(s, s.ann);
    expect(shown).toMatch(
      /Games: 1\nWins: 1 .*Not rated: 1 game begun with a computer/s,
    );
    expect(shown).not.toContain("Leaderboard");
  });

  test("puts whoever left last, and gives their substitute the win but no rating", async () => {
    const s = await newServer(scene()).game(SALE, 3);
    await s.say(s.ann, "game replace", { with: s.dan });
    await s.press(s.dan, s.channel.last, "Take the seat");
    await finishSale(s);
    expect(await saleStats(s, s.ann)).toMatch(
      /Games: 1 \(left 1\)\nWins: 0 .*Rating: \*\*988/s,
    );
    expect(await saleStats(s, s.dan)).toMatch(
      /Games: 1\nWins: 1 .*Not rated: 1 game joined as a substitute/s,
    );
  });

  test("does not rate a game that was opened with rated:false, or its rematch", async () => {
    const s = await newServer(scene()).lobby({ ...SALE, rated: false });
    expect(s.table.text).toContain("Not rated");
    await s.say(s.ann, "game start");
    await finishSale(s);
    expect(await saleStats(s, s.ann)).toMatch(
      /No rating this season.*1 game played for nothing/s,
    );
    await s.say(s.ann, "game rematch");
    expect(s.table.text).toContain("Not rated");
  });

  test.each([
    ["loses to", (s) => [s.bob, s.ann]],
    ["beats", (s) => [s.ann, s.bob]],
  ])(
    "gives nothing to somebody who %s the computer of an account that left at once",
    async (_, seating) => {
      const s = newServer(scene());
      for (let game = 0; game < 6; game++) {
        await s.world.game({ ...SALE, sales: 4 }, seating(s), s.channel);
        await s.leave(s.bob);
        await finishSale(s);
      }
      const shown = await saleStats(s, s.ann);
      expect(shown).toMatch(/No rating this season.*6 games abandoned early/s);
      expect(shown).not.toContain("🏆");
      expect(await saleStats(s, s.bob)).toMatch(/Rating: \*\*9\d\d/);
    },
  );

  test("counts both of two games that end at once", async () => {
    const s = newServer(scene());
    const other = Object.assign(new Scene(s.world, s.channel.guild), {
      ann: s.ann,
      bob: s.bob,
    });
    for (const each of [s, other]) await each.game(SALE);
    while (!s.world.isOver(s.channel)) {
      const [mover] = s.world.awaited(s.channel);
      // The moves go together. The searches cannot, since only a person's newest is answered.
      const moves = [];
      for (const each of [s, other]) {
        const [{ value }] = await mover.autocomplete(
          each.channel,
          "play",
          "move",
        );
        moves.push(() => each.say(mover, "play", { move: value }));
      }
      await Promise.all(moves.map((make) => make()));
    }
    expect(s.world.isOver(other.channel)).toBe(true);
    const inTurn = newServer(scene());
    for (const _ of [1, 2]) await sale(inTurn, [inTurn.ann, inTurn.bob]);
    expect(await saleStats(s, s.ann)).toBe(await saleStats(inTurn, inTurn.ann));
  });
});
