import { describe, expect, test } from "vitest";
import { STRENGTHS, type Strength } from "../../../../src/engine/computer.ts";
import { quickRandom } from "../../../../src/engine/random.ts";
import { required } from "../../../../src/engine/result.ts";
import { computer } from "../../../../src/games/guillotines/computer/index.ts";
import {
  categoryOf,
  POWER,
  TOYS,
} from "../../../../src/games/guillotines/content/assets.ts";
import { decisionsOf } from "../../../../src/games/guillotines/decisions.ts";
import { BOX } from "../../../../src/games/guillotines/lessons/position.ts";
import type { Move } from "../../../../src/games/guillotines/moves.ts";
import {
  ALL_BUT_POWER,
  assetNamed,
  atBribe,
  atPolicy,
  cardNamed,
  inPanic,
  position,
} from "../position.ts";

type Table = ReturnType<typeof position>;

function mind(seat: number, strength: Strength = "normal", ...codes: string[]) {
  const promises = codes.map((code) => ({ by: seat, to: null, code }));
  return { strength, promises, random: quickRandom(1), playouts: 60 };
}

function choice(
  table: Table,
  seat: number,
  strength?: Strength,
  ...codes: string[]
) {
  const decision = required(table.decision(seat), "decision");
  return required(
    computer.choose(table.view(seat), decision, mind(seat, strength, ...codes)),
    "move",
  );
}

function unprompted(table: Table, seat: number) {
  const view = table.view(seat);
  return decisionsOf(view)
    .filter(({ urgency }) => urgency !== "awaited")
    .flatMap((decision) => computer.choose(view, decision, mind(seat)) ?? []);
}

const marketBoughtAt = (move: Move) =>
  move.type === "buy" ? categoryOf(move.asset) : null;

const aboutToWin = () =>
  position({ players: [{ hand: "3 Bombs, 3 Locks", assets: ALL_BUT_POWER }] });
const rivalAboutToWin = () =>
  position({
    level: 4,
    turn: { number: 1, seat: 1, drawn: true, accusers: [] },
    players: [{ assets: ALL_BUT_POWER }, { hand: "Audit" }],
  });

