import { describe, expect, test } from "vitest";
import { playSeries } from "../../../../src/app/simulation/series.ts";
import { quickRandom } from "../../../../src/engine/random.ts";
import { required } from "../../../../src/engine/result.ts";
import { remark } from "../../../../src/games/football/computer/remarks.ts";
import { sampler } from "../../../../src/games/football/computer/sample.ts";
import { reasonAgainst } from "../../../../src/games/football/computer/trading.ts";
import { football } from "../../../../src/games/football/index.ts";
import { BOX } from "../../../../src/games/football/lessons/position.ts";
import {
  a,
  auctionOf,
  bundle,
  choiceOf,
  landOn,
  Match,
  m,
  matchingTwelve,
  mixedTwelve,
  position,
  rules,
  setOf,
  team,
  worth,
} from "../position.ts";

const keeper = a("goalkeeper", 5);
const allButKeeper = mixedTwelve().slice(1);

function choice(
  match: Match,
  seat = 0,
  key?: string,
  strength: "easy" | "normal" | "hard" = "normal",
) {
  const decision = match
    .decisions(seat)
    .find((each) => key === undefined || each.key === key);
  return choiceOf(strength, match.view(seat), decision, 100);
}

describe("normal", () => {
  test("sells a spare card to afford the one that completes a team", () => {
    const owners = [{ cash: m(1), loose: [...allButKeeper, a("sponsor")] }];
    const match = landOn("Sign 1 Goalkeeper", { top: [keeper], owners });
    expect(choice(match)).toEqual({ type: "sell", card: a("sponsor") });
    expect(choice(match.move({ type: "sell", card: a("sponsor") }))).toEqual({
      type: "buy",
      cards: [keeper],
    });
  });

  test("bids well over face value for the last card of a team, and passes when no payday is left", () => {
    const lot = a("defender", 4);
    const loose = mixedTwelve().toSpliced(1, 1);
    const early = required(
      choice(
        auctionOf([lot], { seats: 2, owners: [{}, { loose, square: 30 }] }),
        1,
      ),
      "bid",
    );
    expect(early.type === "bid" && early.bids[0]?.amount).toBeGreaterThan(m(8));
    expect(
      choice(
        auctionOf([lot], { edition: 1, owners: [{ laps: 6 }, { loose }] }),
        1,
      ),
    ).toEqual({ type: "bid", bids: [] });
  });

  test("adds a stadium before rolling, and rolls on from Relegation", () => {
    expect(
      choice(
        position({ owners: [{ teams: [team()], loose: [a("stadium")] }] }),
      ),
    ).toMatchObject({ type: "add" });
    expect(
      choice(
        position({ owners: [{ teams: [team()], square: 34 }] }).roll(2, 2),
      ),
    ).toEqual({ type: "roll" });
  });

  test("takes a handsome offer, and names its own price for a mean one", () => {
    const start = position({
      owners: [
        { loose: allButKeeper },
        { loose: [keeper, a("goalkeeper", 4)] },
      ],
    });
    expect(
      choice(start.offer(0, 1, bundle(120), bundle(0, keeper)), 1),
    ).toEqual({ type: "accept", offer: 1 });
    expect(
      choice(start.offer(0, 1, bundle(1), bundle(0, keeper)), 1),
    ).toMatchObject({ type: "counter", give: bundle(0, keeper) });
    expect(choice(start.offer(0, 1, bundle(0), bundle(10)), 1)).toEqual({
      type: "decline",
      offer: 1,
    });
  });

  test("names its price as often as it is asked in one turn", () => {
    const mean = [0, 1, bundle(1), bundle(0, keeper)] as const;
    const first = position({
      owners: [
        { loose: allButKeeper },
        { loose: [keeper, a("goalkeeper", 4)] },
      ],
    }).offer(...mean);
    const again = first.play(1, choice(first, 1)).offer(...mean);
    expect(choice(again, 1)).toMatchObject({ type: "counter", offer: 3 });
  });

  test("says what it would have taken, where no price suits both", () => {
    const start = position({ owners: [{}, { loose: [keeper] }] });
    const reasonFor = (offered) =>
      reasonAgainst(offered.state, offered.state.offers[0]);
    const mean = start.offer(0, 1, bundle(1), bundle(0, keeper));
    expect(choice(mean, 1)).toMatchObject({ type: "decline" });
    const price = Number(/^Pay me £(\d+)m/.exec(reasonFor(mean))?.[1]);
    const answerTo = (millions: number) =>
      choice(start.offer(0, 1, bundle(millions), bundle(0, keeper)), 1)?.type;
    expect([price - 1, price].map(answerTo)).toEqual(["decline", "accept"]);
    expect(reasonFor(start.offer(0, 1, bundle(0), bundle(10)))).toContain(
      "no bank",
    );
  });

  test("pays more for a card that brings the club bonus near", () => {
    const loose = matchingTwelve()
      .slice(3, 9)
      .concat(matchingTwelve(1).slice(9), 14, 15);
    const premiumFor = (lot: number) => {
      const bid = choice(auctionOf([lot], { owners: [{}, { loose }] }), 1);
      return bid?.type === "bid" ? bid.bids[0].amount - worth(lot) : 0;
    };
    const [own, other] = [0, 2].map((club) =>
      BOX.cards.find(
        (card) =>
          card.kind === "defender" &&
          card.value === m(4) &&
          setOf(card.id) >= 4 &&
          setOf(card.id) % 4 === club,
      ),
    );
    expect(premiumFor(own.id)).toBeGreaterThan(premiumFor(other.id) + m(1));
  });
});

