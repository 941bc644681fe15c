import { gameInPlay, type LoadedTable } from "../../tables/model/seats.ts";
import {
  gameOverButtons,
  offerButton,
  playButton,
  rulesButton,
} from "../buttons.ts";
import { customId } from "../custom-id.ts";
import { rowsHeight } from "../render/height.ts";
import type { Payload } from "../render/payload.ts";
import { BUTTONS_IN_ROW, button, type Row, type Upload } from "../screen.ts";
import { lobbyRows } from "./lobby-message.ts";
import { tableCaption, tableInWords } from "./table-sheet.ts";

function tableRows(loaded: LoadedTable): Row[] {
  const { table } = loaded;
  if (table.status === "lobby") return lobbyRows(loaded);
  if (table.status === "over") return [gameOverButtons(table)];
  const { position } = gameInPlay(table);
  const { buttons = [] } = tableCaption(loaded);
  const quick = (table.pause ? [] : buttons).map(({ label, group }) =>
    button(label, customId("quick", table.id, position, group)),
  );
  const play = playButton(table.id);
  const details = button("Details", customId("table", table.id));
  const deal = offerButton(table.id);
  const needed =
    quick.length + 3 <= BUTTONS_IN_ROW
      ? [[play, ...quick, deal, details]]
      : [quick, [play, deal, details]];
  const withRules = needed.with(-1, [
    ...(needed.at(-1) ?? []),
    rulesButton(table.id),
  ]);
  // Details has Rules too, so here it is never worth another line.
  return rowsHeight(withRules, []) > rowsHeight(needed, [])
    ? needed
    : withRules;
}

/** Ways to show the table, from the best to the plainest, in case Discord refuses one. */
export function tableLayouts(
  loaded: LoadedTable,
  picture: Upload | null,
): Payload[] {
  const rows = tableRows(loaded);
  const inWords = { sheets: [tableInWords(loaded, null)], rows, uploads: [] };
  if (picture === null) return [inWords, { rows }];
  const sheets = [{ ...tableCaption(loaded), image: picture.name }];
  return [{ sheets, rows, uploads: [picture] }, inWords, { rows }];
}
