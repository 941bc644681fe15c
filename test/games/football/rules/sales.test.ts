import { describe, expect, test } from "vitest";
import { a, bundle, landOn, m, position, team } from "../position.ts";

const [five, six, ten] = [
  a("defender", 5),
  a("defender", 6),
  a("defender", 10),
];
const sell = (card: number) => ({ type: "sell", card }) as const;

describe("selling to the bank", () => {
  test("before rolling, a loose card sells for half its face value and goes to the Bin", () => {
    const match = position({ owners: [{ loose: [five] }] }).move(sell(five));
    expect([
      match.cash[0],
      match.state.bin,
      match.owner().loose,
      match.phase,
    ]).toEqual([152.5, [five], [], "roll"]);
  });

  test("nobody sells out of turn, or after a double onto Free Transfer", () => {
    expect(
      position({ owners: [{}, { loose: [five] }] }).refusal(1, sell(five)),
    ).toMatch("not your turn");
    expect(
      position({ owners: [{ loose: [five], square: 16 }] })
        .roll(2, 2)
        .refusal(0, sell(five)),
    ).toMatch("only before you roll");
  });

  test("the mover may sell while short of the price of what is on offer, and no longer", () => {
    const match = landOn("Buy Club", {
      owners: [{ cash: m(7), loose: [five, six] }],
    }).move(sell(six));
    expect([match.cash[0], match.phase]).toEqual([10, "buy"]);
    expect(match.refusal(0, sell(five))).toMatch("short of");
  });

  test("the mover may sell while short of the price of a rival's player", () => {
    const match = landOn("Sign From Any Rival", {
      owners: [{ cash: m(7), loose: [five, six] }, { loose: [ten] }],
    }).move(sell(six));
    expect(match.refusal(0, sell(five))).toMatch("short of");
    expect(match.move({ type: "poach", card: ten }).cash[0]).toBe(0);
  });
});

describe("a fine that cannot be paid", () => {
  const short = landOn("Match Postponed", {
    owners: [{ cash: m(1), loose: [five, six, ten] }],
  });

  test("the mover must sell until they can pay", () => {
    expect(short.move(sell(five)).phase).toBe("fine");
    const paid = short.move(sell(five)).move(sell(six));
    expect([paid.cash[0], paid.owner().loose, paid.state.mover]).toEqual([
      1.5,
      [ten],
      1,
    ]);
  });

  test("a deal can raise the money", () => {
    const paid = short.offer(0, 1, bundle(0, five), bundle(9)).accept(1);
    expect([paid.cash[0], paid.state.mover]).toEqual([5, 1]);
  });

  test("with nothing loose left they pay what they have, keep their teams and stay in the game", () => {
    const match = landOn("Match Postponed", {
      seats: 2,
      owners: [{ cash: m(1), loose: [five], teams: [team()] }],
    }).move(sell(five));
    expect([
      match.cash[0],
      match.owner().teams.length,
      match.state.ledger.fines,
    ]).toEqual([0, 1, m(3.5)]);
    expect(match.roll(3, 5).state.mover).toBe(0);
  });
});
