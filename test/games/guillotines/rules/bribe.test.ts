import { describe, expect, test } from "vitest";
import { quickRandom } from "../../../../src/engine/random.ts";
import { fallback } from "../../../../src/games/guillotines/fallback.ts";
import { BOX } from "../../../../src/games/guillotines/lessons/position.ts";
import { apply } from "../../../../src/games/guillotines/rules/apply.ts";
import { cardName } from "../../../../src/games/guillotines/wording/names.ts";
import { tableEmbed } from "../../../../src/games/guillotines/wording/table.ts";
import { atBribe, atPolicy, cardNamed, position } from "../position.ts";

describe("the envelope step", () => {
  const ending = (mine: object) =>
    position({ level: 4, players: [mine] }).idle();
  test("ends the turn in the same sitting, on a brief clock, unless hand and envelope are empty", () => {
    expect(ending({ hand: "1 Bomb" }).decision(0)).toMatchObject({
      clock: "brief",
      decisionGroup: position().decision(0)?.decisionGroup,
    });
    expect(ending({}).awaited()).toEqual([1]);
  });
  test("moves any cards in and out, within the hand limit", () => {
    const table = ending({ hand: "1 Bomb, 2 Bombs", envelope: "3 Locks" });
    expect(
      table.refuses(0, {
        type: "envelope",
        put: [],
        take: [cardNamed("3 Locks")],
      }),
    ).toBe(true);
    expect(table.play(0, "Put in 1 Bomb + 2 Bombs, take").hand(0)).toBe(
      "3 Locks",
    );
  });
  test("never takes a Crisis", () => {
    expect(
      ending({ hand: "Floods" }).refuses(0, {
        type: "envelope",
        put: [cardNamed("Floods")],
        take: [],
      }),
    ).toBe(true);
  });
  test("lets the Banker be revealed, to end the turn with three", () => {
    expect(
      ending({ role: "banker", hand: "1 Bomb, 2 Bombs", envelope: "3 Locks" })
        .play(0, "Reveal", "Take")
        .player(0).hand,
    ).toHaveLength(3);
  });
});

