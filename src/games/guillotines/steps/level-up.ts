import { finished, type Step } from "../../../engine/steps.ts";
import type { Move } from "../moves.ts";
import { REVOLUTION_REBELS } from "../rules/crisis.ts";
import { lastChoice, oneOf } from "./choices.ts";

const LEVEL_TWO = `If all agree, Crises begin to gather Rebels. At ${REVOLUTION_REBELS}, everybody loses.`;

export function proposeLevelStep(): Step<Move> {
  return oneOf(LEVEL_TWO, [
    lastChoice<Move>(
      "propose",
      finished({ type: "proposeLevel" }, "Propose moving to level 2"),
    ),
  ]);
}

export function answerLevelStep(): Step<Move> {
  return oneOf(LEVEL_TWO, [
    lastChoice<Move>(
      "agree",
      finished({ type: "answerLevel", agree: true }, "Agree to level 2"),
      { tone: "primary" },
    ),
    lastChoice<Move>(
      "refuse",
      finished({ type: "answerLevel", agree: false }, "Stay at level 1"),
    ),
  ]);
}
