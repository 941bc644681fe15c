import { channelLink, userMention } from "discord.js";
import { askLines } from "../../../discord/publishing/table-text.ts";
import type { Payload } from "../../../discord/render/payload.ts";
import { type Button, button } from "../../../discord/render/screen.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Text } from "../../../engine/text.ts";
import { textOf } from "../../../tables/model/holders.ts";
import { tableName } from "../../../tables/model/name.ts";
import {
  addresseesOf,
  type Notice,
  type NoticeAbout,
} from "../../../tables/model/posts.ts";
import type { LoadedTable } from "../../../tables/model/seats.ts";
import type { OutgoingPost } from "../../../tables/runtime/outbox.ts";
import { inline } from "../../../tables/runtime/pick-packer.ts";
import { dealIds } from "../../deals/ids.ts";
import { paceIds } from "../../pace/ids.ts";
import { playIds } from "../../play/ids.ts";
import { seatIds } from "../../seats/ids.ts";
import {
  dealButtons,
  disputeButton,
  joinButton,
  playButton,
  startButton,
  storyButton,
} from "../buttons.ts";

function buttonsFor(tableId: string, about: NoticeAbout): Button[] {
  switch (about.kind) {
    case "turn":
      return [playButton(tableId)];
    case "lobby":
      return [joinButton(tableId)];
    case "start":
      return [startButton(tableId)];
    case "over":
      return [storyButton(tableId)];
    case "refused":
      return [];
    case "offer":
      return about.answers.map(({ pick, label }, index) =>
        button(
          label,
          playIds.move(tableId, about.id, "go", 0, inline([pick])),
          index === 0 ? "success" : "plain",
        ),
      );
    case "deal":
      return dealButtons(tableId, about.id);
    case "sealed":
      return [button("Read it", dealIds.deals(tableId), "primary")];
    case "judging":
      return [button("Judge it", dealIds.deals(tableId), "primary")];
    case "verdict":
      return [disputeButton(tableId, about.id)];
    case "motion":
      return [
        button("Yes", paceIds.vote(tableId, about.id, "yes"), "success"),
        button("No", paceIds.vote(tableId, about.id, "no"), "danger"),
      ];
    case "invitation":
      return [
        button(
          "Take the seat",
          seatIds.seat(tableId, about.id, "yes"),
          "success",
        ),
        button("No thanks", seatIds.seat(tableId, about.id, "no")),
      ];
  }
}

/** A phone's notification shows only the start of a message, so the mention and the ask come first. */
function opening(userIds: readonly string[], ask: Text): Text {
  return [...userIds.map(userMention), ask].join(" ").trim();
}

export function noticeInChannel(
  { table }: LoadedTable,
  notice: Notice,
): Payload {
  const users = addresseesOf(notice);
  return {
    text: `${opening(users, notice.ask)}\n${textOf(table, notice)}`,
    rows: [buttonsFor(table.id, notice.about)],
    pings: { users },
  };
}

function byDm(
  loaded: LoadedTable,
  lines: readonly Text[],
  about: NoticeAbout,
): Payload {
  const { table, game } = loaded;
  return {
    text: [
      ...lines,
      `${tableName(loaded)}, ${game.name}: ${channelLink(table.channelId, table.guildId)}`,
    ].join("\n"),
    rows: [buttonsFor(table.id, about)],
  };
}

export function noticeByDm(loaded: LoadedTable, notice: Notice): Payload {
  const { userId, ask, about } = notice;
  return byDm(
    loaded,
    [opening([userId], ask), textOf(loaded.table, notice)],
    about,
  );
}

export function pingByDm(
  outgoing: OutgoingPost,
  seat: Seat,
  news: readonly Text[],
): Payload {
  return byDm(outgoing, [...askLines(outgoing, [seat]), ...news], {
    kind: "turn",
  });
}
