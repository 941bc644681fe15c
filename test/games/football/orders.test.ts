import { describe, expect, test } from "vitest";
import { awaitedAmong } from "../../../src/engine/decision.ts";
import { required } from "../../../src/engine/result.ts";
import { finish } from "../../../src/engine/steps.ts";
import { everyWalk } from "../../../src/engine/walk.ts";
import { ORDER_FORMS } from "../../../src/games/football/steps/orders.ts";
import {
  a,
  auctionOf,
  bidOf,
  landOn,
  type Match,
  m,
  mixedTwelve,
  position,
  rules,
  team,
} from "./position.ts";

const [four, six] = [a("defender", 4), a("defender", 6)];
const threeDefenders = mixedTwelve().slice(1, 4);
const awaited = (match: Match, seat: number) =>
  required(awaitedAmong(match.decisions(seat)), "decision");

function followed(match: Match, seat: number, ...picks: (string | number)[]) {
  const decision = awaited(match, seat);
  const given = finish(
    required(
      ORDER_FORMS.find(({ id }) => id === decision.order),
      "form",
    ).steps(),
    picks.map(String),
  );
  if (!given.ok) throw new Error(given.reason);
  return given.value.result.follow(match.view(seat), decision);
}

describe("standing orders", () => {
  const drawn = (cash: number) =>
    landOn("Sign 2 Defenders", {
      top: [four, six],
      owners: [{ cash: m(cash), loose: threeDefenders }],
    });

  test("‘fill my gaps, keep £20m’ buys the dearest that fits, and no more", () => {
    expect(
      [150, 25, 23].map((cash) => followed(drawn(cash), 0, "gaps", m(20))),
    ).toMatchObject([{ cards: [six] }, { cards: [four] }, { cards: [] }]);
  });

  test("a stadium is a gap only for a completed team without one", () => {
    const bought = [[], [team()]].map((teams) =>
      followed(
        landOn("Buy Stadium", { top: [a("stadium")], owners: [{ teams }] }),
        0,
        "gaps",
        0,
      ),
    );
    expect(bought).toMatchObject([{ cards: [] }, { cards: [a("stadium")] }]);
  });

  test("‘up to £2m over face for a position I lack’ bids that, or what cash allows", () => {
    const bidWith = (cash: number, loose = threeDefenders) =>
      followed(
        auctionOf([four, six], { owners: [{}, { cash: m(cash), loose }] }),
        1,
        "gaps",
        m(2),
      );
    expect([
      bidWith(150),
      bidWith(7.05),
      bidWith(150, mixedTwelve().slice(1)),
    ]).toEqual([bidOf([six, 8]), bidOf([six, 7]), bidOf()]);
  });

  test("a bidding order passes on a reserve above its limit", () => {
    const match = position({ owners: [{ loose: [four] }] }).move({
      type: "auction",
      card: four,
      reserve: m(6.1),
    });
    expect(followed(match, 1, "gaps", m(2))).toEqual(bidOf());
  });

  test("a rolling order can add a stadium first", () => {
    const match = position({
      owners: [{ teams: [team()], loose: [a("stadium")] }],
    });
    expect([
      followed(match, 0, "roll").type,
      followed(match, 0, "add").type,
    ]).toEqual(["roll", "add"]);
  });

  test("‘always do this’ gives an order that would do the same again", () => {
    const ends = [...everyWalk(drawn(150).steps())]
      .map(({ end }) => end)
      .filter(
        ({ result }) =>
          !("cards" in result && result.cards.join() === `${four}`),
      );
    expect(ends).toHaveLength(3);
    for (const { result, always = [] } of ends) {
      const again = followed(drawn(150), 0, ...always);
      expect("cards" in again && again.cards.toSorted()).toEqual(
        "cards" in result && result.cards.toSorted(),
      );
    }
  });
});

describe("at the deadline", () => {
  const timedOut = (match: Match, seat = 0) =>
    rules.fallback(match.view(seat), awaited(match, seat));

  test("nothing is bid, and nobody is taken from a rival", () => {
    expect(timedOut(auctionOf([four]), 1)).toEqual(bidOf());
    expect(
      timedOut(
        landOn("Sign From Any Rival", { owners: [{}, { loose: [six] }] }),
      ),
    ).toEqual({ type: "poach", card: null });
  });

  test("a forced swap is like for like", () => {
    const match = landOn("Transfer Window", {
      owners: [{ loose: [four] }, { loose: [a("midfielder", 4), six] }],
    });
    expect(timedOut(match)).toEqual({ type: "swap", give: four, take: six });
  });

  test("a fine is paid with a player that the next team can spare", () => {
    const keepers = [a("goalkeeper", 9), a("goalkeeper", 8)];
    const fined = landOn("Red Card", {
      owners: [{ cash: 0, loose: [four, ...keepers] }],
    });
    expect(timedOut(fined)).toEqual({ type: "sell", card: keepers[1] });
  });
});

test("bidding is the one routine question, and its order is a ceiling on what you lack", () => {
  const routines = ORDER_FORMS.flatMap((form) =>
    form.routine ? [finish(form.steps(), form.routine)] : [],
  );
  expect(routines).toMatchObject([
    { value: { label: "Bid up to £2m over face for a position I lack" } },
  ]);
});
