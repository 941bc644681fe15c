import { describe, expect, test } from "vitest";
import type { Move } from "../../../../src/games/football/moves.ts";
import { a, auctionOf, bundle, mixedTwelve, position } from "../position.ts";

const [keeper, sponsor, forward, lot] = [
  a("goalkeeper"),
  a("sponsor"),
  a("forward"),
  a("defender", 4),
];
const owners = [{}, { loose: [keeper, sponsor] }, { loose: [forward] }];
const start = position({ owners });
const offered = start.offer(
  1,
  2,
  bundle(5, keeper, sponsor),
  bundle(0, forward),
);

describe("offers", () => {
  test("any mix of cash and loose cards changes hands whole, at any time, once both agree", () => {
    expect([offered.cash, offered.owner(2).loose]).toEqual([
      start.cash,
      [forward],
    ]);
    const match = offered.accept(2);
    expect([match.cash, match.owner(1).loose, match.owner(2).loose]).toEqual([
      [150, 145, 155],
      [forward],
      [keeper, sponsor],
    ]);
    expect(match.refusal(2, { type: "accept", offer: 1 })).toMatch(
      "no longer open",
    );
  });

  test("a player cannot accept their own offer, nor can a bystander", () => {
    for (const seat of [0, 1])
      expect(offered.refusal(seat, { type: "accept", offer: 1 })).toMatch(
        "Only Cy",
      );
  });

  test.each<[string, Partial<Move>, string]>([
    ["name one card twice", { give: bundle(0, keeper, keeper) }, "only once"],
    [
      "ask for one card twice",
      { take: bundle(0, forward, forward) },
      "only once",
    ],
    [
      "name one card on both sides",
      { give: bundle(0, keeper), take: bundle(0, keeper) },
      "that Cy has",
    ],
    ["give what its maker lacks", { give: bundle(150.01) }, "that you have"],
    ["ask for what the rival lacks", { take: bundle(150.01) }, "that Cy has"],
    ["be empty", { give: bundle(0) }, "Nothing for nothing"],
    ["split a step of cash", { give: bundle(1.001) }, "steps of £10k"],
    ["be made to oneself", { to: 1 }, "to a rival"],
    ["be made to an empty chair", { to: 3 }, "to a rival"],
  ])("an offer cannot %s", (_, terms, reason) => {
    expect(
      start.refusal(1, {
        type: "offer",
        to: 2,
        give: bundle(1),
        take: bundle(0),
        ...terms,
      } as Move),
    ).toMatch(reason);
  });

  test("its recipient may decline it, and only its maker may withdraw it", () => {
    expect(offered.play(2, { type: "decline", offer: 1 }).state.offers).toEqual(
      [],
    );
    expect(
      offered.play(1, { type: "withdraw", offer: 1 }).state.offers,
    ).toEqual([]);
    expect(offered.refusal(2, { type: "withdraw", offer: 1 })).toMatch(
      "that you made",
    );
  });

  test("a counter replaces the offer, so the old terms can no longer be accepted", () => {
    const countered = offered.play(2, {
      type: "counter",
      offer: 1,
      give: bundle(0, forward),
      take: bundle(30),
    });
    expect(countered.refusal(2, { type: "accept", offer: 1 })).toMatch(
      "no longer open",
    );
    expect(countered.decisions(1)[0]).toMatchObject({
      urgency: "offered",
      key: "offer-2",
    });
    expect(countered.accept(1, 2).cash).toEqual([150, 120, 180]);
  });

  test("two offers for one card cannot both succeed", () => {
    const match = offered
      .offer(0, 2, bundle(20), bundle(0, forward))
      .accept(2, 2);
    expect(match.events.at(-1)).toMatchObject({
      how: "lapsed",
      offer: { id: 1 },
    });
    expect(match.refusal(2, { type: "accept", offer: 1 })).toMatch(
      "no longer open",
    );
  });

  test("an offer lapses when its cash is spent, or its card joins a team", () => {
    const spent = start
      .offer(0, 2, bundle(150), bundle(0, forward))
      .offer(0, 1, bundle(1), bundle(0))
      .accept(1, 2);
    expect(spent.state.offers).toEqual([]);
    const nearly = position({
      owners: [{ loose: mixedTwelve().slice(1) }, { loose: [keeper] }],
    }).offer(2, 0, bundle(9), bundle(0, 15));
    expect(
      nearly.offer(0, 1, bundle(9), bundle(0, keeper)).accept(1, 2).happened,
    ).toEqual(["traded", "teamCompleted", "offerClosed"]);
  });

  test("a player may have ten offers open, and the next is refused with the reason", () => {
    const full = Array.from({ length: 10 }).reduce<typeof start>(
      (match, _, cash) => match.offer(0, 1, bundle(cash + 1), bundle(0)),
      start,
    );
    expect(
      full.refusal(0, {
        type: "offer",
        to: 2,
        give: bundle(1),
        take: bundle(0),
      }),
    ).toMatch("10 offers open");
    expect(full.offer(1, 0, bundle(1), bundle(0)).state.offers).toHaveLength(
      11,
    );
  });
});

describe("deals during an auction", () => {
  const bidding = auctionOf([lot], { owners }).offer(
    1,
    2,
    bundle(100),
    bundle(0, forward),
  );

  test("an agreed deal is carried out when the auction closes, and cannot be withdrawn", () => {
    const agreed = bidding.accept(2);
    expect(agreed.cash).toEqual([150, 150, 150]);
    expect(agreed.refusal(1, { type: "withdraw", offer: 1 })).toMatch(
      "no longer open",
    );
    expect(agreed.bid(1, [lot, 50]).bid(2).cash).toEqual([196, 0, 250]);
  });

  test("a sealed bid lapses nothing until it has won", () => {
    const agreed = bidding.bid(1, [lot, 51]).accept(2);
    expect(agreed.happened).toEqual(["agreed"]);
    const closed = agreed.bid(2);
    expect([closed.cash, closed.owner(2).loose, closed.state.agreed]).toEqual([
      [197, 99, 150],
      [forward],
      [],
    ]);
  });

  test("of two deals agreed for one card, only the first agreed goes through", () => {
    const closed = bidding
      .offer(0, 2, bundle(20), bundle(0, forward))
      .accept(2, 2)
      .accept(2, 1)
      .bid(1)
      .bid(2);
    expect([closed.cash, closed.owner(0).loose]).toEqual([
      [130, 150, 170],
      [forward],
    ]);
  });
});

test("no offer, and no answer to one, can be undone", () => {
  const offered = position().offer(0, 1, bundle(1), bundle(0));
  const answers = [
    offered.accept(1),
    offered.play(1, { type: "decline", offer: 1 }),
    offered.play(0, { type: "withdraw", offer: 1 }),
  ];
  expect([offered, ...answers].filter(({ undoable }) => undoable)).toEqual([]);
});
