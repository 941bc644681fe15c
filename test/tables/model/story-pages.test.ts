import { expect, test } from "vitest";
import { storyOf } from "../../../src/tables/model/log.ts";
import {
  readStoryPage,
  sealPlace,
  unsealPlace,
} from "../../../src/tables/model/story-pages.ts";
import { jumbleSale } from "../../harness/jumble-sale.ts";
import { MemoryTable } from "../memory-table.ts";

const ENTRIES = 5000;

/** Every third entry is a note that the reader may not see. */
function longGame() {
  const at = new MemoryTable(jumbleSale);
  at.table.entries = ENTRIES;
  const log = Array.from({ length: ENTRIES }, (_, index) => ({
    kind: "note" as const,
    number: index + 1,
    text: `${index + 1}`,
    ...(index % 3 === 0 && { only: [1] }),
  }));
  let read = 0;
  const page = (direction: "earlier" | "later", from: number) =>
    readStoryPage(
      at,
      {
        viewer: null,
        direction,
        at: from,
        fits: (lines) => lines.length <= 40,
      },
      async (after, through) => {
        const entries = log.filter(
          ({ number }) => number > after && number <= through,
        );
        read += entries.length;
        return entries;
      },
    );
  return { at, page, story: storyOf(at, log, null), read: () => read };
}

test.each(["earlier", "later"] as const)(
  "turning to %s pages gives the whole story once, reading little for each",
  async (direction) => {
    const { page, story, read } = longGame();
    const pages = [];
    for (
      let next: number | null = direction === "later" ? 0 : Infinity;
      next !== null;
    ) {
      const before = read();
      const turned = await page(direction, next);
      expect(read() - before).toBeLessThanOrEqual(100);
      pages.push(turned.lines);
      next = turned[direction];
    }
    expect((direction === "later" ? pages : pages.reverse()).flat()).toEqual(
      story,
    );
  },
);

test("a sealed place opens only at its own table", () => {
  const [{ table }, { table: other }] = [
    new MemoryTable(jumbleSale),
    new MemoryTable(jumbleSale),
  ];
  const sealed = sealPlace(table, 4321);
  expect(unsealPlace(table, sealed)).toEqual({ ok: true, value: 4321 });
  expect([
    unsealPlace(other, sealed).ok,
    unsealPlace(table, "short").ok,
  ]).toEqual([false, false]);
});
