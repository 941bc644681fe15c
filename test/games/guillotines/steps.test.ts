import { expect, test } from "vitest";
import { actionStep } from "../../../src/games/guillotines/steps/turn.ts";
import { hintsFor } from "../../../src/games/guillotines/wording/hints.ts";
import { tableSheet } from "../../../src/games/guillotines/wording/table.ts";
import { ALL_BUT_POWER, inPanic, position } from "./position.ts";

test.each(["Buy", "Invest", "Exchange your", "Exchange with"])(
  "‘%s’ takes at most two taps after the draw, with no confirmation",
  (words) => {
    const { picks, end } = position({ players: [{ hand: "1 Bomb" }] })
      .play(0, "Draw")
      .find(0, words);
    expect(picks.length).toBeLessThanOrEqual(2);
    expect(end.confirm).toBeUndefined();
  },
);

test.each(["Leave", "Put 1 Bomb in", "Put 1 Bomb + 2 Bombs"])(
  "‘%s’ ends the envelope step in one tap",
  (words) => {
    expect(
      position({ level: 4, players: [{ hand: "1 Bomb, 2 Bombs" }] })
        .idle()
        .find(0, words).picks,
    ).toHaveLength(1);
  },
);

test("the draw and the action share a key", () => {
  expect(position().play(0, "Draw").decision(0)?.key).toBe(
    position().decision(0)?.key,
  );
});

test("needed Assets come first, and are marked", () => {
  const step = actionStep(
    position({ players: [{ hand: "1 Bomb", assets: ALL_BUT_POWER }] }).view(0),
  );
  const marks =
    step.kind === "one"
      ? step.choices
          .filter(({ group }) => group?.id === "buy")
          .map(({ detail }) => detail?.includes("★"))
      : [];
  expect(marks).toEqual([...Array(3).fill(true), ...Array(12).fill(false)]);
});

test("the table calls out a player one Asset from winning", () => {
  expect(
    tableSheet(position({ players: [{ assets: ALL_BUT_POWER }] }).view(null))
      .lines,
  ).toContain("⚠️ {seat:0} needs only **Power** to win.");
});

test("the most pressing hint comes first", () => {
  expect(
    hintsFor(position({ level: 3, players: [{ hand: "Floods" }] }).view(0)).map(
      ({ id }) => id,
    ),
  ).toEqual(["turn", "crisis"]);
  expect(hintsFor(inPanic().view(1))[0]?.id).toBe("panic");
});
