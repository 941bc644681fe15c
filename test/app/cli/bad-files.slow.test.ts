import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { football } from "../../../src/games/football/index.ts";
import { gameExport } from "../../../src/tables/records/game-export.ts";
import { type Build, buildBot } from "../../harness/bot-process.ts";
import { played } from "../../tables/records/played.ts";

let build: Build;
beforeAll(async () => {
  build = await buildBot();
});
afterAll(() => build.remove());

const change = played(football, { longest: 3 });
const record = gameExport(change, change.entries);
const [first, ...later] = record.moves;
const many = (length: number, item: (index: number) => unknown) =>
  Array.from({ length }, (_, index) => item(index));
const nested = (depth: number) => "[".repeat(depth) + "]".repeat(depth);
/** The string "NESTED" stands for brackets that are too deep for `JSON.stringify`. */
const recordWith = (fields: object, depth = 0) =>
  JSON.stringify({ ...record, ...fields }).replace('"NESTED"', nested(depth));
const firstMove = (fields: object) => ({
  moves: [{ ...first, ...fields }, ...later],
});
const BOX = "name: Big\ngame: guillotines\ncrises: ";

const RECORDS = {
  "300,000 empty moves": () => recordWith({ moves: many(3e5, () => ({})) }),
  "3 million empty moves": () => recordWith({ moves: many(3e6, () => ({})) }),
  "as many empty moves as are allowed": () =>
    recordWith({ moves: many(5e4, () => ({})) }),
  "5 million nested brackets": () => nested(5e6),
  "a million revisions": () =>
    recordWith({ rulesRevisions: many(1e6, (n) => n + 1) }),
  "5,000 revisions": () =>
    recordWith({ rulesRevisions: many(5e3, (n) => n + 1) }),
  "a million characters": () => recordWith({ characters: many(1e6, () => 1) }),
  "a very long option": () =>
    recordWith({ options: { ["\u001b".repeat(9000)]: [] } }),
  "a box of a million parts": () => recordWith({ box: many(1e6, () => 1) }),
  "a move of a million parts": () =>
    recordWith(firstMove({ move: many(1e6, () => 1) })),
  "a deeply nested move": () => recordWith(firstMove({ move: "NESTED" }), 1e6),
  "deeply nested events": () =>
    recordWith(firstMove({ events: "NESTED" }), 1e6),
  "a million events": () => recordWith({ setupEvents: many(1e6, () => 1) }),
  "10 MiB of closing braces": () => `{${"}".repeat(1e7)}`,
};
const BOXES = {
  "nested brackets": () => BOX + nested(9000),
  "a million entries": () => BOX + JSON.stringify(many(1e6, () => 1)),
  "9,000 wrong entries": () => BOX + JSON.stringify(many(9000, () => 1)),
};

function expectShortRefusal(command: string[], contents: string): void {
  const file = join(build.folder, "file");
  writeFileSync(file, contents);
  const { status, stderr } = spawnSync(
    process.execPath,
    ["--max-old-space-size=256", "dist/main.js", ...command, file],
    { cwd: build.folder, encoding: "utf8", timeout: 30_000 },
  );
  expect(status, stderr.slice(0, 500)).toBe(1);
  expect(stderr.length).toBeLessThan(300);
  expect(stderr).toMatch(/^(This |Line |A box|That )\P{C}+\n$/u);
}

test.each(Object.keys(RECORDS))(
  "verify refuses %s in a line, with little memory and time",
  (name) => expectShortRefusal(["verify"], RECORDS[name]()),
);

test.each(Object.keys(BOXES))("box check refuses %s likewise", (name) =>
  expectShortRefusal(["box", "check"], BOXES[name]()),
);