describe("a computer's offer", () => {
  const start = position({
    turn: 20,
    seats: 4,
    owners: [
      { loose: allButKeeper, square: 27 },
      { loose: [keeper, a("goalkeeper", 4)] },
    ],
  });
  const afterItsTurn = start.roll(1, 2);
  const offered = () =>
    afterItsTurn.play(0, required(choice(afterItsTurn, 0, "trade"), "offer"));

  test("is for the card that it lacks, comes as its turn ends, and is not soon repeated", () => {
    expect(choice(start, 0, "trade")).toBeNull();
    expect(offered().state.offers).toMatchObject([{ from: 0, to: 1 }]);
    expect(
      choice(offered().play(1, { type: "decline", offer: 1 }), 0, "trade"),
    ).toBeNull();
  });

  test("stays open until its recipient has had a turn, even once it is regretted", () => {
    const { state } = offered();
    const loose = [...allButKeeper.slice(1), a("goalkeeper", 9)];
    const regretted = new Match({
      ...state,
      owners: state.owners.with(0, { ...state.owners[0], loose }),
    });
    expect(choice(regretted, 0, "withdraw")).toBeNull();
    expect(choice(regretted.roll(3, 5), 0, "withdraw")).toEqual({
      type: "withdraw",
      offer: 1,
    });
  });
});

describe("a computer cannot be milked", () => {
  const buyer = { loose: allButKeeper.slice(1), square: 20 };
  const seller = { loose: [keeper, a("goalkeeper", 4), a("forward")] };
  const answerTo = (match: Match, card = keeper, from = 0, to = 1) => {
    const offered = match.offer(from, to, bundle(0, card), bundle(8));
    return choice(offered, to, `offer-${offered.state.offersMade}`)?.type;
  };

  test("it pays over face value for a card that it needs", () => {
    expect(answerTo(position({ owners: [seller, buyer] }))).toBe("accept");
  });

  test("but not after its last turn, in either edition", () => {
    const near = { loose: allButKeeper, laps: 5, square: 39 };
    const first = position({
      edition: 1,
      mover: 2,
      owners: [{ ...seller, laps: 6 }, near],
    });
    expect(answerTo(first)).not.toBe("accept");
    expect(
      answerTo(position({ owners: [seller, { ...near, laps: 6 }] })),
    ).not.toBe("accept");
  });

  test.each(["Sign From Any Rival", "Transfer Window"])(
    "nor to a seller on %s, who could take it back",
    (square) => {
      expect(
        answerTo(landOn(square, { edition: 1, owners: [seller, buyer] })),
      ).toBe("decline");
    },
  );

  test("nor twice for one gap, while the first deal waits", () => {
    const auction = auctionOf([a("defender")], { owners: [seller, buyer] });
    expect(answerTo(auction)).toBe("accept");
    const agreed = auction.offer(0, 1, bundle(0, keeper), bundle(8)).accept(1);
    expect(answerTo(agreed, a("goalkeeper", 4))).toBe("decline");
  });
});

describe("hard", () => {
  test("samples worlds that fit its view, and differ in what it cannot see", () => {
    const match = landOn("Sign 2 Defenders", {
      bin: [keeper],
      owners: [{ loose: allButKeeper }],
    });
    const [one, other] = [1, 2].map((seed) =>
      sampler(match.view())(quickRandom(seed)),
    );
    expect(rules.view(required(one, "world"), 0)).toEqual(match.view());
    expect(one?.piles).not.toEqual(other?.piles);
  });

  test("rolls on from a square that normal likes, to reach the Whistle before full time", () => {
    const match = position({
      edition: 1,
      mover: 1,
      seats: 2,
      owners: [
        { laps: 6, cash: m(280) },
        { laps: 5, square: 33, teams: [team()] },
      ],
    }).roll(3, 3);
    expect([choice(match, 1), choice(match, 1, undefined, "hard")]).toEqual([
      { type: "stay" },
      { type: "roll" },
    ]);
  });
});

test("every strength plays a whole game with legal moves, trades and auctions", () => {
  const made = new Set<unknown>();
  const series = {
    game: football,
    options: {},
    entrants: ["easy", "normal", "hard", "random"] as const,
    games: 2,
    seed: 1,
    playouts: 10,
  };
  const results = [
    ...playSeries(series, ({ move }) =>
      made.add(rules.moveSchema.parse(move).type),
    ),
  ];
  expect(results.map(({ outcome }) => outcome?.places.length)).toEqual([4, 4]);
  expect([...made]).toEqual(
    expect.arrayContaining(["offer", "accept", "bid", "add"]),
  );
});

test("a computer remarks now and then on its own fortunes, and never on another's", () => {
  const said = (seat: number) =>
    Array.from({ length: 30 }, (_, seed) =>
      remark(
        { type: "relegated", seat: 0, team: team() },
        seat,
        quickRandom(seed),
      ),
    );
  expect(said(0)).toEqual(expect.arrayContaining([null, expect.any(String)]));
  expect(new Set(said(1))).toEqual(new Set([null]));
});
