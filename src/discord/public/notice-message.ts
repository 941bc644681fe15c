import { channelLink, userMention } from "discord.js";
import { nameOf, type Text } from "../../engine/text.ts";
import { inline } from "../../tables/drafts.ts";
import type { Hosted } from "../../tables/seating.ts";
import { addresseesOf, type NoticePost } from "../../tables/telling/posts.ts";
import { dealButtons, joinButton, playButton } from "../buttons.ts";
import { customId } from "../custom-id.ts";
import type { Payload } from "../render/payload.ts";
import { type Button, button } from "../screen.ts";
import { clockWords } from "./table-sheet.ts";

function buttonsFor(tableId: string, about: NoticePost["about"]): Button[] {
  switch (about.kind) {
    case "turn":
      return [playButton(tableId)];
    case "lobby":
      return [joinButton(tableId)];
    case "offer":
      return about.answers.map(({ pick, label }, index) =>
        button(
          label,
          customId("move", tableId, about.id, "go", 0, inline([pick])),
          index === 0 ? "success" : "plain",
        ),
      );
    case "deal":
      return dealButtons(tableId, about.id);
    case "motion":
      return [
        button("Yes", customId("vote", tableId, about.id, "yes"), "success"),
        button("No", customId("vote", tableId, about.id, "no"), "danger"),
      ];
    case "invitation":
      return [
        button(
          "Take the seat",
          customId("seat", tableId, about.id, "yes"),
          "success",
        ),
        button("No thanks", customId("seat", tableId, about.id, "no")),
      ];
  }
}

export function noticeInChannel(
  { table }: Hosted,
  notice: NoticePost,
): Payload {
  const { text, about } = notice;
  const users = addresseesOf(notice);
  return {
    text: [...users.map(userMention), text].join(" "),
    rows: [buttonsFor(table.id, about)],
    pings: { users },
  };
}

export function noticeByDm(
  { table, game }: Hosted,
  text: Text,
  about: NoticePost["about"],
): Payload {
  return {
    text: `${text}\n${game.name}: ${channelLink(table.channelId, table.guildId)}`,
    rows: [buttonsFor(table.id, about)],
  };
}

export function pingByDm(
  hosted: Hosted,
  seat: number,
  again: boolean,
): Payload {
  const opening = again ? "⏰ Still waiting for you" : "▶️ Over to you";
  return noticeByDm(
    hosted,
    `${opening}, ${nameOf(seat)}${clockWords(hosted.table, seat)}`,
    { kind: "turn" },
  );
}