describe("normal", () => {
  test("draws when it may", () => {
    expect(choice(position(), 0)).toEqual({ type: "draw" });
  });

  test("buys what it needs when the odds are good", () => {
    expect(marketBoughtAt(choice(aboutToWin(), 0))).toBe(POWER);
  });

  test("prepares instead when they are bad", () => {
    const table = position({
      players: [{ hand: "1 Lightning, 1 Bomb", assets: ALL_BUT_POWER }],
      markets: { Power: "3 Locks, 2 Locks, 1 Lock, 1 Dish" },
    });
    expect(choice(table, 0)).toMatchObject({ market: POWER });
  });

  test("Audits a rival who is about to win", () => {
    expect(choice(rivalAboutToWin(), 1).type).toBe("audit");
  });

  test("does not buy into a Revolution that it can see", () => {
    const table = position({
      level: 2,
      rebels: 9,
      panicked: true,
      players: [{ hand: "3 Bombs, 3 Locks", assets: ALL_BUT_POWER }],
      markets: { Power: "Floods, 1 Lock" },
    });
    table.make(0, choice(table, 0));
    expect(table.state.rebels).toBe(9);
    expect(table.market("Power").faceUp).not.toBe(cardNamed("Floods"));
  });

  test("as the Celebrity, never stops fearing a Revolution of its own making", () => {
    const buysPower = (role: "lobbyist" | "celebrity") => {
      const table = position({
        level: 4,
        round: 12,
        rebels: 9,
        panicked: true,
        players: [{ hand: "3 Bombs, 3 Locks", assets: ALL_BUT_POWER, role }],
        markets: { Power: "Floods, 1 Lock" },
      });
      return marketBoughtAt(choice(table, 0)) === POWER;
    };
    expect([buysPower("lobbyist"), buysPower("celebrity")]).toEqual([
      true,
      false,
    ]);
  });

  test.each([POWER, TOYS])(
    "buys first in Market %i if that has too few for all who need it",
    (short) => {
      const table = position({ players: [{ hand: "3 Bombs, 3 Locks" }] });
      const markets = table.state.markets.map((market, category) => ({
        ...market,
        assets: BOX.markets
          .flatMap(({ assets }) => assets)
          .filter((asset) => categoryOf(asset) === category)
          .slice(0, category === short ? 2 : undefined),
      }));
      table.state = { ...table.state, markets };
      expect(marketBoughtAt(choice(table, 0))).toBe(short);
    },
  );

  test("represses the Rebels at the brink, unless it is the Celebrity", () => {
    const policy = (role: "banker" | "celebrity") =>
      choice(atPolicy({ rebels: 9, players: [{ role }] }), 0);
    expect(policy("banker")).toMatchObject({ policy: "repress" });
    expect(policy("celebrity")).not.toMatchObject({ policy: "repress" });
  });

  test("sends the Bagman with an envelope that may well lose", () => {
    const table = atBribe({
      players: [
        { envelope: "1 Lock, 1 Dish" },
        { envelope: "3 Bombs", role: "bagman" },
      ],
    });
    expect(choice(table, 1)).toEqual({ type: "stake", stake: "raiseWithRole" });
  });

  test("proposes twice in Panic!, however often it is refused", () => {
    const table = inPanic({
      players: [{}, { assets: "Tame Senator, Think Tank, Social Network" }],
    });
    for (let asked = 0; asked < 4; asked++) {
      const [move = null] = table.decision(0)
        ? [choice(table, 0)]
        : unprompted(table, 0);
      if (move) table.make(0, move);
      const number = table.last("proposed")?.number ?? 0;
      if (move?.type === "propose")
        table.make(1, { type: "answerProposal", number, accept: false });
    }
    expect(table.state.phase).toMatchObject({ proposers: [0, 0] });
  });

  test("agrees to level 2, but never proposes it, holds for talks, palms or accuses", () => {
    const players = [{ assets: "Jet Fleet" }, { assets: "Think Tank" }];
    for (const level of [1, 4]) {
      const table = position({ level, cheating: true, players });
      expect([0, 1].flatMap((seat) => unprompted(table, seat))).toEqual([]);
    }
    const table = position().make(0, { type: "proposeLevel" });
    expect(unprompted(table, 1)).toEqual([
      { type: "answerLevel", agree: true },
    ]);
  });

  test("ends the talks that a person left it holding", () => {
    const table = atBribe({ hold: { by: 1, ended: false } });
    expect(choice(table, 1)).toEqual({ type: "endTalks" });
  });
});

describe("hard", () => {
  test("counts the cards, and sees that those hidden must be of its own suit", () => {
    const table = position({
      players: [{ hand: "1 Bomb, 1 Dish", assets: ALL_BUT_POWER }],
      markets: {
        Power: "3 Locks, 3 Lightning, 3 Lightning, 2 Lightning",
        Toys: "1 Lock",
        Influence: "1 Lock",
        Legacy: "1 Lock",
        Vanity: "1 Lock",
      },
      top: "2 Lightning, 2 Lightning",
      deck: 2,
    });
    expect(marketBoughtAt(choice(table, 0))).not.toBe(POWER);
    expect(marketBoughtAt(choice(table, 0, "hard"))).toBe(POWER);
  });
});

