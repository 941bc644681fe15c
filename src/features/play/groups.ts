import type { Context } from "../../discord/routing/context.ts";
import type { Decision } from "../../engine/decision.ts";
import { ok, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Choice, PickOne } from "../../engine/steps.ts";
import type { Text } from "../../engine/text.ts";
import type { Change } from "../../tables/model/change.ts";
import { type Question, questionsFor } from "../../tables/model/questions.ts";
import type { LoadedTable } from "../../tables/model/seats.ts";
import { cursorAt, cursorOn } from "../screens/panel/cursor.ts";
import type { PanelContents } from "../screens/panel/panel.ts";
import { moveOrPreview } from "./moving.ts";

/** The seat's questions that have moves in these groups, each cut down to those moves. */
export function questionsInGroups(
  loaded: LoadedTable,
  seat: Seat,
  groups: readonly string[],
): { question: Question; step: PickOne<unknown> }[] {
  return questionsFor(loaded, seat).flatMap((question) => {
    const step = question.firstStep();
    if (step.kind !== "one") return [];
    const choices = step.choices.filter(
      ({ group }) => group && groups.includes(group.id),
    );
    return choices.length > 0 ? { question, step: { ...step, choices } } : [];
  });
}

interface GroupOpening {
  /** The first is what was asked for. Any others are shown beside it. */
  readonly groups: readonly string[];
  /** Whether the only choice there is may be made as a move, rather than shown for confirmation. */
  mayMove(choice: Choice<unknown>, decision: Decision): boolean;
  unavailable(): Text;
}

/** Opens the panel at some groups of moves. A single choice is taken without asking. */
export function openAtGroups(
  context: Context,
  change: Change,
  seat: Seat,
  { groups, mayMove, unavailable }: GroupOpening,
): Result<PanelContents> {
  const offering = questionsInGroups(change, seat, groups);
  const first =
    offering.find(({ step }) =>
      step.choices.some(({ group }) => group?.id === groups[0]),
    ) ?? offering[0];
  if (!first) return refuse(unavailable());
  const { question, step } = first;
  const [only, ...others] = step.choices;
  if (!only || others.length > 0 || only.group?.id !== groups[0])
    return ok({ focus: { question, cursor: cursorOn(step, [], "look") } });

  // Against computers the next turn comes at once, so a repeat could play that turn too.
  const moves = mayMove(only, question.decision) && !context.reply.isRepeat;
  const cursor = cursorAt(step, [only.value], moves ? "choose" : "look");
  return cursor.ok
    ? moveOrPreview(context, change, seat, question, cursor.value)
    : cursor;
}
