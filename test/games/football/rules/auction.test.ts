import { describe, expect, test } from "vitest";
import { a, auctionOf, bidOf, landOn, m, position, team } from "../position.ts";

const [four, six] = [a("defender", 4), a("defender", 6)];

describe("declined players", () => {
  test("the highest pays their bid: face value to the bank, the profit to whoever declined", () => {
    const match = auctionOf([four]).bid(1, [four, 5]).bid(2, [four, 7.5]);
    expect([
      match.cash,
      match.owner(2).loose,
      match.state.ledger.purchases,
    ]).toEqual([[153.5, 150, 142.5], [four], m(4)]);
    expect([match.state.mover, match.undoable]).toEqual([1, false]);
  });

  test("all rivals who can afford a card bid at once, and nobody else", () => {
    const match = auctionOf([four, six], {
      seats: 4,
      owners: [{}, { cash: m(4) }, { cash: m(4.1) }],
    });
    expect(
      [0, 1, 2, 3].map((seat) => match.decisions(seat)[0]?.urgency),
    ).toEqual(["optional", "optional", "awaited", "awaited"]);
    expect(match.refusal(0, bidOf([four, 5]))).toMatch("seller");
    expect(match.refusal(1, bidOf())).toMatch("cannot afford");
  });

  test.each([
    ["above face value", bidOf([four, 4]), "start at £4.1m"],
    ["in steps of £100,000", bidOf([four, 4.25]), "steps of £100k"],
    [
      "in total no more than the bidder's cash",
      bidOf([four, 75], [six, 75.1]),
      "come to £150.1m",
    ],
    ["one for each card", bidOf([four, 5], [four, 6]), "only once"],
    [
      "for cards in the auction",
      bidOf([a("forward"), 20]),
      "not in this auction",
    ],
  ])("bids are %s", (_, move, reason) => {
    expect(auctionOf([four, six]).refusal(1, move)).toMatch(reason);
  });

  test("each card goes to its own highest bidder", () => {
    const match = auctionOf([four, six])
      .bid(1, [four, 9], [six, 7])
      .bid(2, [four, 5], [six, 8]);
    expect([match.owner(1).loose, match.owner(2).loose, match.cash]).toEqual([
      [four],
      [six],
      [157, 141, 142],
    ]);
  });

  test("a tie goes to the next clockwise from the seller, whoever bid first", () => {
    const listed = position({ mover: 1, owners: [{}, { loose: [four] }] }).move(
      { type: "auction", card: four, reserve: m(1) },
    );
    expect(listed.bid(0, [four, 5]).bid(2, [four, 5]).owner(2).loose).toEqual([
      four,
    ]);
  });

  test("unsold cards go under their pile", () => {
    const { state } = landOn("Sign 2 Defenders", { top: [four, six] })
      .move({ type: "buy", cards: [] })
      .bid(1, [six, 7])
      .bid(2);
    expect([state.piles.defender.at(-1), state.piles.defender.length]).toEqual([
      four,
      79,
    ]);
  });

  test("when no rival can afford a card there is no auction", () => {
    const { state } = auctionOf([four], {
      seats: 2,
      owners: [{}, { cash: m(4) }],
    });
    expect([state.mover, state.piles.defender]).toEqual([1, [four]]);
  });

  test("a bid can be changed or withdrawn in secret until the last is in", () => {
    const changed = auctionOf([four]).bid(1, [four, 20]).bid(1, [four, 5]);
    expect(changed.events).toMatchObject([{ only: [1] }]);
    expect(changed.bid(2).cash[1]).toBe(145);
    expect(changed.bid(1).bid(2).cash[1]).toBe(150);
    expect(changed.bid(2).refusal(1, bidOf([four, 6]))).toMatch("no auction");
  });

  test("to everyone else, a bid and a pass look the same", () => {
    const seen = [
      auctionOf([four]).bid(1),
      auctionOf([four]).bid(1, [four, 99]),
    ].map((match) => ({
      views: [null, 0, 2].map((viewer) => match.view(viewer)),
      events: match.events.filter(({ only }) => only === undefined),
      undoable: match.undoable,
    }));
    expect(seen[0]).toEqual(seen[1]);
  });
});

describe("putting a card up for auction", () => {
  const stadium = a("stadium");
  const before = position({
    owners: [{ loose: [stadium, four], teams: [team()] }],
  });
  const listed = before.move({ type: "auction", card: stadium, reserve: m(3) });

  test("bids start at the reserve, which may be below face value, and the seller gets the whole bid", () => {
    expect(listed.refusal(1, bidOf([stadium, 2.9]))).toMatch("start at £3m");
    const match = listed.bid(1, [stadium, 3]).bid(2);
    expect([match.cash, match.owner(0).loose, match.owner(1).loose]).toEqual([
      [153, 147, 150],
      [four],
      [stadium],
    ]);
  });

  test("unsold, it stays with the seller, who then rolls and may not auction again that turn", () => {
    const match = listed.bid(1).bid(2);
    expect([match.owner().loose, match.state.mover, match.phase]).toEqual([
      [stadium, four],
      0,
      "roll",
    ]);
    expect(
      match.refusal(0, { type: "auction", card: four, reserve: m(1) }),
    ).toMatch("one card");
  });

  test("only on one's own turn, before rolling, and only a loose card", () => {
    expect(
      before.refusal(1, { type: "auction", card: four, reserve: m(1) }),
    ).toMatch("not your turn");
    expect(
      before
        .roll(2, 2)
        .refusal(0, { type: "auction", card: four, reserve: m(1) }),
    ).toMatch("before you roll");
    expect(
      before.refusal(0, { type: "auction", card: 0, reserve: m(1) }),
    ).toMatch("loose");
  });

  test.each([
    [0, "lowest reserve"],
    [1.05, "steps of"],
    [150.1, "No rival can afford"],
  ])("a reserve of £%dm is refused", (reserve, reason) => {
    expect(
      before.refusal(0, { type: "auction", card: four, reserve: m(reserve) }),
    ).toMatch(reason);
  });

  test("a card under the hammer cannot be added to a team", () => {
    expect(listed.refusal(0, { type: "add", card: stadium, team: 0 })).toMatch(
      "under the hammer",
    );
  });
});
