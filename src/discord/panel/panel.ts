import type { Seat } from "../../engine/seat.ts";
import type { Text } from "../../engine/text.ts";
import type { Sheet } from "../../engine/wording.ts";
import { isLive } from "../../tables/clocks/durations.ts";
import { type Hosted, namesAt, viewOf } from "../../tables/seating.ts";
import type { Call } from "../call.ts";
import type { Screen } from "../feature.ts";
import { buttonRows } from "../render/components.ts";
import { embedOf } from "../render/embeds.ts";
import { type FootContents, footOf } from "./foot.ts";

export interface PanelContents extends FootContents {
  /** One line above it all: what was just done, or why it was not. */
  readonly notice?: Text | undefined;
  readonly news?: Sheet | undefined;
}

/** A player's private view of the table, with only the choices that are legal now. */
export function panel(
  call: Call,
  hosted: Hosted,
  seat: Seat,
  contents: PanelContents = {},
): Screen {
  const { table, game } = hosted;
  const names = namesAt(table);
  const view = viewOf(hosted, seat);
  const part = footOf(call, hosted, seat, contents);
  const sheets = [contents.news, game.wording.hand(view), part.sheet].filter(
    (sheet) => sheet !== undefined,
  );
  return {
    text: contents.notice ?? "",
    embeds: sheets.map((sheet) => embedOf(sheet, names, game.colour)),
    components: [...part.rows, ...buttonRows(part.buttons)],
    illustration: {
      names,
      describe: () => game.pictures?.hand(view, undefined) ?? undefined,
    },
    ...(isLive(table.turnMs) && { panelOf: table.id }),
  };
}
