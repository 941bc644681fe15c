import { ok } from "../../engine/result.ts";
import { smallPrint } from "../../engine/text.ts";
import {
  cancelQueuedMove,
  queueMove,
  queueSteps,
} from "../../tables/actions/queued-move.ts";
import type { Context } from "../context.ts";
import { type Args, customId } from "../custom-id.ts";
import { control, type Feature } from "../feature.ts";
import { amountModal, cursorAfter, isConfirmed } from "../panel/cursor.ts";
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
  const [tableId, subject, input, page, packed] = args;
  const picks = await context.drafts.unpack(packed);
  return openPanel(context, tableId, (change, seat) => {
    if (!picks.ok) return picks;
    const steps = queueSteps(change, seat);
    if (!steps.ok) return steps;
    const cursor = cursorAfter(steps.value, {
      input,
      page,
      picks: picks.value,
      values,
    });
    if (!cursor.ok) return cursor;
    if (isConfirmed(cursor.value)) {
      const queued = queueMove(change, seat, cursor.value.picks);
      return queued.ok ? ok({ notice: smallPrint(TERMS) }) : queued;
    }
    const { lines, rows, navigation } = stepControls(
      cursor.value,
      (next, number, to) =>
        customId(
          "queue",
          tableId,
          subject,
          next,
          number,
          context.drafts.pack(to),
        ),
    );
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
  control("queue", queueStep, (args) =>
    amountModal(args, (...next) => customId("queue", ...next)),
  ),
  control("unqueue", (context, [tableId]) =>
    openPanel(context, tableId, (change, seat) => {
      cancelQueuedMove(change, seat);
      return ok({ notice: "Nothing is queued now." });
    }),
  ),
];
