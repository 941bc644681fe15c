import { type Button, button } from "../../../discord/render/screen.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Text } from "../../../engine/text.ts";
import { unsetRoutineForms } from "../../../tables/actions/orders.ts";
import { isSlow } from "../../../tables/model/durations.ts";
import { type LoadedTable, playerIn } from "../../../tables/model/seats.ts";
import { orderIds } from "../../orders/ids.ts";

export function routineOffer(loaded: LoadedTable, seat: Seat): Text {
  const titles = unsetRoutineForms(loaded, seat).map(({ title }) => title);
  return `📌 **Keep it moving** gives the usual answer to routine questions for you (${titles.join("; ")}).`;
}

export function routineButton(tableId: string): Button {
  return button("Keep it moving", orderIds.routine(tableId), "success");
}

/** The offer is made once at each slow table, and stands until its player taps the panel that shows it. */
export function isRoutineOfferDue(loaded: LoadedTable, seat: Seat): boolean {
  const { table } = loaded;
  return (
    table.status === "playing" &&
    isSlow(table.turnMs) &&
    !playerIn(table, seat).routineOffered &&
    unsetRoutineForms(loaded, seat).length > 0
  );
}
