import { ok, type Result } from "../../engine/result.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Change } from "../../tables/change.ts";
import { warningsFor } from "../../tables/deals/judgement.ts";
import { answer } from "../../tables/play/moves.ts";
import type { Question } from "../../tables/play/questions.ts";
import type { Call } from "../call.ts";
import { customId } from "../custom-id.ts";
import { button } from "../render/components.ts";
import { isSettled, type Place } from "./gestures.ts";
import type { PanelContents } from "./panel.ts";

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
  if (!made.ok) return made;
  const { label, always } = made.value;
  const form =
    question.decision.urgency === "awaited"
      ? question.decision.order
      : undefined;
  const extraButtons =
    form && always
      ? [
          button(
            "Always do this",
            customId(
              "order",
              change.table.id,
              form,
              "ok",
              0,
              call.drafts.pack(always),
            ),
            "plain",
            "📌",
          ),
        ]
      : [];
  return ok({ notice: `✅ ${label}`, extraButtons });
}
