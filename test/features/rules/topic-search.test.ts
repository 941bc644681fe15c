import { expect, test } from "vitest";
import { searchTopics } from "../../../src/features/rules/topic-search.ts";
import { football } from "../../../src/games/football/index.ts";
import { guillotines } from "../../../src/games/guillotines/index.ts";

const first = (games, typed: string) =>
  searchTopics(games, typed)[0]?.topic.title;

test.each([
  ["tie", "Buy"],
  ["Ties?", "Buy"],
  ["how do I win", "Setting up and winning"],
  ["celebrety", "Celebrity"],
  ["  CELEBRITY ", "Celebrity"],
  ["how to play", "How to play"],
  ["what does the bunker do", "Luxury Bunker"],
  ["bribing", "Envelopes and Bribes"],
  ["crisis", "Crises"],
  ["revolutoin", "Rebels and Revolution"],
  ["2 Bombs", "Resource cards"],
  ["Mega Yacht", "Toys Assets"],
  ["killer robot", "Killer Robots"],
  ["gangs", "Gangster"],
  ["relegaton", "Relegation"],
  ["yellow card", "Yellow Card"],
  ["zzzz", undefined],
])("at a table of Guillotines, %j finds %s", (typed, title) => {
  expect(first([guillotines, football], typed)).toBe(title);
});

test.each([
  ["how do I win", "Winning"],
  ["tie", "Winning"],
  ["auctoin", "Auctions"],
  ["Rocketti", "Cards"],
  ["celebrety", "Celebrity"],
])("at a table of football, %j finds %s", (typed, title) => {
  expect(first([football, guillotines], typed)).toBe(title);
});

test("every topic is found first by its title", () => {
  for (const game of [guillotines, football])
    for (const topic of game.wording.topics)
      expect(searchTopics([game], topic.title)[0].topic).toBe(topic);
});
