import { expect, test } from "vitest";
import { LINE_HEIGHT } from "../../../src/discord/render/height.ts";
import { fitNews } from "../../../src/features/screens/panel/news.ts";

const BUY =
  "Ann bids for the **Mega Yacht** with 3 Bombs. The Market turns up 1 Lock, 2 Dishes and 1 Diamond. Their own suit moves 1 of that to the bid. **4 against 3**: sold!";
const own = { text: BUY, essential: true, sinceMove: true };
const later = (text: string) => ({ text, essential: false, sinceMove: true });
const NEWS = [
  own,
  later("Bob invests."),
  later("Cat invests."),
  later("Dan invests."),
];

const fitted = (lines: number) =>
  fitNews(NEWS, lines * LINE_HEIGHT, []).map(({ text }) => text);

test("news that fits is given whole", () => {
  expect(fitted(8)).toEqual(NEWS.map(({ text }) => text));
});

test("other players' older moves give way first, to a pointer to the log", () => {
  expect(fitted(7)).toEqual([
    BUY,
    "Dan invests.",
    expect.stringContaining("/log"),
  ]);
});

test("with no room at all, the panel still says how the player's own move turned out", () => {
  expect(fitted(0)).toEqual([expect.stringMatching(/^Their own suit.*sold!$/)]);
});

test("an outcome at the start of a line is never cut", () => {
  const text =
    "Bob wins **Midasso** for £7m, against Ann £6m and Cat £6m. A tie goes to the next clockwise from the seller. Ann pockets £2m.";
  expect(fitNews([{ ...own, text }], 0, []).map((line) => line.text)).toEqual([
    text,
  ]);
});
