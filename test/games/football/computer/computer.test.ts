import { describe, expect, test } from "vitest";
import { rules } from "../../../../src/discord/features/rules.ts";
import { quickRandom } from "../../../../src/engine/random.ts";
import { required } from "../../../../src/engine/result.ts";
import { remark } from "../../../../src/games/football/computer/remarks.ts";
import { sampler } from "../../../../src/games/football/computer/sample.ts";
import { football } from "../../../../src/games/football/index.ts";
import { playSeries } from "../../../../src/simulation/series.ts";
import {
  a,
  auctionOf,
  bundle,
  choiceOf,
  landOn,
  type Match,
  m,
  mixedTwelve,
  position,
  team,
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
      choice(auctionOf([lot], { owners: [{ laps: 6 }, { loose }] }), 1),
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

  test("asks for the card that it lacks, and then leaves people alone for a while", () => {
    const start = position({
      turn: 20,
      seats: 4,
      owners: [
        { loose: allButKeeper, square: 30 },
        { loose: [keeper, a("goalkeeper", 4)] },
      ],
    });
    const offer = required(choice(start, 0, "trade"), "offer");
    expect(offer).toMatchObject({ type: "offer", to: 1 });
    expect(
      choice(
        start.move(offer).play(1, { type: "decline", offer: 1 }),
        0,
        "trade",
      ),
    ).toBeNull();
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
