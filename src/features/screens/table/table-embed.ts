import { clockWords } from "../../../discord/publishing/table-text.ts";
import type { Picture } from "../../../engine/picture.ts";
import type { Viewer } from "../../../engine/seat.ts";
import { countOf, listOf, nameOf, type Text } from "../../../engine/text.ts";
import type { Embed, Section, TableCaption } from "../../../engine/wording.ts";
import type { Deal } from "../../../tables/model/deal.ts";
import {
  dealsKnownTo,
  describeDeal,
  isPending,
} from "../../../tables/model/deal-words.ts";
import { pauseReason } from "../../../tables/model/pause.ts";
import {
  awaitedSeats,
  type LoadedTable,
  viewOf,
} from "../../../tables/model/seats.ts";
import type { Table } from "../../../tables/model/table.ts";
import { lobbyEmbed } from "./lobby-message.ts";

const MOST_DEALS_SHOWN = 6;

function pendingDeals(table: Table): Deal[] {
  return dealsKnownTo(table, null).filter(isPending);
}

/** Why the table is stopped, and for whom the computer is playing. */
function stateLines(table: Table): Text[] {
  const onAutopilot = table.players.flatMap(({ userId, computer }, seat) =>
    userId !== null && computer !== null ? `${nameOf(seat)}'s` : [],
  );
  return [
    ...(table.pause ? [`⏸️ ${pauseReason(table.pause)}`] : []),
    ...(onAutopilot.length > 0
      ? [
          `🤖 The computer is playing ${listOf(onAutopilot)} ${onAutopilot.length > 1 ? "seats" : "seat"}.`,
        ]
      : []),
  ];
}

function tableSections(loaded: LoadedTable): Section[] {
  const { table } = loaded;
  const pledges = pendingDeals(table).slice(-MOST_DEALS_SHOWN);
  const waiting = (table.pause ? [] : awaitedSeats(table)).map(
    (seat) => `**${nameOf(seat)}**${clockWords(table, seat)}`,
  );
  return [
    {
      title: "📜 Promised",
      lines: pledges.map((deal) => describeDeal(loaded, deal)),
    },
    { title: "⏳ Waiting for", lines: [...waiting, ...stateLines(table)] },
  ];
}

/** Whether the game's own account of the position holds. It would be stale in one that was cut short. */
function hasPosition(loaded: LoadedTable): boolean {
  const { table, game } = loaded;
  if (!table.play) return false;
  return (
    table.status === "playing" ||
    game.rules.outcome(viewOf(loaded, null)) !== null
  );
}

/** The few words that go with the picture of a table that has left its lobby. */
export function tableCaption(loaded: LoadedTable): TableCaption {
  const { table, game } = loaded;
  const title = `Game over · ${game.name}`;
  if (!hasPosition(loaded))
    return {
      title,
      lines: [
        table.play ? "Ended early, with no winner." : "This one never began.",
      ],
    };
  const caption = game.wording.tableCaption(viewOf(loaded, null));
  if (table.status === "over") return { title, lines: caption.lines };
  const { length: deals } = pendingDeals(table);
  const pledged =
    deals > 0 ? [`📜 ${countOf(deals, "deal")} in force: /deal list`] : [];
  return {
    ...caption,
    lines: [...caption.lines, ...pledged, ...stateLines(table)],
  };
}

/** The whole table as the viewer sees it, at any stage of its life. */
export function tableInWords(loaded: LoadedTable, viewer: Viewer): Embed {
  const { table, game } = loaded;
  if (table.status === "lobby") return lobbyEmbed(loaded);
  if (!hasPosition(loaded)) return { ...tableCaption(loaded), sections: [] };
  const embed = game.wording.table(viewOf(loaded, viewer));
  return table.status === "over"
    ? { ...embed, title: tableCaption(loaded).title }
    : { ...embed, sections: [...embed.sections, ...tableSections(loaded)] };
}

/** The table and then, for somebody who is playing, their own position, with no section twice. */
export function positionInWords(loaded: LoadedTable, viewer: Viewer): Embed[] {
  const table = tableInWords(loaded, viewer);
  if (viewer === null || loaded.table.status !== "playing") return [table];
  const hand = loaded.game.wording.hand(viewOf(loaded, viewer));
  const sections = hand.sections.filter(({ ofTable }) => !ofTable);
  return [table, { ...hand, sections }];
}

export function tablePicture(loaded: LoadedTable): Picture | null {
  const { pictures } = loaded.game;
  return pictures && hasPosition(loaded)
    ? pictures.table(viewOf(loaded, null))
    : null;
}
