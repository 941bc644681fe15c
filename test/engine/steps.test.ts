import { expect, test } from "vitest";
import { ok } from "../../src/engine/result.ts";
import { finish, type Step } from "../../src/engine/steps.ts";

const amount = (cards: readonly string[]): Step<string> => ({
  kind: "amount",
  prompt: "",
  min: 10,
  max: 30,
  increment: 10,
  suggestions: [],
  read: (typed) => ok(Number(typed)),
  write: String,
  next: (price) => ({
    kind: "finished",
    result: `${cards} for ${price}`,
    label: "",
  }),
});
const items = ["a", "b", "c"].map((value) => ({ value, label: value }));
const first: Step<string> = {
  kind: "one",
  prompt: "",
  choices: [
    {
      value: "sell",
      label: "",
      next: () => ({
        kind: "several",
        prompt: "",
        items,
        min: 1,
        max: 2,
        next: amount,
      }),
    },
  ],
};

test("picks lead to what they build, with several in the order offered", () => {
  expect(finish(first, ["sell", "c+a", "20"])).toMatchObject({
    value: { result: "a,c for 20" },
  });
});

test.each([
  ["a choice never offered", ["buy", "a", "20"]],
  ["too few", ["sell", "", "20"]],
  ["too many", ["sell", "a+b+c", "20"]],
  ["one item named twice", ["sell", "a+a", "20"]],
  ["an unknown item", ["sell", "a+z", "20"]],
  ["an amount out of range", ["sell", "a", "40"]],
  ["an amount between steps", ["sell", "a", "15"]],
  ["an amount that is not digits", ["sell", "a", "2e1"]],
  ["stopping short", ["sell", "a"]],
  ["going on past the end", ["sell", "a", "20", "20"]],
])("%s is refused", (_, picks) => {
  expect(finish(first, picks).ok).toBe(false);
});
