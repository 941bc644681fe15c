import { embedLength } from "discord.js";
import { expect, test } from "vitest";
import { embedOf, fitted } from "../../../src/discord/render/embeds.ts";
import {
  clip,
  escapeText,
  markdown,
} from "../../../src/discord/render/markdown.ts";
import { nameOf, verbatim } from "../../../src/engine/text.ts";

test.each([
  [
    "**a** _b_ ~~c~~ `d` ||e||",
    "\\*\\*a\\*\\* \\_b\\_ \\~\\~c\\~\\~ \\`d\\` \\|\\|e\\|\\|",
  ],
  ["@everyone <@1> <t:1:R>", "\\@everyone \\<\\@1\\> \\<t\\:1\\:R\\>"],
  ["[a](https://b.example)", "\\[a\\](https\\://b.example)"],
  ["-# small", "\\-\\# small"],
  ["> quote\n# heading", "\\> quote \\# heading"],
  ["1. first", "1\\. first"],
  ["ends in \\", "ends in \\\\"],
  ["Jean-Luc O'Neil Jr.", "Jean-Luc O'Neil Jr."],
])("%j shows as typed", (typed, escaped) => {
  expect(escapeText(typed)).toBe(escaped);
});

test("a right-to-left name cannot carry the sentence along with it", () => {
  expect(escapeText("שלום\u202e")).toBe("\u2068שלום\u2069");
});

test("a name or a note that looks like a placeholder is not filled in", () => {
  expect(
    markdown(`${nameOf(0)} ${verbatim("{seat:1}")}`, ["{seat:1}", "Bob"]),
  ).toBe("{seat\\:1} {seat\\:1}");
});

test("clipping never splits an emoji", () => {
  expect(clip("ab😀cd", 4)).toBe("ab…");
});

test("any sheet is made to fit a message", () => {
  const lines = Array.from(
    { length: 80 },
    () => `${nameOf(0)} and ${nameOf(0)}`,
  );
  const embed = {
    title: "x".repeat(300),
    lines,
    sections: Array.from({ length: 30 }, () => ({ title: "y", lines })),
  };
  const embeds = fitted([
    embedOf(embed, { names: ["*".repeat(32)] }),
    embedOf(embed, { names: ["Ann"] }),
  ]);
  expect(
    embeds.reduce((sum, embed) => sum + embedLength(embed), 0),
  ).toBeLessThanOrEqual(6000);
  expect(
    embeds.map(({ fields, title }) => [fields?.length, title?.length]),
  ).toEqual([
    [25, 256],
    [25, 256],
  ]);
});

test.each([
  ["Try /play.", "Try </play:1>."],
  ["**/game new** opens one", "**</game new:2>** opens one"],
  [
    "/play shows it, and /playing does not",
    "</play:1> shows it, and /playing does not",
  ],
  [
    "https://a.example/play and/play /game",
    "https://a.example/play and/play /game",
  ],
  [`${nameOf(0)} wrote ${verbatim("/play")}`, "/play wrote /play"],
])(
  "commands in %j are linked only where they are the bot's own",
  (text, written) => {
    const commands = new Map([
      ["play", "1"],
      ["game new", "2"],
    ]);
    expect(markdown(text, ["/play"], commands)).toBe(written);
  },
);
