import { expect, test } from "vitest";
import { football } from "../../../src/games/football/index.ts";

const DAY = 86_400_000;
const USUAL = { laps: 6, quick: false };

test.each([DAY, null])(
  "on a slow clock (%s) the lobby gives turns and days, and suggests quick",
  (turnMs) => {
    const { lines, suggestion } = football.lobby.notes(USUAL, 4, turnMs);
    expect(lines).toEqual([
      "A full game: 6 laps.",
      expect.stringMatching(/\d+ to \d+ days, for about \d+ turns/),
      expect.stringContaining("quick"),
    ]);
    expect(suggestion?.options).toEqual({ laps: 6, quick: true });
  },
);

test("quick is not suggested on a fast clock, or twice", () => {
  expect(football.lobby.notes(USUAL, 4, 120_000)).toEqual({
    lines: ["A full game: 6 laps.", expect.stringMatching(/minutes|hours/)],
  });
  const quick = football.lobby.notes({ ...USUAL, quick: true }, 4, DAY);
  expect(quick.lines[0]).toMatch(/^A quick game: 2 laps/);
  expect(quick.suggestion).toBeUndefined();
});