describe("a Bribe", () => {
  const contest = (mine = {}, theirs = {}, layout = {}) =>
    atBribe({
      players: [
        { envelope: "2 Bombs", ...mine },
        { envelope: "3 Locks", ...theirs },
      ],
      ...layout,
    });
  test("follows a Crisis, after the envelope step and Panic!, and the Round's end holds another", () => {
    const players = [
      {
        hand: "1 Bomb, 2 Bombs",
        assets: "Jet Fleet, Think Tank, Scam Charity",
      },
    ];
    const table = position({
      level: 4,
      rebels: 6,
      deck: 2,
      players,
      markets: { Power: "Killer Robots, 1 Lock" },
    });
    table
      .play(0, "Buy Army 1 Bomb$", "Leave", "Walk")
      .play(1, "Set Bomb", "Set Lock");
    expect([table.state.bribes, table.state.policy, table.state.round]).toEqual(
      [2, "locks", 2],
    );
  });
  test("awaits everybody with cards in their envelope; an empty one cannot be raised", () => {
    expect(contest().awaited()).toEqual([0, 1]);
    expect(contest().refuses(2, { type: "stake", stake: "raise" })).toBe(true);
  });
  test("goes to the highest raised envelope, and every raised one is discarded", () => {
    const table = contest().play(0, "Raise").play(1, "Raise");
    expect([
      table.awaited(),
      table.player(0).envelope,
      table.player(1).envelope,
    ]).toEqual([[1], [], []]);
  });
  test("goes to the Poorest for free if nobody raises, and envelopes are kept", () => {
    const table = contest({}, { assets: "Jet Fleet" })
      .play(0, "Keep")
      .play(1, "Keep");
    expect([table.awaited(), table.player(0).envelope.length]).toEqual([
      [2],
      1,
    ]);
  });
  test("is scored under the policy in force", () => {
    expect(
      contest({}, {}, { policy: "bombs" })
        .play(0, "Raise")
        .play(1, "Raise")
        .awaited(),
    ).toEqual([0]);
  });
  test("goes to the poorer on a tie", () => {
    expect(
      contest({ envelope: "3 Bombs" }, { assets: "Jet Fleet" })
        .play(0, "Raise")
        .play(1, "Raise")
        .awaited(),
    ).toEqual([0]);
  });
  test("shows who has decided, and lets them change their mind in secret", () => {
    const table = contest().play(1, "Raise");
    const seen = table.view(0);
    expect(tableEmbed(table.view(null)).sections[0]?.lines).toContain(
      "Decided: {seat:1}",
    );
    expect(table.play(1, "Keep").view(0)).toEqual(seen);
    expect(table.play(0, "Raise").awaited()).toEqual([0]);
  });
  test("gives the Lobbyist 3 more, revealed only when the envelopes open", () => {
    const table = contest({ role: "lobbyist" }).play(0, "Raise Lobbyist");
    expect(table.player(0).revealed).toBe(false);
    expect(table.play(1, "Raise").last("envelopesOpened")).toMatchObject({
      winner: 0,
      raised: [{ score: 5 }, { score: 3 }],
    });
  });
  test("lets the Bagman keep their cards only if they lose", () => {
    const left = (rival: string) =>
      contest({ role: "bagman" })
        .play(0, "Raise Bagman")
        .play(1, rival)
        .player(0).envelope.length;
    expect(["Raise", "Keep"].map(left)).toEqual([1, 0]);
  });
  test("stays shut and takes no orders while it is held, which it can be once", () => {
    const table = contest();
    expect(table.decision(0)?.order).toBe("bribe");
    expect(table.play(2, "Hold").decision(0)).not.toHaveProperty("order");
    expect(table.refuses(0, { type: "hold" })).toBe(true);
    expect(table.play(0, "Raise").play(1, "Raise").decision(2)?.clock).toBe(
      "half",
    );
    expect(table.make(2, fallback(table.view(2))).awaited()).toEqual([1]);
  });
  test("can be held beforehand, and a holder who ends the talks undecided is then awaited afresh", () => {
    const table = position({
      level: 4,
      deck: 0,
      players: [{}, { envelope: "1 Bomb" }],
    })
      .play(1, "Hold")
      .idle();
    const talks = table.decision(1);
    expect(table.offers(1, /^Raise/)).toHaveLength(1);
    expect(table.play(1, "End the talks").decision(1)).toMatchObject({
      clock: "talks",
      order: "bribe",
    });
    expect(table.decision(1)?.decisionGroup).not.toBe(talks?.decisionGroup);
  });
  test("envelopes are emptied into a deck that would otherwise hold under 25 cards", () => {
    const left = (count: number) =>
      contest({
        envelope: BOX.ordinaryCards
          .slice(0, count)
          .map((card) => cardName(BOX, card))
          .join(", "),
      })
        .play(0, "Keep")
        .play(1, "Keep", "Set")
        .player(1).envelope.length;
    expect([23, 24].map(left)).toEqual([1, 0]);
  });
});

