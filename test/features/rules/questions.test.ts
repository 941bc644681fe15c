import { expect, test } from "vitest";
import { searchTopics } from "../../../src/features/rules/topic-search.ts";
import { football } from "../../../src/games/football/index.ts";
import { guillotines } from "../../../src/games/guillotines/index.ts";

// Model-written questions, each with the topic that answers it. They were written before the index was read.

const AT_GUILLOTINES = [
  ["promise", "Deals and promises"],
  ["deal", "Deals and promises"],
  ["deals", "Deals and promises"],
  ["what is a market", "Markets and inflation"],
  ["discard", "Your hand"],
  ["how do I win", "Setting up and winning"],
  ["what happens on a tie", "Buy"],
  ["how many cards can I hold", "Your hand"],
  ["what does invest do", "Invest"],
  ["can I swap a card", "Exchange"],
  ["when does the revolution happen", "Rebels and Revolution"],
  ["what are rebels", "Rebels and Revolution"],
  ["panic", "Panic!"],
  ["how do bribes work", "Envelopes and Bribes"],
  ["what goes in the envelope", "Envelopes and Bribes"],
  ["who is the poorest", "The Poorest"],
  ["what does the bunker do", "Luxury Bunker"],
  ["what is my suit for", "Buy"],
  ["can I cheat", "Cheating"],
  ["how do I accuse someone", "Cheating"],
  ["what does the celebrity do", "Celebrity"],
  ["audit", "Audit"],
  ["emergency measures", "Emergency Measures"],
  ["what happens when the deck runs out", "The end of a Round"],
  ["how long do I have for my turn", "Clocks and time-outs"],
  ["what if I run out of time", "Clocks and time-outs"],
  ["I am going on holiday", "Quiet hours and time away"],
  ["can I undo a move", "Undoing, leaving and ending"],
  ["how do I leave the game", "Undoing, leaving and ending"],
  ["what happens if I break a promise", "Deals and promises"],
  ["can I make a secret deal", "Deals and promises"],
  ["how do ratings work", "Ratings"],
  ["stop pinging me at night", "Quiet hours and time away"],
  ["what is a standing order", "Standing orders and queued moves"],
  ["tax", "Tax Tyranny"],
];

const AT_FOOTBALL = [
  ["how do I win", "Winning"],
  ["how do auctions work", "Auctions"],
  ["what makes a team", "Teams and payouts"],
  ["what happens on a double", "Doubles"],
  ["how do I trade", "Trades"],
  ["can I lend money", "Deals and promises"],
  ["what is the bin", "Free Transfer"],
  ["relegation", "Relegation"],
  ["what do sponsors do", "Sponsor Payout"],
  ["I can't pay a fine", "Selling and fines"],
  ["how do I sell a player", "Selling and fines"],
  ["club bonus", "Teams and payouts"],
  ["what does a stadium do", "Teams and payouts"],
  ["when does the game end", "Winning"],
  ["promise", "Deals and promises"],
];

function misses(games, questions) {
  return questions.flatMap(([question, title]) => {
    const opened = searchTopics(games, question)[0]?.topic.title;
    return opened === title ? [] : `"${question}" opens ${opened}`;
  });
}

test("at least 45 of 50 questions open the right topic", () => {
  const missed = [
    ...misses([guillotines, football], AT_GUILLOTINES),
    ...misses([football, guillotines], AT_FOOTBALL),
  ];
  expect(AT_GUILLOTINES.length + AT_FOOTBALL.length).toBe(50);

  expect(missed.length, missed.join("\n")).toBeLessThanOrEqual(5);
});

test("at a table of Guillotines, its plainest words open its own topics", () => {
  expect(misses([guillotines, football], AT_GUILLOTINES.slice(0, 5))).toEqual(
    [],
  );
});
