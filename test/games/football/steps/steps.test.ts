import { describe, expect, test } from "vitest";
import { quickRandom } from "../../../../src/engine/random.ts";
import { finish, follow, type Step } from "../../../../src/engine/steps.ts";
import { plainText } from "../../../../src/engine/text.ts";
import { everyWalk, randomWalk } from "../../../../src/engine/walk.ts";
import type { Move } from "../../../../src/games/football/moves.ts";
import {
  a,
  auctionOf,
  bidOf,
  bundle,
  landOn,
  m,
  mixedTwelve,
  NAMES,
  position,
} from "../position.ts";

const [four, six] = [a("defender", 4), a("defender", 6)];
const labels = (step: Step<Move>) =>
  [...everyWalk(step)].map(({ end }) => plainText(end.label, NAMES));

describe("a turn", () => {
  test("the roll group holds one move, which needs no confirming", () => {
    const step = position({ owners: [{ loose: [four] }] }).steps();
    const rolls =
      step.kind === "one"
        ? step.choices.filter(({ group }) => group?.id === "roll")
        : [];
    expect(rolls.map((choice) => choice.next())).toEqual([
      {
        kind: "finished",
        result: { type: "roll" },
        label: "Roll the dice",
        always: ["roll"],
      },
    ]);
  });

  test("is one sitting, though each double is a new question", () => {
    const asked = [
      position(),
      position().roll(1, 1),
      position().roll(1, 1).roll(2, 2),
    ].map((match) => match.decisions()[0]);
    expect(
      new Set(
        asked.map(
          (decision) =>
            decision?.urgency === "awaited" && decision.decisionGroup,
        ),
      ),
    ).toEqual(new Set(["turn-1"]));
    expect(new Set(asked.map((decision) => decision?.key)).size).toBe(3);
  });

  test("only purchases that the mover can afford are offered", () => {
    const match = landOn("Sign 2 Defenders", {
      top: [four, six],
      owners: [{ cash: m(9) }],
    });
    expect(labels(match.steps())).toMatchInlineSnapshot(`
      [
        "Buy Mangold for £4m",
        "Buy Cosh for £6m",
        "Decline Mangold and Cosh",
      ]
    `);
  });

  test("with the piles nearly empty there is still a way to name positions", () => {
    const match = landOn("Sign Any 3", {
      top: [four],
      bare: ["goalkeeper", "defender", "midfielder", "forward"],
    });
    expect(
      [...everyWalk(match.steps())].map(
        ({ end }) => match.move(end.result).state.phase,
      ),
    ).toEqual([{ kind: "buy", cards: [four] }]);
  });
});

test("each of 60 loose cards can be sold or offered, a menu at a time", () => {
  const loose = Array.from({ length: 60 }, (_, index) => 1 + index * 2);
  const match = position({ owners: [{ loose }] });
  const sold = [...everyWalk(match.steps())].flatMap(({ end: { result } }) =>
    result.type === "sell" ? [result.card] : [],
  );
  expect(sold.toSorted()).toEqual(loose.toSorted());
  const [first, last] = [sold[0], sold[59]];
  expect(
    finish(match.steps(0, "trade"), ["1", `${first}`, "", `${last}`, "none"]),
  ).toMatchObject({ value: { result: { give: { cards: [first, last] } } } });
});

describe("bidding", () => {
  test("a lone card needs only a figure, which is shown before it is final", () => {
    expect(
      finish(auctionOf([four]).steps(1), [String(four), "12500000"]),
    ).toMatchObject({
      value: {
        result: bidOf([four, 12.5]),
        label: expect.stringMatching(/^Bid £12.5m on /),
        confirm: true,
        always: ["gaps", "8500000"],
      },
    });
  });

  test("a bid for one card leaves enough for the others picked", () => {
    const step = auctionOf([four, six], {
      owners: [{}, { cash: m(20.05) }],
    }).steps(1);
    expect(follow(step, [`${four}-${six}`, "14000000"])).toMatchObject({
      reason: expect.stringContaining("most you can put up is £13.9m"),
    });
  });

  test("once sealed, a bid can be changed but nobody waits for that", () => {
    expect(auctionOf([four]).bid(1).decisions(1)[0]).toMatchObject({
      urgency: "optional",
      title: "Change your bid",
    });
  });
});

describe("trading", () => {
  test("an offer is built from a rival, cards each way and cash", () => {
    const step = position({
      owners: [{ loose: [four] }, { loose: [six] }],
    }).steps(0, "trade");
    expect(
      finish(step, ["1", String(six), String(four), "pay", "2500000"]),
    ).toMatchObject({
      value: {
        result: {
          type: "offer",
          to: 1,
          give: bundle(2.5, four),
          take: bundle(0, six),
        },
        confirm: true,
      },
    });
  });

  test.each([
    [
      "asks more for a card",
      bundle(5),
      bundle(0, six),
      { give: bundle(0, six), take: bundle(7) },
    ],
    [
      "pays less for a card",
      bundle(0, four),
      bundle(9),
      { give: bundle(7), take: bundle(0, four) },
    ],
    [
      "asks cash on top of a swap",
      bundle(0, four),
      bundle(0, six),
      { give: bundle(0, six), take: bundle(7, four) },
    ],
  ])("a counter that %s names only the price", (_, give, take, terms) => {
    const step = position({ owners: [{ loose: [four] }, { loose: [six] }] })
      .offer(0, 1, give, take)
      .steps(1);
    expect(finish(step, ["price", "7000000"])).toMatchObject({
      value: { result: { type: "counter", offer: 1, ...terms }, confirm: true },
    });
  });

  test("with no cash on either side, an offer must name a card", () => {
    const match = position({
      seats: 2,
      owners: [{ cash: 0, loose: [four] }, { cash: 0 }],
    });
    for (const seat of [0, 1])
      expect(labels(match.steps(seat, "trade"))).toHaveLength(1);
    expect(
      position({ seats: 2, owners: [{ cash: 0 }, { cash: 0 }] }).decisions(1),
    ).toEqual([]);
  });

  test("large deals have labels of their own that fit", () => {
    const hoard = (from: number) => ({
      cash: m(9999),
      loose: Array.from({ length: 60 }, (_, index) => from + index).filter(
        (id) => id % 14 > 0,
      ),
    });
    const step = position({ owners: [hoard(0), hoard(70)] }).steps(0, "trade");
    const walks = Array.from({ length: 50 }, (_, seed) =>
      randomWalk(step, quickRandom(seed)),
    );
    const written = walks.map(({ end }) =>
      plainText(end.label, Array(3).fill("W".repeat(32))),
    );
    expect(
      Math.max(...written.map(({ length }) => length)),
    ).toBeLessThanOrEqual(100);
    expect(new Set(written).size).toBe(
      new Set(walks.map(({ picks }) => picks.join())).size,
    );
  });
});

describe("the Transfer Window", () => {
  const [keeper, forward] = [a("goalkeeper"), a("forward")];
  const step = landOn("Transfer Window", {
    owners: [
      { loose: [keeper, four] },
      { loose: [...mixedTwelve().slice(1), forward] },
    ],
  }).steps();

  test("has a menu that says it is a swap", () => {
    expect(step.kind === "one" && step.choices[0]?.group?.label).toBe(
      "Swap for a rival's player",
    );
  });

  test("asks first only when the swap would complete the rival's team", () => {
    expect(finish(step, [`${forward}`, `${keeper}`])).toMatchObject({
      value: { confirm: true, caveat: "completes their team" },
    });
    expect(finish(step, [`${forward}`, `${four}`])).not.toHaveProperty(
      "value.confirm",
    );
  });
});
