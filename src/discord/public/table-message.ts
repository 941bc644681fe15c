import { type APIEmbed, roleMention, userMention } from "discord.js";
import { listOf } from "../../engine/text.ts";
import {
  awaitedSeats,
  type Hosted,
  namesAt,
  playerIn,
  playOf,
  viewOf,
} from "../../tables/seating.ts";
import type { Parcel } from "../../tables/telling/outbox.ts";
import type { TablePost } from "../../tables/telling/posts.ts";
import { playButton } from "../buttons.ts";
import { customId } from "../custom-id.ts";
import { button, buttonRows, type Row } from "../render/components.ts";
import { embedOf } from "../render/embeds.ts";
import { markdown } from "../render/markdown.ts";
import type { Payload } from "../render/payload.ts";
import { lobbyRows } from "./lobby-message.ts";
import { clockWords, tableSheet } from "./table-sheet.ts";

function tableRows(hosted: Hosted): Row[] {
  const { table, game } = hosted;
  if (table.status === "lobby") return lobbyRows(hosted);
  if (table.status === "over") {
    return buttonRows([
      button("Rematch", customId("rematch", table.id), "primary"),
      button("The whole story", customId("log", table.id, 0)),
    ]);
  }
  const { position } = playOf(table);
  const { buttons = [] } = game.wording.tableCaption(viewOf(hosted, null));
  const quick = (table.paused ? [] : buttons).map(({ label, group }) =>
    button(label, customId("quick", table.id, position, group)),
  );
  const play = playButton(table.id);
  const rules = button("Rules", customId("rules", game.id, 0));
  return quick.length <= 3
    ? buttonRows([play, ...quick, rules])
    : [...buttonRows([play, rules]), ...buttonRows(quick)];
}

/** The embed and the buttons under it. */
export function tableFace(hosted: Hosted): {
  embed: APIEmbed;
  components: Row[];
} {
  const sheet = tableSheet(hosted);
  return {
    embed: embedOf(sheet, namesAt(hosted.table), hosted.game.colour),
    components: tableRows(hosted),
  };
}

/** The line under the story that mentions people, and which of those mentions ping. */
export function summons(
  parcel: Parcel,
  { invite }: TablePost,
): Required<Pick<Payload, "content" | "pings">> {
  const { table, calls, reminded, superseded } = parcel;
  if (invite) {
    const roles = invite.roleId === null ? [] : [invite.roleId];
    const mentions = [
      ...roles.map(roleMention),
      ...invite.userIds.map(userMention),
    ];
    return {
      content: mentions.join(" "),
      pings: { users: invite.userIds, roles },
    };
  }
  const userIds = (seats: readonly number[]): string[] =>
    seats.flatMap((seat) => playerIn(table, seat).userId ?? []);
  const seats = superseded ? calls : awaitedSeats(table);
  const pings = { users: userIds(calls) };
  if (seats[0] === undefined || table.paused) return { content: "", pings };
  const who = listOf(userIds(seats).map(userMention));
  const clock =
    seats.length === 1 ? markdown(clockWords(table, seats[0]), []) : "";
  return {
    content: `${reminded.length > 0 ? "⏰ Still waiting for" : "▶️ Over to"} ${who}${clock}`,
    pings,
  };
}
