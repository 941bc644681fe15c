import { describe, expect, test } from "vitest";
import { quickRandom } from "../../../src/engine/random.ts";
import { maySee } from "../../../src/engine/rules.ts";
import { plainText } from "../../../src/engine/text.ts";
import { football } from "../../../src/games/football/index.ts";
import { promiseTypes } from "../../../src/games/football/promises/index.ts";
import {
  a,
  auctionOf,
  bidOf,
  landOn,
  type Match,
  mixedTwelve,
  NAMES,
  position,
} from "./position.ts";

const [four, six, forward] = [a("defender", 4), a("defender", 6), a("forward")];

/** The first verdict as the match goes through these moves, judged as a table judges it. */
function verdictOn(
  code: string,
  by: number,
  to: number,
  start: Match,
  ...moves: ((match: Match) => Match)[]
) {
  const term = promiseTypes.read({ by, to, code });
  let match = start;
  let tested = false;
  for (const move of moves) {
    const before = match.view(null);
    tested ||= term.isTested(before);
    match = move(match);
    const [verdict] = match.events
      .filter((event) => maySee(null, event))
      .flatMap(
        (event) =>
          term.judge(event, { before, events: match.events, tested }) ?? [],
      );
    if (verdict) return verdict;
  }
  return null;
}

function choice(
  match: Match,
  seat: number,
  code: string,
  to: number,
  strength = "normal",
) {
  const promises = [{ by: seat, to, code }];
  const thinking = { strength, random: quickRandom(1), promises, playouts: 10 };
  return football.computer.choose(
    match.view(seat),
    match.decisions(seat)[0],
    thinking,
  );
}

describe("not bidding against a rival", () => {
  const auction = auctionOf([four, six]);

  test("is kept by passing, and judged only when the bids are opened", () => {
    const pass = (match: Match) => match.bid(1);
    expect(verdictOn("noBid:once", 1, 2, auction, pass)).toBeNull();
    expect(
      verdictOn("noBid:once", 1, 2, auction, pass, (match) => match.bid(2)),
    ).toBe("kept");
    expect(
      verdictOn("noBid:once", 1, 2, auction, pass, (match) =>
        match.bid(2, [four, 5], [six, 7]),
      ),
    ).toBe("kept");
  });

  test("is broken by a bid on any card, of which the bidder is warned", () => {
    expect(
      verdictOn(
        "noBid:once",
        1,
        2,
        auction,
        (match) => match.bid(1, [six, 7]),
        (match) => match.bid(2, [four, 5]),
      ),
    ).toBe("broken");
    const term = promiseTypes.read({ by: 1, to: 2, code: "noBid:once" });
    expect(
      [bidOf([six, 7]), bidOf()].map((move) =>
        term.brokenBy(auction.view(1), move),
      ),
    ).toEqual([true, false]);
  });

  test("is not about an auction in which that rival is the seller", () => {
    expect(
      verdictOn(
        "noBid:once",
        1,
        0,
        auction,
        (match) => match.bid(1, [six, 7]),
        (match) => match.bid(2),
      ),
    ).toBeNull();
  });

  test("for a lap is kept at the Whistle, but only if there was an auction to pass in", () => {
    const owners = [{}, { square: 37 }];
    const passes = [
      (match: Match) => match.bid(1),
      (match: Match) => match.bid(2),
    ];
    const lap = (match: Match) => match.roll(1, 2);
    expect(
      verdictOn(
        "noBid:lap",
        1,
        2,
        auctionOf([four], { owners }),
        ...passes,
        lap,
      ),
    ).toBe("kept");
    expect(
      verdictOn("noBid:lap", 1, 2, position({ mover: 1, owners }), lap),
    ).toBe("moot");
  });

  test.each(["easy", "normal", "hard"])("%s passes to keep it", (strength) => {
    const keen = auctionOf([four], {
      owners: [{}, { loose: mixedTwelve().toSpliced(1, 1) }],
    });
    expect(choice(keen, 1, "noBid:once", 0, strength)).not.toEqual(bidOf());
    expect(choice(keen, 1, "noBid:once", 2, strength)).toEqual(bidOf());
  });

  test("a computer takes back a bid that it sealed before promising, once", () => {
    expect(choice(auction.bid(1, [four, 5]), 1, "noBid:once", 2)).toEqual(
      bidOf(),
    );
    expect(choice(auction.bid(1), 1, "noBid:once", 2)).toBeNull();
  });

  test("costs a computer most when the card would complete its team", () => {
    const cost = (loose: number[]) =>
      promiseTypes
        .read({ by: 1, to: 2, code: "noBid:once" })
        .worth(auctionOf([four], { owners: [{}, { loose }] }).view(1));
    expect(cost(mixedTwelve().toSpliced(1, 1))).toBeLessThan(
      cost(mixedTwelve().slice(1, 5)),
    );
  });
});

