import type { Reply } from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import { control, type Feature } from "../../discord/routing/feature.ts";
import { ok } from "../../engine/result.ts";
import { undo, undoIdFor } from "../../tables/actions/undo.ts";
import { openPanel } from "../screens/panel/open-panel.ts";

function takeBack(
  context: Context,
  tableId: string,
  undoId: string | null,
): Promise<Reply> {
  return openPanel(context, tableId, (change, seat) => {
    const undone = undo(change, seat, undoId ?? undoIdFor(change.table, seat));
    return undone.ok ? ok({ notice: "↩️ Undone." }) : undone;
  });
}

export const undoing: Feature = [
  {
    path: "game undo",
    description: "Take back your last move, if it showed nobody anything new",
    async run(context) {
      const here = await context.tableHere();
      return here.ok ? takeBack(context, here.value.table.id, null) : here;
    },
  },
  control("undo", (context, [tableId, undoId]) =>
    takeBack(context, tableId, undoId),
  ),
];
