import { describe, expect, test } from "vitest";
import { cardFacts } from "../../../../src/games/guillotines/content/box.ts";
import { isCrisis } from "../../../../src/games/guillotines/content/cards.ts";
import { BOX } from "../../../../src/games/guillotines/lessons/position.ts";
import { outcomeOf } from "../../../../src/games/guillotines/rules/victory.ts";
import { tableCaption } from "../../../../src/games/guillotines/wording/captions.ts";
import { cardNames } from "../../../../src/games/guillotines/wording/names.ts";
import { tableEmbed } from "../../../../src/games/guillotines/wording/table.ts";
import {
  ALL_BUT_POWER,
  assetNamed,
  cardNamed,
  inPanic,
  position,
} from "../position.ts";

const rebelsOn = (name: string) => cardFacts(BOX, cardNamed(name)).rebels;

describe("a Crisis", () => {
  test("does nothing face up or in a hand, where it can be Invested or Exchanged but never bid", () => {
    const table = position({
      level: 2,
      players: [{ hand: "Floods" }],
      markets: { Toys: "Pandemic, 1 Lock" },
    });
    expect(
      table.refuses(0, { type: "buy", asset: 0, cards: [cardNamed("Floods")] }),
    ).toBe(true);
    expect(table.offers(0, /Floods.*Toys/)).toEqual([
      "Invest Floods in Toys",
      "Exchange your Floods for Pandemic at Toys",
    ]);
    expect(table.play(0, "Exchange your Toys").state.rebels).toBe(0);
  });
  test("the example of 2.3: it adds 3, gathers its Rebels, and two more join the discard pile", () => {
    const table = position({
      level: 2,
      players: [{}, { hand: "2 Locks, 3 Locks" }],
      markets: { Legacy: "Killer Robots, 3 Bombs" },
    });
    const { rebels, activated, discard } = table
      .idle()
      .play(1, "Buy Cryogenic +").state;
    expect(table.last("bought")).toMatchObject({ bid: 8, price: 3, won: true });
    expect([
      rebels,
      cardNames(BOX, activated),
      discard.filter(isCrisis).length,
    ]).toEqual([3, "Killer Robots", 2]);
  });
  test("is activated by a lost Buy too; of several only the worst, which adds 3 once and is never doubled", () => {
    const table = position({
      level: 4,
      policy: "locks",
      reserve: [],
      players: [{ hand: "1 Bomb" }],
      markets: { Toys: "Floods, Killer Robots" },
    }).play(0, "Buy Yacht");
    expect(table.last("bought")).toMatchObject({ price: 3, won: false });
    expect([table.state.rebels, cardNames(BOX, table.state.discard)]).toEqual([
      rebelsOn("Killer Robots"),
      "1 Bomb + Floods",
    ]);
  });
});

describe("the Revolution", () => {
  const rising = (buyer = {}, rival = {}) =>
    position({
      level: 3,
      rebels: 7,
      panicked: true,
      players: [
        { hand: "3 Bombs, 3 Locks", assets: ALL_BUT_POWER, ...buyer },
        { envelope: "1 Bomb", ...rival },
      ],
      markets: { Power: "Killer Robots, 1 Lock" },
    }).play(0, "Buy Army +");
  test("comes at ten Rebels, beats a win from the same Buy, and is tallied to its cause", () => {
    expect(outcomeOf(rising().view(null))).toEqual({
      winners: [],
      places: [1, 1, 1],
      tallies: { revolutions: [1, 0, 0] },
    });
  });
  test("is won by the Celebrity, unless they caused it", () => {
    expect(
      outcomeOf(rising({}, { role: "celebrity" }).view(null))?.winners,
    ).toEqual([1]);
    expect(
      outcomeOf(rising({ role: "celebrity" }).view(null))?.winners,
    ).toEqual([]);
  });
  test("lays Roles and envelopes open", () => {
    expect(rising({}, { role: "banker" }).view(null).players[1]).toMatchObject({
      role: "banker",
      envelope: [cardNamed("1 Bomb")],
    });
  });
});

