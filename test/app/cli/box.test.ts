import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { afterAll, expect, test, vi } from "vitest";
import { addBox } from "../../../src/app/cli/box.ts";
import { addSimulate } from "../../../src/app/cli/simulate.ts";
import { addVerify } from "../../../src/app/cli/verify.ts";
import { tryBox } from "../../../src/app/simulation/box-trial.ts";
import { guillotines } from "../../../src/games/guillotines/index.ts";
import { gameExport } from "../../../src/tables/records/game-export.ts";
import { randomBoxFile, withBox } from "../../games/sample-boxes.ts";
import { played } from "../../tables/records/played.ts";

const folder = mkdtempSync(join(tmpdir(), "plutocrat-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** What the command prints, or its complaint. `FILE` stands for a file with these contents. */
async function run(words: string, contents = ""): Promise<string> {
  const file = join(folder, "file");
  writeFileSync(file, contents);
  let said = "";
  const write = (text: string) => {
    said += text;
    return true;
  };
  const spies = [
    vi.spyOn(console, "log").mockImplementation(write),
    vi.spyOn(process.stdout, "write").mockImplementation(write),
  ];
  const program = new Command()
    .exitOverride()
    .configureOutput({ writeErr() {} });
  for (const add of [addBox, addSimulate, addVerify]) add(program);
  await program
    .parseAsync(
      words.split(" ").map((word) => word.replace("FILE", file)),
      { from: "user" },
    )
    .catch((error) => write(`Refused: ${error.message}`));
  for (const spy of spies) spy.mockRestore();
  return said;
}

const HEAD = "name: Ours\ngame: guillotines\n";

test("what export prints, check plays and accepts", async () => {
  const said = await run("box check FILE", await run("box export Guillotines"));
  expect(said).toMatch(/^Our box is ready.*\nComputers played 48 games/);
  expect(said).not.toContain("lopsided");
});

test("check accepts a lopsided box, with its figures", async () => {
  const said = await run(
    "box check FILE",
    `${HEAD}resources: {lightning: "${Array(20).fill(9)}"}`,
  );
  expect(said).toMatch(/Tech Overlord won \d+ of \d+.*lopsided/s);
});

test("mistakes, a missing file and an unknown game are each refused in words", async () => {
  expect(await run("box check FILE", `${HEAD}crisis: []`)).toMatch(
    /^Refused: Line 3: .*“crises”/,
  );
  expect(await run("box check FILE.gone")).toMatch(
    /^Refused: .*cannot be read/,
  );
  expect(await run("box export footbal")).toMatch(/^Refused: .*“football”/);
});

test("a box whose games never end is refused", async () => {
  const each = (keys: string, value: string) =>
    `{${keys.split(" ").map((key) => `${key}: ${value}`)}}`;
  const file = `${HEAD}
markets: ${each("toys influence legacy power vanity", "{on sale: 1}")}
billionaires: ${each("tech aristocrat media war property", "{needs: [Toys, Influence, Legacy, Power, Vanity]}")}
specials: {audit: {copies: 6, score: 9}, scam: {copies: 0}}
full: {assets: ${each("4 5", "0")}}
quick: {assets: ${each("2 3 4 5", "0")}}`;
  expect(await run("box check FILE", file)).toMatch(
    /^Refused: A game with this box may never end.*given up after/,
  );
});

test("a box with which nobody ever wins is refused", () => {
  const outcome = () => ({ winners: [], places: [], tallies: {} });
  const withBox = (box) => {
    const game = guillotines.withBox(box);
    return { ...game, rules: { ...game.rules, outcome } };
  };
  expect(
    tryBox(Buffer.from(HEAD), [{ ...guillotines, withBox }]).mistakes,
  ).toEqual([expect.stringContaining("cannot be won")]);
});

test("simulate plays with a box, which names its game", async () => {
  const file = `${HEAD}rename: {Aristocrat: "Lady *Muck*"}`;
  const { game, byCharacter } = JSON.parse(
    await run("simulate --box FILE --games 2 --json", file),
  );
  expect([game, byCharacter[1].name]).toEqual(["guillotines", "Lady *Muck*"]);
  expect(await run("simulate --box FILE --game football", file)).toMatch(
    /^Refused/,
  );
});

test.each(["guillotines", "football"])(
  "a record of %s holds its box, verifies alone, and shows any change to it",
  async (id) => {
    const table = played(withBox(randomBoxFile(id, 3)), {
      options: { quick: true },
    });
    const record = JSON.stringify(gameExport(table, table.entries));
    expect(await run("verify FILE", record)).toMatch(
      /^Verified: .*\n.*box “Lucky dip”/,
    );
    const { box, ...without } = JSON.parse(record);
    for (const altered of [
      record.replace("Zq 006", "Zq 999"),
      record.replace("Lucky dip", "Other"),
      JSON.stringify(without),
      record.replace("Lucky dip", "x".repeat(300_000)),
    ])
      expect(await run("verify FILE", altered)).toContain("tampered with");
  },
);

test("export knows a game by its name, as a box's file does", async () => {
  expect(await run("box export Billionaires&Guillotines")).toContain(
    "game: guillotines",
  );
});
