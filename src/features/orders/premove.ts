import { button, type Reply } from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import type { StepArgs } from "../../discord/routing/custom-id.ts";
import {
  control,
  controlWithModal,
  type Feature,
} from "../../discord/routing/feature.ts";
import { ok } from "../../engine/result.ts";
import { smallPrint } from "../../engine/text.ts";
import {
  cancelPremove,
  premoveSteps,
  setPremove,
} from "../../tables/actions/premove.ts";
import { playIds } from "../play/ids.ts";
import {
  AMOUNT_MODAL,
  cursorAfter,
  isConfirmed,
} from "../screens/panel/cursor.ts";
import { openPanel } from "../screens/panel/open-panel.ts";
import { stepControls } from "../screens/panel/step-controls.ts";
import { orderIds } from "./ids.ts";

const TERMS =
  "It is played when your turn comes, unless what it rests on has changed. Only you know of it.";

async function premoveStep(
  context: Context,
  args: StepArgs,
  values: readonly string[],
): Promise<Reply> {
  const [tableId, subject, , , packed] = args;
  const picks = await context.reply.picks.unpack(packed);
  return openPanel(context, tableId, (change, seat) => {
    if (!picks.ok) return picks;
    const steps = premoveSteps(change, seat);
    if (!steps.ok) return steps;
    const cursor = cursorAfter(steps.value, args, picks.value, values);
    if (!cursor.ok) return cursor;
    if (isConfirmed(cursor.value)) {
      const queued = setPremove(change, seat, cursor.value.picks);
      return queued.ok ? ok({ notice: smallPrint(TERMS) }) : queued;
    }
    const { lines, rows, navigation } = stepControls(context, cursor.value, [
      orderIds.queue,
      tableId,
      subject,
    ]);
    const cancel = button("Cancel", playIds.play(tableId));
    return ok({
      instead: {
        lines: ["**Queue your next move**", ...lines],
        rows: [...rows, [...navigation, cancel]],
      },
    });
  });
}

/** Choosing the next turn while waiting for it. */
export const premoving: Feature = [
  controlWithModal(orderIds.queue, premoveStep, AMOUNT_MODAL),
  control(orderIds.unqueue, (context, [tableId]) =>
    openPanel(context, tableId, (change, seat) => {
      cancelPremove(change, seat);
      return ok({ notice: "Nothing is queued now." });
    }),
  ),
];