describe("Panic!", () => {
  test("follows the turn that brings seven Rebels, and only once", () => {
    expect(inPanic({ rebels: 6 }).state.phase.kind).toBe("action");
    const table = inPanic().play(0, "done").play(1, "done").play(2, "Walk");
    expect([
      table.last("panicFailed")?.possible,
      table.state.rebels,
      table.assets(0),
    ]).toEqual([true, 7, "Jet Fleet"]);
    expect(table.idle().state.phase.kind).toBe("action");
  });
  test("a proposal that all its owners accept returns the Assets and removes a die roll of Rebels", () => {
    const table = inPanic({ die: 4 }).play(0, "Propose").play(1, "Accept");
    expect(table.state.rebels).toBe(7);
    table.play(2, "Accept");
    expect([
      table.state.rebels,
      [0, 1, 2].map(table.assets).join(""),
      table.awaited(),
    ]).toEqual([3, "", [1]]);
    expect(table.market("Toys")).toMatchObject({
      assets: { length: 4 },
      faceDown: { length: 1 },
    });
  });
  test("one player may give all three", () => {
    expect(
      inPanic({
        players: [{ assets: "Jet Fleet, Think Tank, Scam Charity" }],
      }).play(0, "Propose Jet Think Charity").state.rebels,
    ).toBe(6);
  });
  test("a new proposal replaces its maker's last, under a new number", () => {
    const table = inPanic().play(0, "Propose", "Propose");
    expect(
      table.refuses(1, { type: "answerProposal", number: 1, accept: true }),
    ).toBe(true);
    expect(table.offers(1, /^Accept/)).toEqual([
      "Accept proposal 2: Jet Fleet, Tame Senator and Family Dynasty",
    ]);
  });
  test("of two proposals about to pass, exactly one is carried out", () => {
    const table = inPanic()
      .play(0, "Propose")
      .play(1, "Propose", "Accept 1")
      .play(0, "Accept 2")
      .play(2, "Accept 2");
    expect(
      table.refuses(2, { type: "answerProposal", number: 1, accept: true }),
    ).toBe(true);
  });
  test("an owner who is done is awaited again by a proposal that names them", () => {
    const table = inPanic().play(1, "done");
    expect(table.awaited()).toEqual([0, 2]);
    expect(table.play(0, "Propose").awaited()).toEqual([0, 1, 2]);
    expect(table.play(1, "Decline").awaited()).toEqual([0, 2]);
  });
  test("an acceptance stands, but whoever declined may still accept", () => {
    const table = inPanic().play(0, "Propose").play(1, "Accept");
    expect(
      table.refuses(1, { type: "answerProposal", number: 1, accept: false }),
    ).toBe(true);
    expect(table.play(2, "Decline", "Accept").last("sacrificed")).toBeDefined();
  });
  test("a Power Broker who is already revealed dictates nothing", () => {
    const assets = ["Jet Fleet", "Tame Senator", "Family Dynasty"].map(
      assetNamed,
    );
    expect(
      [false, true].map((revealed) =>
        inPanic({ players: [{ role: "powerBroker", revealed }] }).refuses(0, {
          type: "dictate",
          assets,
        }),
      ),
    ).toEqual([false, true]);
  });
  test("walking away ends every proposal that names the walker", () => {
    expect(
      inPanic()
        .play(0, "Propose")
        .play(1, "Walk")
        .offers(2, /Accept|Propose/),
    ).toEqual([]);
  });
  test("whoever has a hidden Role is awaited, though they own nothing", () => {
    expect(
      inPanic({ players: [{}, {}, {}, { role: "celebrity" }, {}] }).awaited(),
    ).toEqual([0, 1, 2, 3]);
  });
  test("it fails at once when nobody owns one of the categories", () => {
    expect(
      inPanic({ players: [{ assets: "" }] }).last("panicFailed")?.possible,
    ).toBe(false);
  });
  test("the Power Broker dictates three Assets of three different owners", () => {
    const table = inPanic({
      players: [{ role: "powerBroker", assets: "Jet Fleet, Think Tank" }],
    });
    expect(
      table.refuses(0, {
        type: "dictate",
        assets: ["Jet Fleet", "Think Tank", "Family Dynasty"].map(assetNamed),
      }),
    ).toBe(true);
    expect([0, 1, 2].map(table.play(0, "Dictate").assets)).toEqual([
      "Think Tank",
      "",
      "",
    ]);
  });
  test("the public table shows who owns what and whose consent is lacking", () => {
    const view = inPanic().play(0, "Propose").play(1, "Decline").view(null);
    const { sections } = tableEmbed(view);
    const { buttons } = tableCaption(view);
    expect(sections[0]?.lines[0]).toContain("Jet Fleet ({seat:0})");
    expect(sections[1]?.lines[0]).toContain(
      "Lacks {seat:1} (declined) and {seat:2}",
    );
    expect(buttons?.map(({ label }) => label)).toEqual([
      "Propose",
      "Accept",
      "Decline",
    ]);
  });
});
