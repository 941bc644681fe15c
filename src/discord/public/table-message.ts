import { roleMention, userMention } from "discord.js";
import { listOf } from "../../engine/text.ts";
import {
  awaitedSeats,
  type Hosted,
  playerIn,
  playOf,
} from "../../tables/seating.ts";
import type { Parcel } from "../../tables/telling/outbox.ts";
import type { TablePost } from "../../tables/telling/posts.ts";
import { gameOverButtons, playButton, rulesButton } from "../buttons.ts";
import { customId } from "../custom-id.ts";
import type { Payload } from "../render/payload.ts";
import { BUTTONS_IN_ROW, button, type Row, type Upload } from "../screen.ts";
import { lobbyRows } from "./lobby-message.ts";
import { clockWords, tableCaption, tableInWords } from "./table-sheet.ts";

function tableRows(hosted: Hosted): Row[] {
  const { table, game } = hosted;
  if (table.status === "lobby") return lobbyRows(hosted);
  if (table.status === "over") return [gameOverButtons(table)];
  const { position } = playOf(table);
  const { buttons = [] } = tableCaption(hosted);
  const quick = (table.paused ? [] : buttons).map(({ label, group }) =>
    button(label, customId("quick", table.id, position, group)),
  );
  const play = playButton(table.id);
  const lookUps = [
    button("Details", customId("table", table.id)),
    rulesButton(game),
  ];
  const all = [play, ...quick, ...lookUps];
  return all.length <= BUTTONS_IN_ROW ? [all] : [quick, [play, ...lookUps]];
}

/** Ways to show the table, from the best to the plainest, in case Discord refuses one. */
export function tableLayouts(
  hosted: Hosted,
  picture: Upload | null,
): Payload[] {
  const rows = tableRows(hosted);
  const inWords = { sheets: [tableInWords(hosted, null)], rows, uploads: [] };
  if (picture === null) return [inWords, { rows }];
  const sheets = [{ ...tableCaption(hosted), image: picture.name }];
  return [{ sheets, rows, uploads: [picture] }, inWords, { rows }];
}

/** The line that mentions people, and which of those mentions ping. */
export function mentionLine(
  parcel: Parcel,
  { invite }: TablePost,
): Required<Pick<Payload, "text" | "pings">> {
  const { table, calls, reminded, superseded } = parcel;
  if (invite) {
    const roles = invite.roleId === null ? [] : [invite.roleId];
    const mentions = [
      ...roles.map(roleMention),
      ...invite.userIds.map(userMention),
    ];
    return {
      text: mentions.join(" "),
      pings: { users: invite.userIds, roles },
    };
  }
  const userIds = (seats: readonly number[]): string[] =>
    seats.flatMap((seat) => playerIn(table, seat).userId ?? []);
  const seats = superseded ? calls : awaitedSeats(table);
  const pings = { users: userIds(calls) };
  if (seats[0] === undefined || table.paused) return { text: "", pings };
  const who = listOf(userIds(seats).map(userMention));
  const clock = seats.length === 1 ? clockWords(table, seats[0]) : "";
  return {
    text: `${reminded.length > 0 ? "⏰ Still waiting for" : "▶️ Over to"} ${who}${clock}`,
    pings,
  };
}
