import type { PublicMessages } from "../../../discord/publishing/publisher.ts";
import type { Payload } from "../../../discord/render/payload.ts";
import { drawPublic } from "../../../discord/render/pictures.ts";
import {
  BUTTONS_IN_ROW,
  button,
  type Row,
  type Upload,
} from "../../../discord/render/screen.ts";
import {
  gameInPlay,
  type LoadedTable,
  namesAt,
} from "../../../tables/model/seats.ts";
import { playIds } from "../../play/ids.ts";
import { gameOverButtons, offerButton, playButton } from "../buttons.ts";
import { lobbyRows } from "./lobby-message.ts";
import { noticeByDm, noticeInChannel, pingByDm } from "./notice-message.ts";
import { withRecap } from "./recap-message.ts";
import { tableCaption, tableInWords, tablePicture } from "./table-embed.ts";

function tableRows(loaded: LoadedTable): Row[] {
  const { table } = loaded;
  if (table.status === "lobby") return lobbyRows(loaded);
  if (table.status === "over") return [gameOverButtons(table)];
  const { position } = gameInPlay(table);
  const { buttons = [] } = tableCaption(loaded);
  const quick = (table.pause ? [] : buttons).map(({ label, group }) =>
    button(label, playIds.quick(table.id, position, group)),
  );
  const play = playButton(table.id);
  const details = button("Details", playIds.table(table.id));
  const deal = offerButton(table.id);
  // There is no room for Rules on a phone. Details has it.
  return quick.length + 3 <= BUTTONS_IN_ROW
    ? [[play, ...quick, deal, details]]
    : [quick, [play, deal, details]];
}

export function tableLayouts(
  loaded: LoadedTable,
  picture: Upload | null,
): Payload[] {
  const rows = tableRows(loaded);
  const inWords = { embeds: [tableInWords(loaded, null)], rows, uploads: [] };
  if (picture === null) return [inWords, { rows }];
  const embeds = [{ ...tableCaption(loaded), image: picture.name }];
  return [{ embeds, rows, uploads: [picture] }, inWords, { rows }];
}

export const PUBLIC_MESSAGES: PublicMessages = {
  async table(outgoing, logger) {
    const { table } = outgoing;
    const picture = table.mayAttachFiles
      ? await drawPublic(() => tablePicture(outgoing), namesAt(table), logger)
      : null;
    return withRecap(outgoing, tableLayouts(outgoing, picture), logger);
  },
  noticeInChannel,
  noticeByDm,
  pingByDm,
};
