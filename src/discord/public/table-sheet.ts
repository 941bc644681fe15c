import type { Seat } from "../../engine/seat.ts";
import { nameOf, type Text, timeOf } from "../../engine/text.ts";
import type { Section, Sheet } from "../../engine/wording.ts";
import { deadlineOf } from "../../tables/clocks/waits.ts";
import {
  dealsKnownTo,
  describeDeal,
  isPending,
} from "../../tables/deals/wording.ts";
import { pauseReason } from "../../tables/life/pausing.ts";
import {
  awaitedSeats,
  type Hosted,
  namesAt,
  playerIn,
  viewOf,
} from "../../tables/seating.ts";
import type { Table } from "../../tables/table.ts";
import type { Illustration } from "../render/illustration.ts";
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

function hostSections(hosted: Hosted): Section[] {
  const { table } = hosted;
  const pledges = dealsKnownTo(table, null)
    .filter(isPending)
    .slice(-MOST_PLEDGES_SHOWN);
  const minded = table.players.flatMap(({ userId, computer }, seat) =>
    userId !== null && computer !== null
      ? `🤖 The computer is minding ${nameOf(seat)}'s seat.`
      : [],
  );
  const waiting = table.paused
    ? [`⏸️ ${pauseReason(table.paused)}`]
    : awaitedSeats(table).map(
        (seat) => `**${nameOf(seat)}**${clockWords(table, seat)}`,
      );
  return [
    {
      title: "📜 Pledged",
      lines: pledges.map((deal) => describeDeal(hosted, deal)),
    },
    { title: "⏳ Waiting for", lines: [...waiting, ...minded] },
  ];
}

/** The table as a spectator sees it, at any stage of its life. */
export function tableSheet(hosted: Hosted): Sheet {
  const { table, game } = hosted;
  if (table.status === "lobby") return lobbySheet(hosted);
  const over = `Game over · ${game.name}`;
  if (!table.play)
    return { title: over, lines: ["This one never began."], sections: [] };
  const view = viewOf(hosted, null);
  const sheet = game.wording.table(view);
  if (table.status === "playing")
    return { ...sheet, sections: [...sheet.sections, ...hostSections(hosted)] };
  const lines = game.rules.outcome(view)
    ? sheet.lines
    : ["Ended early, with no winner."];
  return { title: over, lines, sections: sheet.sections };
}

export function tableIllustration(hosted: Hosted): Illustration {
  const { table, game } = hosted;
  return {
    names: namesAt(table),
    describe: () =>
      table.play ? game.pictures?.table(viewOf(hosted, null)) : undefined,
  };
}
