import { channelLink } from "discord.js";
import { countOf, listOf, nameOf } from "../../engine/text.ts";
import { deadlineOf } from "../../tables/clocks/waits.ts";
import { offersTo } from "../../tables/deals/offers.ts";
import { votesOwed } from "../../tables/life/motions.ts";
import { decisionsOf } from "../../tables/play/questions.ts";
import {
  awaitedSeats,
  type Hosted,
  namesAt,
  playerIn,
  seatOf,
} from "../../tables/seating.ts";
import type { Table } from "../../tables/table.ts";
import type { Call } from "../call.ts";
import { customId } from "../custom-id.ts";
import { control, type Feature, type Reply } from "../feature.ts";
import { tablesOfCaller } from "../lost-channels.ts";
import { clockWords } from "../public/table-sheet.ts";
import { button, buttonRows, type Row } from "../render/components.ts";
import { markdown, paginate } from "../render/markdown.ts";

interface Listing {
  readonly table: Table;
  readonly line: string;
  /** Lower comes first. */
  readonly rank: number;
  readonly deadline: number;
}

function standing(table: Table, seat: number): string {
  if (table.status === "lobby") return "in the lobby";
  if (table.paused)
    return table.paused === "unreachable"
      ? "paused: I can't post there"
      : "paused";
  if (playerIn(table, seat).wait)
    return `**your move**${clockWords(table, seat)}`;
  const [first, ...others] = awaitedSeats(table);
  if (first === undefined) return "the computer is thinking";
  return `waiting for ${listOf([first, ...others].map(nameOf))}${others.length === 0 ? clockWords(table, first) : ""}`;
}

function listing(hosted: Hosted, userId: string): Listing[] {
  const { table, game } = hosted;
  const seat = seatOf(table, userId);
  if (seat === null) return [];
  const player = playerIn(table, seat);
  const offers =
    offersTo(table, seat).length +
    decisionsOf(hosted, seat).filter(({ urgency }) => urgency === "offered")
      .length;
  const votes = votesOwed(table, seat).length;
  const answers = player.unreadAnswers;
  const awaited = player.wait !== null && !table.paused;
  const words = [
    standing(table, seat),
    ...(offers > 0 ? [`**${countOf(offers, "offer")} to answer**`] : []),
    ...(votes > 0 ? [`**${countOf(votes, "vote")} to cast**`] : []),
    ...(answers > 0
      ? [`**${countOf(answers, "answer")} to read in /play**`]
      : []),
  ].join(" · ");
  return [
    {
      table,
      line: `${awaited ? "▶️" : "▫️"} ${channelLink(table.channelId, table.guildId)} ${game.name}: ${markdown(words, namesAt(table))}`,
      rank: [awaited, offers + votes + answers > 0, true].indexOf(true),
      deadline: deadlineOf(table, player) ?? Number.MAX_SAFE_INTEGER,
    },
  ];
}

function rescueRows(call: Call, listings: readonly Listing[]): Row[] {
  const stranded = listings.filter(
    ({ table }) => table.paused === "unreachable",
  );
  return stranded.slice(0, 4).flatMap(({ table }) => {
    const players = namesAt(table).join(", ");
    const move = button(
      `Move here: ${players}`,
      customId("rescue", table.id, "move"),
      "primary",
    );
    const quit = table.hostId === call.userId ? "End it" : "Leave it";
    const here = table.guildId === call.guildId;
    return buttonRows([
      ...(here ? [move] : []),
      button(
        here ? quit : `${quit}: ${players}`,
        customId("rescue", table.id, "end"),
        "danger",
      ),
    ]);
  });
}

async function listGames(call: Call, page: number): Promise<Reply> {
  const listings = (await tablesOfCaller(call))
    .flatMap((hosted) => listing(hosted, call.userId))
    .sort(
      (a, b) =>
        a.rank - b.rank ||
        a.deadline - b.deadline ||
        a.table.createdAt - b.table.createdAt,
    );
  const pages = paginate(listings, 4000, ({ line }) => line);
  const shown = pages[page % pages.length];
  if (!shown) return { text: "You aren't at any table. /game new opens one." };
  const more =
    pages.length > 1 ? [button("More", customId("games", page + 1))] : [];
  return {
    embeds: [
      {
        title: "Your tables",
        description: shown.map(({ line }) => line).join("\n"),
      },
    ],
    components: [...rescueRows(call, shown), ...buttonRows(more)],
  };
}

export const myGames: Feature = {
  commands: [
    {
      path: "games",
      description: "All your tables, those waiting for you first",
      anywhere: true,
      run: (call) => listGames(call, 0),
    },
  ],
  controls: [control("games", (call, [page]) => listGames(call, page))],
};
