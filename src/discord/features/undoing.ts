import { ok } from "../../engine/result.ts";
import { undo, undoIdFor } from "../../tables/play/undo.ts";
import type { Call } from "../call.ts";
import { control, type Feature, type Reply } from "../feature.ts";
import { visit } from "../panel/visit.ts";

function takeBack(
  call: Call,
  tableId: string,
  undoId: string | null,
): Promise<Reply> {
  return visit(call, tableId, (change, seat) => {
    const undone = undo(change, seat, undoId ?? undoIdFor(change.table, seat));
    return undone.ok ? ok({ notice: "↩️ Undone." }) : undone;
  });
}

export const undoing: Feature = {
  commands: [
    {
      path: "game undo",
      description: "Take back your last move, if it showed nobody anything new",
      async run(call) {
        const here = await call.tableHere();
        return here.ok ? takeBack(call, here.value.table.id, null) : here;
      },
    },
  ],
  controls: [
    control("undo", (call, [tableId, undoId]) =>
      takeBack(call, tableId, undoId),
    ),
  ],
};
