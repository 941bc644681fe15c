import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../../src/games/index.ts";
import { gameExport } from "../../../src/tables/records/game-export.ts";
import { verifyExport } from "../../../src/tables/records/verify.ts";
import { played } from "./played.ts";

const FUZZ = { seed: 1, numRuns: 200 };

/** The way to every value inside this one. */
function pathsIn(value: unknown): string[][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => [
    [key],
    ...pathsIn(part).map((path) => [key, ...path]),
  ]);
}

describe.each(GAMES)("a record of $name", (game) => {
  const change = played(game, { longest: 12 });
  const text = JSON.stringify(gameExport(change, change.entries));
  const paths = pathsIn(JSON.parse(text));

  /** Whatever is accepted must show the events of the game that was played. */
  async function expectHonestOrRefused(file: string): Promise<void> {
    const verified = await verifyExport(Buffer.from(file), GAMES);
    if (!verified.ok) {
      expect(verified.reason).toMatch(/^This \P{C}{20,250}$/u);
      return;
    }
    const events = ({ setupEvents, moves }) => [
      setupEvents,
      moves.map((made) => made.events),
    ];
    expect(events(verified.value.record)).toEqual(events(JSON.parse(text)));
  }

  test("is refused in a line, or is still the same game, whatever value is put in it", async () => {
    const anyPath = fc.oneof(
      fc.constantFrom(...paths),
      fc.constantFrom(...paths.filter(({ length }) => length <= 3)),
    );
    const anyValue = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(undefined, -1, 0, 1, 2, 1e308, "__proto__"),
    );
    await fc.assert(
      fc.asyncProperty(anyPath, anyValue, (path, value) => {
        const record = JSON.parse(text);
        const parent = path
          .slice(0, -1)
          .reduce((part, key) => part[key], record);
        parent[path.at(-1)] = value;
        return expectHonestOrRefused(JSON.stringify(record));
      }),
      FUZZ,
    );
  });

  test("and likewise whatever is typed over a part of it", async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.nat(text.length),
        fc.nat(40),
        fc.string({ maxLength: 3 }),
        (at, cut, typed) =>
          expectHonestOrRefused(
            text.slice(0, at) + typed + text.slice(at + cut),
          ),
      ),
      FUZZ,
    );
  });
});