describe.each(STRENGTHS)("%s keeps its word", (strength) => {
  test("to stay out of a Market, even at the cost of the game", () => {
    const table = aboutToWin();
    table.make(0, choice(table, 0, strength, `stayOut:${POWER}`));
    expect(table.market("Power")).toEqual(aboutToWin().market("Power"));
  });

  test("not to Audit", () => {
    expect(choice(rivalAboutToWin(), 1, strength, "spare").type).not.toBe(
      "audit",
    );
  });

  test.each([
    ["raise", "raise"],
    ["noRaise", "keep"],
  ])("about its envelope: %s", (code, stake) => {
    for (const envelope of ["1 Bomb", "3 Bombs, 3 Locks"]) {
      const table = atBribe({
        players: [{ envelope: "2 Locks, 2 Dishes" }, { envelope }],
      });
      expect(choice(table, 1, strength, code)).toEqual({
        type: "stake",
        stake,
      });
    }
  });

  test("by filling an envelope that it has promised to raise", () => {
    const table = position({ level: 4, players: [{ hand: "3 Bombs" }] }).idle();
    expect(choice(table, 0, strength, "raise")).toMatchObject({
      put: [cardNamed("3 Bombs")],
    });
  });

  test("to set a policy, even one that it has no idea for", () => {
    expect(choice(atPolicy({}), 0, strength, "policy:audit")).toMatchObject({
      policy: "audit",
    });
  });

  test("to give an Asset in Panic!, even as the Celebrity", () => {
    const assets = ["Jet Fleet", "Tame Senator", "Family Dynasty"].map(
      assetNamed,
    );
    const table = inPanic({ players: [{}, { role: "celebrity" }] }).make(0, {
      type: "propose",
      assets,
    });
    expect(choice(table, 1)).toMatchObject({ accept: false });
    expect(choice(table, 1, strength, `give:${assets[1]}`)).toMatchObject({
      accept: true,
    });
  });

  test("by proposing the Asset that it promised, though never a third time", () => {
    const table = inPanic({ players: [{ role: "celebrity" }] });
    const promise = `give:${assetNamed("Jet Fleet")}`;
    const moves = [1, 2, 3].map(() => {
      const move = choice(table, 0, strength, promise);
      table.make(0, move);
      return move.type;
    });
    expect(moves).toEqual(["propose", "propose", "done"]);
  });

  test("as far as it can, and still moves when it cannot", () => {
    const table = position({
      players: [{ hand: "1 Bomb, 1 Dish" }],
      stock: { Influence: 0, Legacy: 0, Power: 0, Vanity: 0 },
    });
    expect(
      table.refuses(0, choice(table, 0, strength, `stayOut:${TOYS}`)),
    ).toBe(false);
  });
});

describe("a computer with a seat of its own", () => {
  const temper = { cheats: true, radical: false };
  const moves = (table: Table, seat: number, more: object) => {
    const view = table.view(seat);
    return decisionsOf(view).flatMap(
      (decision) =>
        computer.choose(view, decision, { ...mind(seat), ...more })?.type ?? [],
    );
  };

  test("breaks its word when the prize is worth more than the price", () => {
    const at = (price: number) =>
      moves(rivalAboutToWin(), 1, {
        temper,
        promises: [{ by: 1, to: 0, code: "spare", price }],
      });
    expect([at(0.2).includes("audit"), at(50).includes("audit")]).toEqual([
      true,
      false,
    ]);
  });

  test("accuses after two fidgets and not one, and never for somebody whose seat it minds", () => {
    const after = (fidgets: number[], more: object) =>
      moves(position({ cheating: true, fidgets }), 1, more);
    expect(after([0, 0], { temper })).toEqual(["accuse"]);
    expect(after([0], { temper })).toEqual([]);
    expect(after([0, 0], {})).toEqual([]);
  });

  test("palms late in a Round with a poor hand, if it is one that cheats", () => {
    const table = position({
      cheating: true,
      deck: 6,
      turn: { number: 1, seat: 0, drawn: true, accusers: [] },
      players: [{ hand: "1 Bomb, 1 Lock" }],
    });
    expect(moves(table, 0, { temper })).toContain("palm");
    expect(
      moves(table, 0, { temper: { ...temper, cheats: false } }),
    ).not.toContain("palm");
  });
});
