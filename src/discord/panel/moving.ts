import type { Decision } from "../../engine/decision.ts";
import { ok, type Result, refuse } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import { type Finished, finish } from "../../engine/steps.ts";
import { smallPrint, type Text } from "../../engine/text.ts";
import type { Change } from "../../tables/change.ts";
import { warningsFor } from "../../tables/deals/judgement.ts";
import { answer, openQuestion } from "../../tables/play/moves.ts";
import { orderFormFor } from "../../tables/play/orders.ts";
import { type Question, questionsFor } from "../../tables/play/questions.ts";
import type { Hosted } from "../../tables/seating.ts";
import type { Call } from "../call.ts";
import { type Args, customId } from "../custom-id.ts";
import type { Reply } from "../feature.ts";
import { button } from "../render/components.ts";
import { atFirstStep } from "./foot.ts";
import { isSettled, type Place, placeAfter, placeAt } from "./gestures.ts";
import type { PanelContents } from "./panel.ts";
import { visit } from "./visit.ts";

/** Says what was done, and offers the standing order that would do the same next time. */
function receipt(
  call: Call,
  hosted: Hosted,
  { decision }: Question,
  { label, always }: Finished<unknown>,
): PanelContents {
  const notice = `✅ ${label}`;
  const form = orderFormFor(hosted, decision);
  if (!form || !always) return { notice };
  const order = finish(form.steps(), always);
  if (!order.ok) return { notice };
  const id = customId(
    "order",
    hosted.table.id,
    form.id,
    "ok",
    0,
    call.drafts.pack(always),
  );
  // The button may stand under the next question, so this says which decision it is about.
  const meaning = smallPrint(
    `📌 **Always do this** sets a standing order: ${order.value.label}`,
  );
  return {
    notice: `${notice}\n${meaning}`,
    extraButtons: [button("Always do this", id, "plain", "📌")],
  };
}

/** Makes the move at this place, unless it is unfinished, or wants confirming, or breaks a promise. */
export function arrive(
  call: Call,
  change: Change,
  seat: Seat,
  question: Question,
  place: Place<unknown>,
  forewarned: boolean = false,
): Result<PanelContents> {
  const { step, picks } = place;
  const warnings =
    step.kind === "finished" && !forewarned
      ? warningsFor(change, seat, step.result)
      : [];
  if (!isSettled(place) || warnings.length > 0)
    return ok({ focus: { question, place, warnings } });

  const made = answer(change, seat, question, picks);
  return made.ok ? ok(receipt(call, change, question, made.value)) : made;
}

/** A control in one of a move's steps. `chosen`: it came as a suggestion, with no warning shown. */
export async function takeStep(
  call: Call,
  args: Args<"move">,
  values: readonly string[],
  chosen: boolean = false,
): Promise<Reply> {
  const [tableId, decisionId, gesture, page, packed] = args;
  const picks = await call.drafts.unpack(packed);
  return visit(call, tableId, (change, seat) => {
    if (!picks.ok) return picks;
    const question = openQuestion(change, seat, decisionId);
    if (!question.ok) return question;
    const first = question.value.firstStep();
    const place = placeAfter(first, {
      gesture,
      page,
      picks: picks.value,
      values,
    });
    if (place.ok)
      return arrive(
        call,
        change,
        seat,
        question.value,
        place.value,
        gesture === "ok" && !chosen,
      );
    // A mistyped amount leaves them at the step, to try again.
    const same = placeAt(first, picks.value, "look");
    if (gesture !== "typed" || !same.ok) return place;
    return ok({
      notice: `🚫 ${place.reason}`,
      focus: { question: question.value, place: same.value },
    });
  });
}

/**
 * Opens the panel at some groups of moves. A single choice is taken without asking, though it
 * is made as a move only if `mayMove`.
 */
export function openAtGroups(
  call: Call,
  change: Change,
  seat: Seat,
  groups: readonly string[],
  {
    mayMove,
    unavailable,
  }: { mayMove: (decision: Decision) => boolean; unavailable: Text },
): Result<PanelContents> {
  const offering = questionsFor(change, seat).flatMap((question) => {
    const step = question.firstStep();
    if (step.kind !== "one") return [];
    const choices = step.choices.filter(
      ({ group }) => group && groups.includes(group.id),
    );
    return choices.length > 0 ? { question, step: { ...step, choices } } : [];
  });
  const first =
    offering.find(({ step }) =>
      step.choices.some(({ group }) => group?.id === groups[0]),
    ) ?? offering[0];
  if (!first) return refuse(unavailable);
  const { question, step } = first;
  const [only, ...others] = step.choices;
  if (only && others.length === 0 && only.group?.id === groups[0]) {
    const place = placeAt(
      step,
      [only.value],
      mayMove(question.decision) ? "choose" : "look",
    );
    return place.ok ? arrive(call, change, seat, question, place.value) : place;
  }
  return ok({
    focus: { question, place: { ...atFirstStep(question).place, step } },
  });
}
