import type { Reply } from "../../discord/render/screen.ts";
import { type Button, button } from "../../discord/render/screen.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import { undoIdFor } from "../../tables/actions/undo.ts";
import type { Table } from "../../tables/model/table.ts";
import { dealIds } from "../deals/ids.ts";
import { historyIds } from "../history/ids.ts";
import { lobbyIds } from "../lobby/ids.ts";
import { playIds } from "../play/ids.ts";
import { rulesIds } from "../rules/ids.ts";
import { seatIds } from "../seats/ids.ts";
import { tutorialIds } from "../tutorial/ids.ts";

// Buttons that appear on more than one kind of message.

export function playButton(tableId: string): Button {
  return button("Play", playIds.play(tableId), "primary");
}

export function joinButton(tableId: string): Button {
  return button("Join", lobbyIds.join(tableId), "primary");
}

export function startButton(tableId: string): Button {
  return button("Start", lobbyIds.start(tableId), "success");
}

export function rulesButton(tableId: string): Button {
  return button("Rules", rulesIds.tableRules(tableId));
}

export function storyButton(tableId: string): Button {
  return button("The whole story", historyIds.log(tableId, "start"));
}

export function replayButton(tableId: string): Button {
  return button("Replay", historyIds.replay(tableId, 0, "on"), "primary");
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
    button("Rematch", lobbyIds.rematch(id), "primary"),
    storyButton(id),
    ...(play
      ? [replayButton(id), button("Record", historyIds.record(id))]
      : []),
  ];
}

/** One if the seat's last move can be taken back, or else none. */
export function undoButtons(table: Table, seat: Seat): Button[] {
  const undoId = table.pause ? null : undoIdFor(table, seat);
  return undoId ? [button("Undo", playIds.undo(table.id, undoId))] : [];
}

export function offerButton(tableId: string, label: string = "Deal"): Button {
  return button(label, dealIds.offer(tableId));
}

export function dealButtons(tableId: string, dealId: string): Button[] {
  return [
    button("Accept", dealIds.deal(tableId, dealId, "accept"), "success"),
    button("Decline", dealIds.deal(tableId, dealId, "decline")),
    button("Counter", dealIds.deal(tableId, dealId, "counter")),
  ];
}

export function disputeButton(tableId: string, dealId: string): Button {
  return button("Dispute", dealIds.verdict(tableId, dealId, "disputed"));
}

/** In a button, stands for no game yet. */
export const ANY_GAME = "_";

export function tutorialButton(gameId: string = ANY_GAME): Button {
  return button(
    "Tutorial",
    tutorialIds.tutorial(gameId, "resume"),
    "primary",
    "🎓",
  );
}

/** For a deed that cannot be taken back. */
export function askFirst(text: Text, label: Text, id: string): Reply {
  return {
    text,
    rows: [[button(label, id, "danger"), button("Cancel", seatIds.cancel())]],
  };
}
