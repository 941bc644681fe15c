import { expect, test } from "vitest";
import { toSpans } from "../../demo/server/markdown.ts";

const spans = (markdown: string) =>
  toSpans(markdown, { of: () => "Ann", commands: [] });

test("subtext is small wherever it starts a line", () => {
  expect(spans("> quote\n-# one\n-# two")).toMatchObject([
    { style: "blockQuote" },
    { style: "subtext", spans: ["one"] },
    { style: "subtext", spans: ["two"] },
  ]);
});

test("a dash is a bullet only at the start of a line, and escaped text shows as typed", () => {
  expect(spans("- a - b\n\\- \\*c\\*").join("")).toBe("• a - b\n- *c*");
});
