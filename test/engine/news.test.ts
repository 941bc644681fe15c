import { expect, test } from "vitest";
import { addressedTo } from "../../src/engine/news.ts";

test.each([
  ["Ann takes a card and leaves one.", "You take a card and leave one."],
  ["Ann misses a turn.", "You miss a turn."],
  ["🎭 Ann is the **Banker**!", "🎭 You are the **Banker**!"],
  [
    "Ann secretly decides to keep their envelope.",
    "You secretly decide to keep your envelope.",
  ],
  ["Ann, the Poorest, starts Round 2.", "You, the Poorest, start Round 2."],
  [
    "**Ann is about to win**, unless Bob objects.",
    "**You are about to win**, unless Bob objects.",
  ],
  [
    "Bob has Ann audited, and keeps their loot.",
    "Bob has you audited, and keeps their loot.",
  ],
  [
    "A deal! Ann's **Yacht** goes to the mob.",
    "A deal! Your **Yacht** goes to the mob.",
  ],
  ["Done deal: Ann gives Bob £1m.", "Done deal: you give Bob £1m."],
  [
    "Ann auctions Smith. Bob wins, and pays Ann.",
    "You auction Smith. Bob wins, and pays you.",
  ],
])("Ann reads %j as %j", (told, read) => {
  const text = told.replaceAll("Ann", "{seat:0}").replaceAll("Bob", "{seat:1}");
  expect(addressedTo(0, text).replaceAll("{seat:1}", "Bob")).toBe(read);
});
