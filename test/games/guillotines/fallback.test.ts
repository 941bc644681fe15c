import { describe, expect, test } from "vitest";
import { fallback } from "../../../src/games/guillotines/fallback.ts";
import { atBribe, atPolicy, cardNamed, inPanic, position } from "./position.ts";

type Table = ReturnType<typeof position>;

function timeOut(table: Table, seat: number) {
  while (table.state.phase.kind === "panic" && table.decision(seat))
    table.make(seat, fallback(table.view(seat)));
  return table;
}

describe("a turn that runs out of time", () => {
  const swapAmong = (Toys: string, Influence: string, Legacy: string) =>
    fallback(
      position({
        level: 2,
        stock: { Power: 0, Vanity: 0 },
        markets: { Toys, Influence, Legacy },
      }).view(0),
    );
  test.each([
    ["identical cards before equal ones", "1 Bomb", "1 Lock", "1 Lock"],
    ["equal cards before unequal ones", "3 Bombs", "1 Dish", "1 Lock"],
    ["unequal cards before a Crisis", "Floods", "3 Bombs", "1 Lock"],
  ])("swaps %s", (_, ...faceUp) => {
    expect(swapAmong(...faceUp)).toEqual({ type: "swap", markets: [1, 2] });
  });
  test("plants a Crisis in the only Market only when there is nothing else to play or draw", () => {
    const stock = { Influence: 0, Legacy: 0, Power: 0, Vanity: 0 };
    expect(
      ["Floods, 3 Bombs", "Floods", "Floods, Pandemic"].map((hand) =>
        fallback(position({ level: 2, stock, players: [{ hand }] }).view(0)),
      ),
    ).toMatchObject([
      { type: "invest", card: cardNamed("3 Bombs") },
      { type: "draw" },
      { type: "invest", card: cardNamed("Floods") },
    ]);
  });
});

describe("running out of time in Panic!", () => {
  test("is walking away", () => {
    expect(fallback(inPanic().play(0, "Propose").view(1))).toEqual({
      type: "walkAway",
    });
  });
  test("leaves standing what the player proposed or accepted", () => {
    const table = inPanic().play(0, "Propose").play(1, "Accept");
    expect(timeOut(timeOut(table, 0), 1).awaited()).toEqual([2]);
    expect(table.play(2, "Accept").last("sacrificed")).toBeDefined();
  });
  test("agrees to nothing new", () => {
    const table = inPanic().play(0, "Propose").play(1, "Propose");
    expect(timeOut(table, 0).last("proposalAnswered")).toMatchObject({
      number: 2,
      accepted: false,
    });
  });
  test("is no walkout once somebody else has wrecked the talks", () => {
    expect(fallback(inPanic().play(1, "Walk").view(0))).toEqual({
      type: "done",
    });
  });
});

test("running out of time keeps an envelope, and sets Repress the Rebels", () => {
  expect([
    fallback(atBribe({ players: [{ envelope: "1 Bomb" }] }).view(0)),
    fallback(atPolicy({}).view(0)),
  ]).toMatchObject([{ stake: "keep" }, { policy: "repress" }]);
});
