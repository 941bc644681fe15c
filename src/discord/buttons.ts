import type { Game } from "../engine/game.ts";
import type { Seat } from "../engine/seat.ts";
import { nextDealId } from "../tables/deals/offers.ts";
import { undoIdFor } from "../tables/play/undo.ts";
import type { Table } from "../tables/table.ts";
import { customId } from "./custom-id.ts";
import { type Button, button } from "./screen.ts";

// Buttons that appear on more than one kind of message.

export function playButton(tableId: string): Button {
  return button("Play", customId("play", tableId), "primary");
}

export function joinButton(tableId: string): Button {
  return button("Join", customId("join", tableId), "primary");
}

export function rulesButton(game: Game): Button {
  return button("Rules", customId("rules", game.id, 0));
}

/** More pages back than any log has. */
const FIRST_PAGE = 999_999;

export function gameOverButtons({ id, play }: Table): Button[] {
  return [
    button("Rematch", customId("rematch", id), "primary"),
    button("The whole story", customId("log", id, FIRST_PAGE)),
    ...(play ? [button("Record", customId("record", id))] : []),
  ];
}

/** One if the seat's last move can be taken back, or else none. */
export function undoButtons(table: Table, seat: Seat): Button[] {
  const undoId = table.paused ? null : undoIdFor(table, seat);
  return undoId ? [button("Undo", customId("undo", table.id, undoId))] : [];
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
