import { ok } from "../../engine/result.ts";
import { smallPrint } from "../../engine/text.ts";
import {
  cancelQueuedMove,
  queueMove,
  queueSteps,
} from "../../tables/actions/queued-move.ts";
import type { Context } from "../context.ts";
import { type Args, customId } from "../custom-id.ts";
import { control, controlWithModal, type Feature } from "../feature.ts";
import { AMOUNT_MODAL, cursorAfter, isConfirmed } from "../panel/cursor.ts";
import { openPanel } from "../panel/open-panel.ts";
import { stepControls } from "../panel/step-controls.ts";
import { button, type Reply } from "../screen.ts";

const TERMS =
  "It is played when your turn comes, unless things have changed. Only you know of it.";

async function queueStep(
  context: Context,
  args: Args<"queue">,
  values: readonly string[],
): Promise<Reply> {
  const [tableId, subject, , , packed] = args;
  const picks = await context.drafts.unpack(packed);
  return openPanel(context, tableId, (change, seat) => {
    if (!picks.ok) return picks;
    const steps = queueSteps(change, seat);
    if (!steps.ok) return steps;
    const cursor = cursorAfter(steps.value, args, picks.value, values);
    if (!cursor.ok) return cursor;
    if (isConfirmed(cursor.value)) {
      const queued = queueMove(change, seat, cursor.value.picks);
      return queued.ok ? ok({ notice: smallPrint(TERMS) }) : queued;
    }
    const { lines, rows, navigation } = stepControls(context, cursor.value, [
      "queue",
      tableId,
      subject,
    ]);
    const cancel = button("Cancel", customId("play", tableId));
    return ok({
      instead: {
        lines: ["**Queue your next move**", ...lines],
        rows: [...rows, [...navigation, cancel]],
      },
    });
  });
}

/** Choosing the next turn while waiting for it. */
export const queuedMove: Feature = [
  controlWithModal("queue", queueStep, AMOUNT_MODAL),
  control("unqueue", (context, [tableId]) =>
    openPanel(context, tableId, (change, seat) => {
      cancelQueuedMove(change, seat);
      return ok({ notice: "Nothing is queued now." });
    }),
  ),
];
