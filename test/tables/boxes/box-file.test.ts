import { describe, expect, test } from "vitest";
import { pickOne, quickRandom } from "../../../src/engine/random.ts";
import { plainText } from "../../../src/engine/text.ts";
import { football } from "../../../src/games/football/index.ts";
import { guillotines } from "../../../src/games/guillotines/index.ts";
import { GAMES } from "../../../src/games/index.ts";
import { boxExport } from "../../../src/tables/boxes/box-export.ts";
import { BOX_BYTES, readBoxFile } from "../../../src/tables/boxes/box-file.ts";
import { withBox } from "../../games/sample-boxes.ts";

const G = "name: Ours\ngame: guillotines\n";
const F = "name: Ours\ngame: football\n";

function mistakesIn(file: string | Buffer): string[] {
  const read = readBoxFile(Buffer.from(file), GAMES);
  return read.ok ? [] : read.mistakes.map((text) => plainText(text, []));
}

describe.each(GAMES)("the export of $name", (game) => {
  const file = boxExport(game);

  test("reads as the built-in box, and says what is published", () => {
    expect(withBox(file).box.contents).toEqual(game.box.contents);
    expect(file).toMatch(/^#.*published/m);
  });

  test("reads the same as Notepad saves it", () => {
    const saved = `\uFEFF${file.replaceAll("\n", "  \r\n")}`;
    expect(withBox(saved).box.hash).toBe(withBox(file).box.hash);
  });

  test("reads the same with old line ends, and with spaces that do not break", () => {
    const pasted = file.replaceAll("\n", "\r").replaceAll(" ", "\u00a0");
    expect(withBox(pasted).box.hash).toBe(withBox(file).box.hash);
  });

  test("reads the same in capitals, but for its names", () => {
    const words = ({ box }) => JSON.stringify(box.contents).toLowerCase();
    expect(words(withBox(file.toUpperCase()))).toBe(words(game));
  });

  test("is read or refused briefly, however it is mangled", () => {
    const random = quickRandom(26);
    const scraps = [
      ..."\n\t :,-#[]{}\"'&*!|>?%@`\\\0£0".split(""),
      "---\n",
      "- ",
      "__proto__",
      "constructor: ",
      "!!binary ",
      "9e99",
      "rename:\n  ",
    ];
    let accepted = 0;
    for (let run = 0; run < 60; run++) {
      let text = file;
      for (let edits = random.below(3); edits >= 0; edits--) {
        const at = random.below(Math.min(text.length, 4000));
        text =
          text.slice(0, at) +
          pickOne(scraps, random) +
          text.slice(at + random.below(12));
      }
      const mistakes = mistakesIn(text);
      accepted += Number(mistakes.length === 0);
      expect(mistakes.join("\n").length, text).toBeLessThan(15_000);
      expect(mistakes.join(), text).not.toMatch(
        /undefined|\[object|Invalid input/,
      );
    }
    expect(accepted).toBeGreaterThan(0);
    expect(accepted).toBeLessThan(50);
  });
});

test("three lines rename an Asset, and change nothing else", () => {
  const { contents } = withBox(`${G}rename: {mega yacht: Gin Palace}`).box;
  expect(JSON.stringify(contents)).toBe(
    JSON.stringify(guillotines.box.contents).replace(
      "Mega Yacht",
      "Gin Palace",
    ),
  );
});

test("a name that looks like a placeholder is shown as typed", () => {
  const [{ name }] = withBox(`${G}rename: {Tech Overlord: "{seat:0} **x**"}`)
    .lobby.cast.characters;
  expect(plainText(name, ["Ann"])).toBe("{seat:0} **x**");
});

test("a goalkeeper may have a name of two words, and a renamed club keeps its cards", () => {
  const { box } = withBox(
    `${F}rename:\n  Mittens: Safe Hands\n  Ashgrove Athletic: Elm FC`,
  );
  expect(box.cards).toHaveLength(300);
  expect(box.cards[0]).toMatchObject({
    name: "Safe Hands",
    kind: "goalkeeper",
    club: 0,
  });
  expect(box.clubs[0].name).toBe("Elm FC");
});

test("a section changes only the keys that it names", () => {
  const { contents } = withBox(
    `${G}Rules:\n  Crisis_In_Tax: On\nfull:\n  rebels:\n`,
  ).box;
  expect(contents).toEqual({
    ...guillotines.box.contents,
    rules: { ...guillotines.box.rules, crisisInTax: true },
  });
});

test.each(["£12.5m", "12,500,000", "£12,500,000", "12.5", "12,5 M", "12500k"])(
  "%s is £12.5m, alone or at the end of a card",
  (typed) => {
    const file = boxExport(football)
      .replace("£150m", typed)
      .replace("Athletic, £3m", `Athletic,${typed}`);
    const { box } = withBox(file);
    expect([box.contents.startingCash, box.cards[0].value]).toEqual([
      12_500_000, 12_500_000,
    ]);
  },
);

test("every mistake comes at once, with its line and the nearest right word", () => {
  const file = `${G}markts: {}
billionaires:
  tech:
    suit: lightening
    needs: Toys, Toys, Pwer, Legacy, Vanity
crises:
  - Fire, 2
  - Ice, many
  - Fog
  - FIRE, 1
rename:
  Mega Yaght: Dinghy
`;
  expect(mistakesIn(file)).toEqual([
    "Line 3: “markts” is not a key here. Did you mean “markets”?",
    "Line 6: billionaires, tech, suit: “lightening” is not a suit. Did you mean “lightning”?",
    "Line 7: billionaires, tech, needs: “Pwer” is not a category. Did you mean “Power”?",
    "Line 10: crises, rebels: “many” is not a whole number from 1 to 5.",
    "Line 11: crises, rebels: This is missing or empty. A # begins a comment.",
    "Line 12: crises, name: “FIRE” is there twice. Make the two differ.",
    "Line 14: “Mega Yaght” is not a name in this box. Did you mean “Mega Yacht”?",
  ]);
});

test.each([
  ["no game", "name: Ours", /^game: This is missing/],
  [
    "an unknown game",
    "name: Ours\ngame: footbal",
    /^Line 2: .*Did you mean “football”/,
  ],
  [
    "the built-in box's name",
    "name: built in\ngame: football",
    /^Line 1: name: That name is taken/,
  ],
  ["a key twice", `${F}laps: 4\nLAPS: 5`, /^Line 4: “LAPS” is there twice/],
  [
    "a tab",
    `${F}fines:\n\tinjured: 1m`,
    /^Line 4: This is indented with a tab/,
  ],
  ["a chat's code marks", `\`\`\`yaml\n${F}`, /^Line 1: Delete this line/],
  ["a second document", `${F}---\nlaps: 4`, /^Line 3: This is not valid YAML/],
  [
    "a number after #",
    `${G}rename:\n  Mega Yacht: Yacht #2`,
    /^Line 4: A # begins a comment/,
  ],
  [
    "a name after &",
    `${G}rename:\n  Mega Yacht: &Sons Ltd`,
    /^Line 4: A box has no references/,
  ],
  [
    "a name after !",
    `${G}rename:\n  Mega Yacht: !Big Boat`,
    /^Line 4: This is not valid YAML/,
  ],
  [
    "a missing dash",
    `${G}markets:\n  toys:\n    assets:\n      - A\n        B\n      - C`,
    /^Line 6: This runs on/,
  ],
  [
    "a long name",
    `${G}rename: {Floods: ${"x".repeat(25)}}`,
    /^Line 3: .*25 characters, and may have 24/,
  ],
  [
    "a name that another has",
    `${G}rename: {Mega Yacht: Think Tank}`,
    /^Line 3: .*there twice/,
  ],
  [
    "six needs",
    `${G}billionaires: {war: {needs: [Toys, Toys, Toys, Power, Power, Power]}}`,
    /^Line 3: .*must have 5 entries/,
  ],
  [
    "needs that cannot be met",
    `${G}markets:\n  toys:\n    on sale: 1`,
    /^Line 5: .*“Tech Overlord” could never win/,
  ],
  [
    "too few Assets",
    `${G}markets:\n  toys:\n    assets: A, B, C`,
    /^Line 5: .*Toys would run out/,
  ],
  [
    "too few cards",
    `${G}resources: {locks: 1, bombs: 1}`,
    /^Line 3: .*would run out of cards. It has 33/,
  ],
  [
    "too few players",
    `${F}cards:\n  - Al, goalkeeper, Caviar City, 3m`,
    /^Line 3: .*It has 1 goalkeeper, and 6 teams need 6/,
  ],
  [
    "an unknown club",
    `${F}cards:\n  - Al, goalkeeper, Caviar Citty, lots`,
    /Line 4: cards, value: “lots”.*\nLine 4: .*Did you mean “Caviar City”/,
  ],
  [
    "an amount off the step",
    `${F}transfer deal: £1,250,000`,
    /^Line 3: .*in steps of £100k/,
  ],
  [
    "an amount with two readings",
    `${F}transfer deal: 1,250m`,
    /^Line 3: .*could mean/,
  ],
  [
    "no Starting Whistle",
    `${F}board: ${"Red Card, ".repeat(20)}`,
    /^Line 3: .*Starting Whistle/,
  ],
])("a file with %s is refused", (_, file, words) => {
  expect(mistakesIn(file).join("\n")).toMatch(words);
});

const LAUGHS = Array.from(
  { length: 30 },
  (_, level) => `  - &l${level + 1} [${Array(9).fill(`*l${level}`)}]`,
);

test.each([
  ["over 256 KB", Buffer.alloc(BOX_BYTES + 1, "#"), /256 KB at most/],
  ["in UTF-16", Buffer.from(`\uFEFF${G}`, "utf16le"), /choose UTF-8/],
  [
    "in a Windows code page",
    Buffer.from(`${F}starting cash: £9m`, "latin1"),
    /choose UTF-8/,
  ],
  [
    "that expands without end",
    `${G}crises:\n  - &l0 [a, 1]\n${LAUGHS.join("\n")}`,
    /no references/,
  ],
  ["that refers to itself", `${G}markets: &all\n  toys: *all`, /^Line 4/m],
  [
    "of nested brackets",
    `${G}crises: ${"[".repeat(200_000)}`,
    /far more in it/,
  ],
  [
    "of closing brackets",
    `${G}crises: ${"]".repeat(200_000)}`,
    /far more in it/,
  ],
  ["of spaces", `${G}crises: a${" ".repeat(250_000)}b`, /^Line 3/],
  [
    "of fewer nested brackets",
    `${G}crises: ${"[".repeat(9000)}${"]".repeat(9000)}`,
    /^Line 3/,
  ],
  [
    "with a very long list",
    `${G}crises:\n${"  - a\n".repeat(501)}`,
    /over 500 entries/,
  ],
  [
    "of unknown keys",
    G + Array.from({ length: 5000 }, (_, key) => `k${key}: 1\n`).join(""),
    /There are more/,
  ],
  [
    "with one very long word",
    `${G}${"k".repeat(900)}: 1\nrename: {Floods: ${"x".repeat(200_000)}}`,
    /200000 characters/,
  ],
])("a file %s gets a short refusal", (_, file, words) => {
  const mistakes = mistakesIn(file).join("\n");
  expect(mistakes).toMatch(words);
  expect(mistakes.length).toBeLessThan(15_000);
});

test("a name that is there twice hides no other conflict", () => {
  const file = `${G}rename: {Pandemic: Floods}\nmarkets: {power: {assets: [Moat]}}`;
  expect(mistakesIn(file)).toEqual([
    expect.stringContaining("is there twice"),
    expect.stringContaining("Power would run out"),
  ]);
});

test("a word that is nothing like the one typed is not offered as what was meant", () => {
  expect(mistakesIn(`${G}rename: {Banker: Bob}`)).toEqual([
    expect.stringContaining("Nothing is close"),
  ]);
});
