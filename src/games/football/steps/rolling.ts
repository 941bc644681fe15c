import { finished, oneOf, type Step } from "../../../engine/steps.ts";
import { squareAt } from "../content/box.ts";
import type { Move } from "../moves.ts";
import { ownerAt } from "../rules/holdings.ts";
import { additionsFor } from "../rules/teams.ts";
import type { View } from "../view.ts";
import { GROUPS, squareEffect } from "../wording/names.ts";
import { auctionChoice, sellChoice } from "./selling.ts";

export function rollSteps(view: View, auctioned: boolean): Step<Move> {
  const prompt =
    additionsFor(view, view.mover).length > 0
      ? "A club or stadium earns nothing until you add it to a team."
      : "Roll when you are ready.";
  return oneOf(prompt, [
    {
      value: "roll",
      label: "Roll",
      emoji: "🎲",
      tone: "primary",
      group: GROUPS.roll,
      next: () =>
        finished({ type: "roll" }, "Roll the dice", { always: ["roll"] }),
    },
    ...sellChoice(view),
    ...(auctioned ? [] : auctionChoice(view)),
  ]);
}

export function doubleSteps(view: View): Step<Move> {
  const square = squareAt(view.box, ownerAt(view, view.mover).square);
  return oneOf<Move>(`**${square.name}**: ${squareEffect(view.box, square)}`, [
    {
      value: "stay",
      label: "Stay",
      group: GROUPS.double,
      next: () =>
        finished({ type: "stay" }, `Stay on ${square.name}`, {
          always: ["stay"],
        }),
    },
    {
      value: "roll",
      label: "Roll on",
      emoji: "🎲",
      group: GROUPS.double,
      next: () =>
        finished({ type: "roll" }, `Roll on from ${square.name}`, {
          always: ["roll"],
        }),
    },
  ]);
}
