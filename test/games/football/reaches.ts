import { checkAmount, type Step } from "../../../src/engine/steps.ts";
import type { Move } from "../../../src/games/football/moves.ts";

function numbersIn(value: unknown): number[] {
  if (typeof value === "number") return [value];
  return typeof value === "object" && value
    ? Object.values(value).flatMap(numbersIn)
    : [];
}

/** The same for moves that list the same things in another order. */
function spelling(move: Move): string {
  return JSON.stringify(move, (_, value) => {
    if (Array.isArray(value))
      return value.map((item) => JSON.stringify(item)).sort();
    return typeof value === "object" && value
      ? Object.fromEntries(Object.entries(value).sort())
      : value;
  });
}

/** Follows every choice, but of cards and amounts only those that the move names. */
function leadsTo(step: Step<Move>, move: Move): boolean {
  switch (step.kind) {
    case "finished":
      return (
        step.result.type === move.type &&
        spelling(step.result) === spelling(move)
      );
    case "one":
      return step.choices.some((choice) => leadsTo(choice.next(), move));
    case "amount":
      return numbersIn(move).some(
        (amount) =>
          checkAmount(step, amount).ok && leadsTo(step.next(amount), move),
      );
    case "several": {
      if (move.type !== "offer" && move.type !== "counter") return false;
      const named = [...move.give.cards, ...move.take.cards].map(String);
      const values = step.items
        .map(({ value }) => value)
        .filter((value) => named.includes(value));
      return values.length >= step.min && leadsTo(step.next(values), move);
    }
  }
}

/** The rules allow cash on both sides of a deal. The steps, which ask who pays, offer each half. */
function halvesOf(move: Move): Move[] {
  if (move.type !== "offer" && move.type !== "counter") return [move];
  const { give, take } = move;
  if (give.cash === 0 || take.cash === 0) return [move];
  return [
    { ...move, give: { ...give, cash: 0 } },
    { ...move, take: { ...take, cash: 0 } },
  ];
}

/** Whether a player could build this move, judged from the steps alone and never by `apply`. */
export function reaches(steps: readonly Step<Move>[], move: Move): boolean {
  return halvesOf(move).every((half) =>
    steps.some((step) => leadsTo(step, half)),
  );
}
