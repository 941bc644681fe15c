import { expect, test } from "vitest";
import { fallback } from "../../../../src/games/football/fallback.ts";
import { a, auctionOf, bundle, landOn, m, team } from "../position.ts";

const stadium = a("stadium");

test("a card promised in a deal cannot be added to a team while the deal waits for an auction", () => {
  const agreed = auctionOf([a("defender")], {
    owners: [{}, { loose: [stadium], teams: [team()] }],
  })
    .offer(1, 2, bundle(0, stadium), bundle(5))
    .accept(2);
  expect(agreed.refusal(1, { type: "add", card: stadium, team: 0 })).toContain(
    "spoken for",
  );
  expect(agreed.bid(1).bid(2).owner(2).loose).toEqual([stadium]);
});

test("a fine cannot be dodged by adding the last loose card to a team", () => {
  const fined = landOn("Red Card", {
    owners: [{ cash: 0, loose: [stadium], teams: [team()] }],
  });
  expect(fined.refusal(0, { type: "add", card: stadium, team: 0 })).toContain(
    "fine first",
  );
});

test("the clock raises a fine with a cheap player rather than a stadium", () => {
  const defender = a("defender", 2);
  const fined = landOn("Red Card", {
    owners: [{ cash: m(4), loose: [defender, stadium] }],
  });
  expect(fallback(fined.view())).toEqual({ type: "sell", card: defender });
});
