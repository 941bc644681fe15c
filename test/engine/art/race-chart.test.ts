import { expect, test } from "vitest";
import { raceChart } from "../../../src/engine/art/race-chart.ts";
import { flawsIn, leavesOf, wordsIn } from "../../harness/picture-flaws.ts";

function chart(
  series: number[][],
  scoreLabel: (score: number) => string = String,
) {
  return raceChart({
    title: "The race",
    series,
    stepLabel: "Turn",
    scoreLabel,
    fallbackLabels: ["Aristocrat"],
  });
}

test.each([
  ["a game that ended before it began", [[0], [0]]],
  ["no scores at all", [[], []]],
  ["six who stay level", Array(6).fill([5, 5, 5])],
  ["series of different lengths", [[0, 1, 2, 5], [1]]],
  [
    "scores below zero",
    [
      [0, -7],
      [3, 12],
    ],
  ],
  ["a very long game", [[...Array(2000).keys()], [0, 1]]],
])("the chart holds %s", (_, series) => {
  expect(flawsIn(chart(series))).toEqual([]);
});

test("the scale is in round numbers that span every score", () => {
  const picture = chart(
    [
      [150e6, 412e6],
      [150e6, 131e6],
    ],
    (score) => `£${score / 1e6}m`,
  );
  expect(wordsIn(picture).slice(1, 6)).toEqual([
    "£100m",
    "£200m",
    "£300m",
    "£400m",
    "£500m",
  ]);
  expect(flawsIn(picture)).toEqual([]);
});

test("the alt text gives the finishing order, and each seat's best", () => {
  expect(
    chart([
      [0, 4, 2],
      [0, 1, 5],
    ]).alt,
  ).toBe(
    "The race: a line chart. {seat:1} ends on 5. {seat:0} ends on 2, from a best of 4.",
  );
});

test("a long game is drawn with few points, and its line still ends on the final score", () => {
  const lineOf = (scores: number[]) =>
    leavesOf(chart([scores]).shapes).flatMap(({ shape }) =>
      shape.kind === "path" && shape.line === 4 ? shape.data.split("L") : [],
    );
  const long = lineOf([...Array(1999).fill(0), 5]);
  expect(long.length).toBeLessThanOrEqual(101);
  expect(long.at(-1)).toBe(lineOf([0, 5]).at(-1));
});
