import {
  type AwaitedDecision,
  awaitedAmong,
  type Decision,
} from "../../engine/decision.ts";
import { ok, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Step } from "../../engine/steps.ts";
import type { Text } from "../../engine/text.ts";
import { type LoadedTable, playerIn, viewOf } from "./seats.ts";

/** An open decision, under the id that buttons and suggestions name it by. */
export interface Question {
  readonly id: string;
  readonly decision: Decision;
  firstStep(): Step<unknown>;
}

export function decisionsOf(
  loaded: LoadedTable,
  seat: Seat,
): readonly Decision[] {
  if (loaded.table.status !== "playing") return [];
  return loaded.game.rules.decisions(viewOf(loaded, seat));
}

export function awaitedOf(
  loaded: LoadedTable,
  seat: Seat,
): AwaitedDecision | undefined {
  return awaitedAmong(decisionsOf(loaded, seat));
}

export function questionsFor(loaded: LoadedTable, seat: Seat): Question[] {
  if (loaded.table.status !== "playing") return [];
  const { rules } = loaded.game;
  const view = viewOf(loaded, seat);
  const { asked } = playerIn(loaded.table, seat);
  return rules.decisions(view).flatMap((decision) => {
    const id = asked.find(({ key }) => key === decision.key)?.id;
    if (id === undefined) return [];
    let first: Step<unknown> | undefined;
    return {
      id,
      decision,
      firstStep: () => {
        first ??= rules.steps(view, decision);
        return first;
      },
    };
  });
}

export function openQuestion(
  loaded: LoadedTable,
  seat: Seat,
  decisionId: string,
): Result<Question> {
  const question = questionsFor(loaded, seat).find(
    ({ id }) => id === decisionId,
  );
  return question
    ? ok(question)
    : refuse(
        "That has been answered already, or the game has moved on. Nothing more was changed.",
      );
}

/** What is wanted of an awaited seat, from public facts alone. */
export function askOf(loaded: LoadedTable, seat: Seat): Text {
  return loaded.game.wording.ask(viewOf(loaded, null), seat);
}
