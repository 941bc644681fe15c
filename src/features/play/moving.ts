import {
  button,
  type Receipt,
  type Reply,
} from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import type { StepArgs } from "../../discord/routing/custom-id.ts";
import { ok, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { type Finished, finish } from "../../engine/steps.ts";
import { nameOf } from "../../engine/text.ts";
import { answer } from "../../tables/actions/moves.ts";
import { orderFormFor } from "../../tables/actions/orders.ts";
import type { Change } from "../../tables/model/change.ts";
import { warningsFor } from "../../tables/model/deal-words.ts";
import {
  openQuestion,
  type Question,
  questionsFor,
} from "../../tables/model/questions.ts";
import type { LoadedTable } from "../../tables/model/seats.ts";
import { orderIds } from "../orders/ids.ts";
import {
  type Cursor,
  cursorAfter,
  cursorAt,
  isConfirmed,
} from "../screens/panel/cursor.ts";
import { openPanel } from "../screens/panel/open-panel.ts";
import type { PanelContents } from "../screens/panel/panel.ts";

/** Says what was done, and offers the standing order that would do the same next time. */
function receiptFor(
  context: Context,
  loaded: LoadedTable,
  { decision }: Question,
  { label, always }: Finished<unknown>,
): Receipt {
  const form = orderFormFor(loaded, decision);
  if (!form || !always) return { label };
  const order = finish(form.steps(), always);
  if (!order.ok) return { label };
  const picks = context.reply.picks.pack(always);
  const id = orderIds.order(loaded.table.id, form.id, "ok", 0, picks);
  // The button may stand under the next question, so it names the order that it sets.
  return {
    label,
    always: button(
      order.value.label.startsWith("Always ")
        ? order.value.label
        : `Always: ${order.value.label}`,
      id,
      "plain",
      "📌",
    ),
  };
}

/** Makes the move at the cursor, unless it is unfinished, or wants confirming, or breaks a promise. */
export function moveOrPreview(
  context: Context,
  change: Change,
  seat: Seat,
  question: Question,
  cursor: Cursor<unknown>,
  warned: boolean = false,
): Result<PanelContents> {
  const { step, picks } = cursor;
  const warnings =
    step.kind === "finished" && !warned
      ? warningsFor(change, seat, step.result)
      : [];
  if (!isConfirmed(cursor) || warnings.length > 0)
    return ok({ focus: { question, cursor, warnings } });

  const made = answer(change, seat, question, picks);
  return made.ok
    ? ok({ receipt: receiptFor(context, change, question, made.value) })
    : made;
}

/** An offer's buttons are public, so anybody may press them. The owner of any other id stays secret. */
function questionOf(
  loaded: LoadedTable,
  seat: Seat,
  id: string,
): Result<Question> {
  const question = openQuestion(loaded, seat, id);
  if (question.ok) return question;
  const owner = loaded.table.players.findIndex((_, other) =>
    questionsFor(loaded, other).some(
      (open) => open.id === id && open.decision.urgency === "offered",
    ),
  );
  return owner === -1
    ? question
    : refuse(`That was put to ${nameOf(owner)}, and only they can answer it.`);
}

/** A control in one of a move's steps. `suggested`: it came as a suggestion, with no warning shown. */
export async function takeStep(
  context: Context,
  args: StepArgs,
  values: readonly string[],
  suggested: boolean = false,
): Promise<Reply> {
  const [tableId, decisionId, input, , packed] = args;
  const picks = await context.reply.picks.unpack(packed);
  return openPanel(context, tableId, (change, seat) => {
    if (!picks.ok) return picks;
    const found = questionOf(change, seat, decisionId);
    if (!found.ok) return found;
    const question = found.value;
    const first = question.firstStep();
    const next = cursorAfter(first, args, picks.value, values);
    const warned = input === "ok" && !suggested;
    if (next.ok)
      return moveOrPreview(context, change, seat, question, next.value, warned);
    // A mistyped amount leaves them at the step, to try again.
    const same = cursorAt(first, picks.value, "look");
    if (input !== "typed" || !same.ok) return next;
    return ok({
      refusal: next.reason,
      focus: { question, cursor: same.value },
    });
  });
}
