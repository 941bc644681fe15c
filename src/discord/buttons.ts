import type { Seat } from "../engine/seat.ts";
import { nextDealId } from "../tables/deals/offers.ts";
import type { Table } from "../tables/table.ts";
import { customId } from "./custom-id.ts";
import { type Button, button } from "./render/components.ts";

// Buttons that appear on more than one kind of message.

export function playButton(tableId: string): Button {
  return button("Play", customId("play", tableId), "primary");
}

export function joinButton(tableId: string): Button {
  return button("Join", customId("join", tableId), "primary");
}

export function offerButton(table: Table, seat: Seat): Button {
  return button(
    "Make an offer",
    customId("pledge", table.id, nextDealId(table, seat), "see", 0, ""),
  );
}

export function dealButtons(
  tableId: string,
  dealId: string,
  suffix: string = "",
): Button[] {
  return [
    button(
      `Accept${suffix}`,
      customId("deal", tableId, dealId, "accept"),
      "success",
    ),
    button(`Decline${suffix}`, customId("deal", tableId, dealId, "decline")),
    button(`Counter${suffix}`, customId("deal", tableId, dealId, "counter")),
  ];
}
