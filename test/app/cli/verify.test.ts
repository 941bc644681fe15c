import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { afterAll, describe, expect, test, vi } from "vitest";
import manifest from "../../../package.json" with { type: "json" };
import { addVerify } from "../../../src/app/cli/verify.ts";
import { seedHash } from "../../../src/engine/random.ts";
import { required } from "../../../src/engine/result.ts";
import { football } from "../../../src/games/football/index.ts";
import { guillotines } from "../../../src/games/guillotines/index.ts";
import {
  type GameExport,
  gameExport,
} from "../../../src/tables/records/game-export.ts";
import { EXPORT_BYTES } from "../../../src/tables/records/verify.ts";
import { played } from "../../tables/records/played.ts";

const folder = mkdtempSync(join(tmpdir(), "plutocrat-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function run(file: string): Promise<{ code: number; said: string }> {
  let said = "";
  const write = (text: string) => {
    said += text;
  };
  const log = vi.spyOn(console, "log").mockImplementation(write);
  const program = new Command()
    .exitOverride()
    .configureOutput({ writeErr: write });
  addVerify(program);
  const code = await program
    .parseAsync(["verify", file], { from: "user" })
    .then(
      () => 0,
      (error) => error.exitCode,
    );
  log.mockRestore();
  return { code, said };
}

function verify(contents: string | object) {
  const file = join(folder, "record.json");
  writeFileSync(
    file,
    typeof contents === "string" ? contents : JSON.stringify(contents),
  );
  return run(file);
}

const refusal = (words: string) => ({
  code: 1,
  said: expect.stringContaining(words),
});

const backwards = (_key: string, value: unknown) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).reverse())
    : value;

describe.each([
  { game: guillotines, options: { level: 4, cheating: true } },
  { game: football, options: { laps: 3, quick: true } },
])("a record of $game.name", ({ game, options }) => {
  const table = played(game, { options });
  const record = required(gameExport(table, table.entries), "record");
  const text = JSON.stringify(record);
  const { moves } = record;
  const fifth = required(moves[4], "move");
  const other = "f".repeat(64);

  test("verifies, undos and all, and prints the hash to compare", async () => {
    expect(table.entries.map(({ kind }) => kind)).toContain("undo");
    const { code, said } = await verify(text);
    expect(code).toBe(0);
    expect(said).toContain("played to the end");
    expect(said).toContain(`which gave ${table.table.play?.drawn} numbers`);
    expect(said).toContain(seedHash(table.table.seed));
  });

  test("names the release that made it", () => {
    expect(record.release).toBe(manifest.version);
  });

  test("verifies however it was saved", async () => {
    const resaved = `\uFEFF${JSON.stringify(record, backwards, "\t").replaceAll("\n", "\r\n")}\r\n`;
    expect(await verify(resaved)).toEqual(await verify(text));
  });

  test("verifies if the game was ended early, and says so", async () => {
    const short = played(game, { options, longest: 5 });
    const result = await verify(
      required(gameExport(short, short.entries), "record"),
    );
    expect(result).toEqual({
      code: 0,
      said: expect.stringContaining("ended early"),
    });
  });

  test("is not given out while the game goes on", () => {
    const live = {
      game,
      table: { ...table.table, status: "playing" },
    } as const;
    expect(gameExport(live, table.entries)).toBeNull();
  });

  test.each<[string, Partial<Record<keyof GameExport, unknown>>, string]>([
    ["another seed", { seed: other }, "tampered with: its seed does not match"],
    [
      "another seed and its hash",
      { seed: other, seedHash: seedHash(other) },
      "tampered with",
    ],
    ["no seed", { seed: undefined }, 'tampered with: "seed" is missing'],
    [
      "a move by another seat",
      { moves: moves.with(4, { ...fifth, seat: 9 }) },
      "tampered with: move 5",
    ],
    [
      "a move that is no move",
      { moves: moves.with(4, { ...fifth, move: 7 }) },
      "tampered with: move 5",
    ],
    [
      "an event changed",
      { moves: moves.with(4, { ...fifth, events: [{}] }) },
      "tampered with: move 5",
    ],
    ["a move added", { moves: [...moves, fifth] }, "tampered with"],
    [
      "a thousand seats",
      { characters: Array(1000).fill(null) },
      "tampered with",
    ],
    ["a number as text", { plutocratRecord: "1" }, "tampered with"],
    ["its ending denied", { finished: false }, "tampered with"],
    ["moves missing", { moves: moves.slice(0, -1) }, "cut short"],
    [
      "moves missing and recounted",
      { moves: moves.slice(0, 9), moveCount: 9 },
      "cut short",
    ],
    [
      "an unknown game",
      { game: "chess" },
      "rules that this version does not know",
    ],
    [
      "a later format",
      { rulesFormat: 99 },
      "rules that this version does not know",
    ],
    [
      "one move in a later format",
      { moves: moves.with(4, { ...fifth, rulesFormat: 99 }) },
      "does not know: its moves have format 99",
    ],
    [
      "later rules, under which a move differs",
      {
        rulesRevisions: [99],
        release: "7.1.0",
        moves: moves.with(4, { ...fifth, move: 7 }),
      },
      `revision 99, not ${game.rules.revision}. Try Plutocrat 7.1.0,`,
    ],
    [
      "a later edition",
      { edition: 99, release: "7.1.0" },
      `edition 99 of ${game.name}, which is later than ${game.box.edition}. Try Plutocrat 7.1.0,`,
    ],
    [
      "a later layout that names its release",
      { plutocratRecord: 3, release: "7.1.0", moves: 0 },
      "Try Plutocrat 7.1.0,",
    ],
    [
      "a release that is no version",
      { release: "1\nVerified" },
      'tampered with: "release"',
    ],
    [
      "a seed so long that its hash gave away the dice",
      { seed: `${other}f`, seedHash: seedHash(`${other}f`) },
      'tampered with: "seed"',
    ],
    [
      "a later layout",
      { plutocratRecord: 3, moves: 0 },
      "rules that this version does not know",
    ],
  ])("with %s is refused in words", async (_, changed, words) => {
    expect(await verify({ ...record, ...changed })).toEqual(refusal(words));
  });

  test("that stops anywhere is cut short, and one with a broken middle is not", async () => {
    for (const length of [1, 100, Math.floor(text.length / 2), text.length - 1])
      expect(await verify(text.slice(0, length))).toEqual(refusal("cut short"));
    expect(await verify(text.replace('"moves":', '"moves";'))).toEqual(
      refusal("tampered with"),
    );
  });
});

test.each(["", "Dear diary", "[]", "null", '{"name":"plutocrat"}'])(
  "%j is not a record",
  async (text) => {
    expect(await verify(text)).toEqual(refusal("not a game's record"));
  },
);

test("a file past the limit is refused, and one at the limit is read", async () => {
  expect(await verify(" ".repeat(EXPORT_BYTES + 1))).toEqual(
    refusal("the limit is 10 MiB"),
  );
  expect(await verify(" ".repeat(EXPORT_BYTES))).toEqual(
    refusal("not a game's record"),
  );
});

test("a file that is missing, or a folder, cannot be read", async () => {
  for (const file of [join(folder, "absent.json"), folder])
    expect(await run(file)).toEqual(refusal("cannot be read"));
});
