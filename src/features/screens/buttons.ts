import { type Button, button } from "../../discord/render/screen.ts";
import { customId } from "../../discord/routing/custom-id.ts";
import type { Seat } from "../../engine/seat.ts";
import { undoIdFor } from "../../tables/actions/undo.ts";
import type { Table } from "../../tables/model/table.ts";

// Buttons that appear on more than one kind of message.

export function playButton(tableId: string): Button {
  return button("Play", customId("play", tableId), "primary");
}

export function joinButton(tableId: string): Button {
  return button("Join", customId("join", tableId), "primary");
}

export function startButton(tableId: string): Button {
  return button("Start", customId("start", tableId), "success");
}

export function rulesButton(tableId: string): Button {
  return button("Rules", customId("tableRules", tableId));
}

/** In a `log` button, asks for the first page and not the latest. */
export const FIRST_PAGE = 999_999;

export function storyButton(tableId: string): Button {
  return button("The whole story", customId("log", tableId, FIRST_PAGE));
}

export function replayButton(tableId: string): Button {
  return button("Replay", customId("replay", tableId, 0, "on"), "primary");
}

/** Turns to the pages before and after this one, where there are any. */
export function pageButtons(
  page: number,
  pages: number,
  link: (page: number) => string,
): Button[] {
  return [
    ...(page > 0 ? [button("◀", link(page - 1))] : []),
    ...(page < pages - 1 ? [button("Read on ▶", link(page + 1))] : []),
  ];
}

export function gameOverButtons({ id, play }: Table): Button[] {
  return [
    button("Rematch", customId("rematch", id), "primary"),
    storyButton(id),
    ...(play
      ? [replayButton(id), button("Record", customId("record", id))]
      : []),
  ];
}

/** One if the seat's last move can be taken back, or else none. */
export function undoButtons(table: Table, seat: Seat): Button[] {
  const undoId = table.pause ? null : undoIdFor(table, seat);
  return undoId ? [button("Undo", customId("undo", table.id, undoId))] : [];
}

export function offerButton(tableId: string, label: string = "Deal"): Button {
  return button(label, customId("offer", tableId));
}

export function dealButtons(tableId: string, dealId: string): Button[] {
  return [
    button("Accept", customId("deal", tableId, dealId, "accept"), "success"),
    button("Decline", customId("deal", tableId, dealId, "decline")),
    button("Counter", customId("deal", tableId, dealId, "counter")),
  ];
}

export function disputeButton(tableId: string, dealId: string): Button {
  return button("Dispute", customId("verdict", tableId, dealId, "disputed"));
}

/** In a button, stands for no game yet. */
export const ANY_GAME = "_";

export function tutorialButton(gameId: string = ANY_GAME): Button {
  return button(
    "Tutorial",
    customId("tutorial", gameId, "resume"),
    "primary",
    "🎓",
  );
}
