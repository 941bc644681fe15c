import { expect, test } from "vitest";
import { waitCounter } from "../../../tools/bench/waits.ts";

/** Each move is who made it and who was awaited: "b:bc". A capital has an order for the decision. */
function waitsIn(moves: string, orders: string[]) {
  const counter = waitCounter(orders);
  for (const move of moves.split(" ")) {
    const [mover = "", awaited = ""] = move.split(":");
    const decisionOf = (name: string) =>
      ({
        urgency: "awaited",
        key: "",
        title: "",
        decisionGroup: "",
        ...(name < "a" && { order: "bribe" }),
      }) as const;
    const places = [..."abc"].map((person) => ({
      view: null,
      decisions: [...awaited]
        .filter((name) => name.toLowerCase() === person)
        .map(decisionOf),
    }));
    counter.see({
      seat: "abc".indexOf(mover.toLowerCase()),
      decision: decisionOf(mover),
      places,
    });
  }
  return counter.endGame();
}

test.each([
  ["one person's moves in a row are one wait", "a:a a:a b:b", 2, 2],
  ["a simultaneous decision is one wait", "a:a A:ABC B:BC C:C b:b", 3, 2],
  ["coming back after somebody else is another", "a:a B:B a:a", 3, 1],
])("%s", (_, moves, without, withOrders) => {
  expect([waitsIn(moves, []), waitsIn(moves, ["bribe"])]).toEqual([
    without,
    withOrders,
  ]);
});
