import type { Picture } from "../../engine/picture.ts";
import type { Seat, Viewer } from "../../engine/seat.ts";
import {
  countOf,
  listOf,
  nameOf,
  type Text,
  timeOf,
} from "../../engine/text.ts";
import type { Section, Sheet, TableCaption } from "../../engine/wording.ts";
import { deadlineOf } from "../../tables/clocks/waits.ts";
import type { Deal } from "../../tables/deals/deal.ts";
import {
  dealsKnownTo,
  describeDeal,
  isPending,
} from "../../tables/deals/wording.ts";
import { pauseReason } from "../../tables/life/pausing.ts";
import {
  awaitedSeats,
  type Hosted,
  playerIn,
  viewOf,
} from "../../tables/seating.ts";
import type { Table } from "../../tables/table.ts";
import { lobbySheet } from "./lobby-message.ts";

const MOST_PLEDGES_SHOWN = 6;

/** How the seat's clock stands, to follow their name. */
export function clockWords(table: Table, seat: Seat): Text {
  const player = playerIn(table, seat);
  if (player.away) return ` · away, back ${timeOf(player.away.until)}`;
  if (table.turnMs === null || table.paused) return "";
  const deadline = deadlineOf(table, player);
  if (deadline !== null) return ` · time runs out ${timeOf(deadline)}`;
  return player.wait?.calledBy === null
    ? " · in quiet hours, so the clock waits"
    : "";
}

function pendingDeals(table: Table): Deal[] {
  return dealsKnownTo(table, null).filter(isPending);
}

/** Why the table is stopped, and for whom the computer is playing. */
function stateLines(table: Table): Text[] {
  const minded = table.players.flatMap(({ userId, computer }, seat) =>
    userId !== null && computer !== null ? `${nameOf(seat)}'s` : [],
  );
  return [
    ...(table.paused ? [`⏸️ ${pauseReason(table.paused)}`] : []),
    ...(minded.length > 0
      ? [
          `🤖 The computer is minding ${listOf(minded)} ${minded.length > 1 ? "seats" : "seat"}.`,
        ]
      : []),
  ];
}

function tableSections(hosted: Hosted): Section[] {
  const { table } = hosted;
  const pledges = pendingDeals(table).slice(-MOST_PLEDGES_SHOWN);
  const waiting = (table.paused ? [] : awaitedSeats(table)).map(
    (seat) => `**${nameOf(seat)}**${clockWords(table, seat)}`,
  );
  return [
    {
      title: "📜 Pledged",
      lines: pledges.map((deal) => describeDeal(hosted, deal)),
    },
    { title: "⏳ Waiting for", lines: [...waiting, ...stateLines(table)] },
  ];
}

/** Whether the game's own account of the position holds. It would be stale in one that was cut short. */
function hasPosition(hosted: Hosted): boolean {
  const { table, game } = hosted;
  if (!table.play) return false;
  return (
    table.status === "playing" ||
    game.rules.outcome(viewOf(hosted, null)) !== null
  );
}

/** The few words that go with the picture of a table that has left its lobby. */
export function tableCaption(hosted: Hosted): TableCaption {
  const { table, game } = hosted;
  const title = `Game over · ${game.name}`;
  if (!hasPosition(hosted))
    return {
      title,
      lines: [
        table.play ? "Ended early, with no winner." : "This one never began.",
      ],
    };
  const caption = game.wording.tableCaption(viewOf(hosted, null));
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
export function tableInWords(hosted: Hosted, viewer: Viewer): Sheet {
  const { table, game } = hosted;
  if (table.status === "lobby") return lobbySheet(hosted);
  if (!hasPosition(hosted)) return { ...tableCaption(hosted), sections: [] };
  const sheet = game.wording.table(viewOf(hosted, viewer));
  return table.status === "over"
    ? { ...sheet, title: tableCaption(hosted).title }
    : { ...sheet, sections: [...sheet.sections, ...tableSections(hosted)] };
}

export function tablePicture(hosted: Hosted): Picture | null {
  const { pictures } = hosted.game;
  return pictures && hasPosition(hosted)
    ? pictures.table(viewOf(hosted, null))
    : null;
}