describe("not taking a rival's players", () => {
  const owners = [{ loose: [four] }, { loose: [forward] }, { loose: [six] }];
  const swapFor = (take: number) => (match: Match) =>
    match.move({ type: "swap", give: four, take });

  test("is broken by signing one, or by choosing to swap for one", () => {
    const poach = (match: Match) =>
      match.move({ type: "poach", card: forward });
    expect(
      verdictOn(
        "noTake:lap",
        0,
        1,
        landOn("Sign From Any Rival", { owners }),
        poach,
      ),
    ).toBe("broken");
    expect(
      verdictOn(
        "noTake:lap",
        0,
        1,
        landOn("Transfer Window", { owners }),
        swapFor(forward),
      ),
    ).toBe("broken");
    expect(
      verdictOn(
        "noTake:lap",
        0,
        1,
        landOn("Transfer Window", { owners }),
        swapFor(six),
      ),
    ).toBeNull();
  });

  test("is not broken by a swap that the rules force", () => {
    const forced = landOn("Transfer Window", { owners: owners.slice(0, 2) });
    expect(verdictOn("noTake:lap", 0, 1, forced, swapFor(forward))).toBeNull();
    expect(
      promiseTypes
        .read({ by: 0, to: 1, code: "noTake:lap" })
        .isTested(forced.view(null)),
    ).toBe(false);
  });

  test("is kept at the Whistle by somebody who could have signed one", () => {
    const start = landOn("Sign From Any Rival", { seats: 2, owners });
    const moves = [
      (match: Match) => match.move({ type: "poach", card: null }),
      (match: Match) => match.roll(3, 5),
      (match: Match) => match.roll(3, 5),
    ];
    expect(verdictOn("noTake:lap", 0, 1, start, ...moves)).toBe("kept");
    expect(verdictOn("noTake:game", 0, 1, start, ...moves)).toBeNull();
  });

  test("promised to the table, it protects everybody", () => {
    const [code] = promiseTypes.list(
      landOn("Sign From Any Rival", { owners }).view(null),
      0,
      null,
    );
    expect(
      plainText(promiseTypes.read({ by: 0, to: null, code }).mine, NAMES),
    ).toBe(
      "I won't take anybody's players for the rest of my lap, unless forced",
    );
    const poach = (match: Match) => match.move({ type: "poach", card: six });
    expect(
      verdictOn(
        code,
        0,
        null,
        landOn("Sign From Any Rival", { owners }),
        poach,
      ),
    ).toBe("broken");
  });

  test("a computer swaps with somebody else to keep it", () => {
    const match = landOn("Transfer Window", { owners });
    expect(choice(match, 0, "noTake:lap", 2)).toMatchObject({ take: forward });
    expect(choice(match, 0, "noTake:lap", 1)).toMatchObject({ take: six });
  });
});

test("nothing is offered that could never be tested", () => {
  expect(promiseTypes.list(position({ seats: 2 }).view(null), 0, 1)).toEqual([
    "noTake:lap",
  ]);
  expect(
    promiseTypes.list(position({ owners: [{}, { laps: 6 }] }).view(null), 1, 0),
  ).toEqual([]);
});

test("a threat to take a player is carried out or called at the next chance", () => {
  const owners = [{}, { loose: [four] }, { loose: [six] }];
  const verdicts = [four, six, null].map((card) =>
    verdictOn(
      "take:once",
      0,
      1,
      landOn("Sign From Any Rival", { owners }),
      (match) => match.play(0, { type: "poach", card }),
    ),
  );
  expect(verdicts).toEqual(["kept", "broken", "broken"]);
});

test("a promise through the next lap outlasts this one", () => {
  const lapped = (lap: number) =>
    promiseTypes
      .read({ by: 0, to: 1, code: "noTake:2" })
      .judge(
        { type: "lapped", seat: 0, lap, amount: 0 },
        { before: position({}).view(null), tested: true },
      );
  expect([lapped(1), lapped(2)]).toEqual([null, "kept"]);
});