describe("policies", () => {
  test("a Subsidy doubles its suit in hands and Markets", () => {
    const table = position({
      level: 4,
      policy: "locks",
      players: [{ hand: "3 Locks" }],
      markets: { Toys: "2 Locks, 1 Dish" },
    });
    expect(table.play(0, "Buy Yacht").last("bought")).toMatchObject({
      bid: 6,
      price: 5,
    });
  });
  test("any policy replaces the last, and the same may be chosen again", () => {
    expect(
      ["Set Lock", "Set Repress"].map(
        (move) => atPolicy({ policy: "locks" }).play(0, move).state.policy,
      ),
    ).toEqual(["locks", "repress"]);
  });
  test("Billionaire Audited returns a rival's Asset, or hands it to the Gangster", () => {
    const audited = (move: string) =>
      [0, 1].map(
        atPolicy({
          players: [{ role: "gangster" }, { assets: "Jet Fleet" }],
        }).play(0, move).assets,
      );
    expect(["send", "steal", "spare"].map(audited)).toEqual([
      ["", ""],
      ["Jet Fleet", ""],
      ["", "Jet Fleet"],
    ]);
  });
  test("an Archaeological Dig takes two discards, and leaves a Banker three cards", () => {
    const table = atPolicy({
      discard: "3 Bombs, 3 Locks",
      players: [{ role: "banker", revealed: true, hand: "1 Bomb, 2 Bombs" }],
    });
    expect(
      table.play(0, "Set Dig", "Take 3", "Take 3", "Discard 1").hand(0),
    ).toBe("2 Bombs, 3 Locks, 3 Bombs");
  });
  test("New Role drafts from as many Roles as Assets are missing, and a Banker discards down to two", () => {
    const table = atPolicy({
      players: [
        {
          role: "banker",
          revealed: true,
          hand: "1 Bomb, 2 Bombs, 3 Bombs",
          assets: "Jet Fleet",
        },
      ],
    }).play(0, "Set New Role");
    expect(table.player(0).drafting).toHaveLength(4);
    expect(table.play(0, "Become", "Discard").player(0)).toMatchObject({
      revealed: false,
      hand: { length: 2 },
    });
  });
  test.each([
    [5, 3, 3],
    [5, 4, 4],
    [1, 1, 0],
  ])(
    "Repress the Rebels takes %i Rebels, on a %i, to %i",
    (rebels, die, left) => {
      expect(
        atPolicy({ rebels, die }).play(0, "Set Repress").state.rebels,
      ).toBe(left);
    },
  );

  const taxing = (second = {}, layout = {}) =>
    atPolicy({
      players: [
        {},
        { assets: "Jet Fleet", hand: "1 Bomb, 2 Bombs" },
        { assets: "Private Bank", hand: "2 Locks", ...second },
      ],
      ...layout,
    }).play(0, "Set Tax");
  test("Tax Tyranny takes 3 in cards or an Asset from the two richest, asked at once even with one choice", () => {
    const table = taxing();
    expect(table.awaited()).toEqual([1, 2]);
    expect(table.offers(2, /^(Pay|Return)/)).toEqual([
      "Return Private Bank (Power) to its Market",
    ]);
    table.play(1, "Pay").play(2, "Return");
    expect([table.hand(1), table.assets(1), table.assets(2)]).toEqual([
      "",
      "Jet Fleet",
      "",
    ]);
  });
  test("in edition 1 Tax Tyranny counts the doubling of the policy it replaces", () => {
    expect(
      taxing({}, { edition: 1, policy: "locks" }).offers(2, /^Pay/),
    ).toEqual(["Pay the tax with 2 Locks"]);
  });
  test("Tax Tyranny's payments stay sealed until both are chosen", () => {
    const table = taxing();
    const { players, discard } = table.view(2);
    expect(table.play(1, "Pay").view(2)).toMatchObject({ players, discard });
  });
  test("Tax Tyranny does not ask a player with one Asset and no cards", () => {
    const table = taxing({ hand: "" });
    expect(table.awaited()).toEqual([1]);
    expect(table.play(1, "Pay").assets(2)).toBe("");
  });
  test("a Crisis pays no tax", () => {
    expect(taxing({ hand: "Killer Robots" }).offers(2, /^Pay/)).toEqual([]);
  });
  test("the Tax Exile blocks Billionaire Audited too", () => {
    const table = atPolicy({
      players: [{}, { role: "taxExile", assets: "Jet Fleet" }],
    }).play(0, "send");
    expect([table.assets(1), table.player(1).revealed]).toEqual([
      "Jet Fleet",
      true,
    ]);
  });
  test("Tax Tyranny passes over the Tax Exile", () => {
    expect(taxing({ role: "taxExile" }).awaited()).toEqual([1]);
  });
  test("Tax Tyranny takes nothing from a player who can pay neither way", () => {
    expect(
      atPolicy({ seats: 2, players: [{ hand: "1 Bomb" }] })
        .play(0, "Set Tax", "Plead")
        .hand(0),
    ).toBe("1 Bomb");
  });
  test("Tax Tyranny settles a tie for richest at random", () => {
    const { state } = atPolicy({});
    const taxed = Array.from({ length: 20 }, (_, seed) =>
      apply(
        state,
        0,
        { type: "policy", policy: "tax", audit: null },
        quickRandom(seed),
      ),
    )
      .flatMap((result) => (result.ok ? result.value.events : []))
      .flatMap((event) =>
        event.type === "taxed" ? event.seats.toSorted().join() : [],
      );
    expect(new Set(taxed).size).toBe(3);
  });
});
