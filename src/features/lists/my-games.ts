import { channelLink } from "discord.js";
import { clockWords } from "../../discord/publishing/table-text.ts";
import { paginate, withNames } from "../../discord/render/markdown.ts";
import {
  BUTTONS_IN_ROW,
  type Button,
  button,
  MOST_ROWS,
  type Reply,
} from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import {
  command,
  control,
  type Feature,
} from "../../discord/routing/feature.ts";
import type { Viewer } from "../../engine/seat.ts";
import { countOf, listOf, nameOf, type Text } from "../../engine/text.ts";
import { deadlineOf } from "../../tables/model/clocks.ts";
import { tableName } from "../../tables/model/name.ts";
import { hasLostChannel } from "../../tables/model/pause.ts";
import { offersTo } from "../../tables/model/promises.ts";
import { decisionsOf } from "../../tables/model/questions.ts";
import {
  awaitedSeats,
  type LoadedTable,
  namesAt,
  playerIn,
  seatOf,
  viewOf,
} from "../../tables/model/seats.ts";
import { describeProposal, votesOwed } from "../../tables/model/votes.ts";
import { paceIds } from "../pace/ids.ts";
import { playIds } from "../play/ids.ts";
import { tablesOfUser } from "../screens/lost-channels.ts";
import { listIds } from "./ids.ts";

/** The last row is kept for turning the page. */
const BUTTONS_ON_PAGE = (MOST_ROWS - 1) * BUTTONS_IN_ROW;

/** One of the user's tables, and what it wants of them. */
interface Listing extends LoadedTable {
  /** `null` for a host who is not playing. */
  readonly seat: Viewer;
  readonly wants: readonly Text[];
  /** Lower comes first. */
  readonly rank: number;
  readonly deadline: number;
}

function statusOf({ table, game, seat }: Listing): Text {
  if (table.status === "lobby") return "in the lobby";
  if (table.pause)
    return hasLostChannel(table)
      ? `paused: I can't post there (${listOf([...table.players.keys()].map(nameOf))})`
      : "paused";
  const player = seat === null ? null : playerIn(table, seat);
  if (player?.computer) return "🤖 the computer is playing your seat";
  if (seat !== null && player?.wait) {
    const ask = game.wording.ask(viewOf({ table, game }, null), seat);
    return `**${ask}**${clockWords(table, seat)}`;
  }
  const [first, ...others] = awaitedSeats(table);
  if (first === undefined) return "the computer is thinking";
  return `waiting for ${listOf([first, ...others].map(nameOf))}${others.length === 0 ? clockWords(table, first) : ""}`;
}

function listingOf(loaded: LoadedTable, userId: string): Listing {
  const { table } = loaded;
  const seat = seatOf(table, userId);
  if (seat === null)
    return { ...loaded, seat, wants: [], rank: 3, deadline: 0 };
  const player = playerIn(table, seat);
  const offered = decisionsOf(loaded, seat).filter(
    ({ urgency }) => urgency === "offered",
  );
  const offers = offersTo(table, seat).length + offered.length;
  const answers = player.unreadAnswers;
  const [vote, ...moreVotes] = votesOwed(table, seat);
  const wants = [
    offers > 0 && `${countOf(offers, "offer")} to answer`,
    answers > 0 && `${countOf(answers, "answer")} to read`,
    vote && `vote: ${describeProposal(table, vote.proposal)}?`,
    moreVotes.length > 0 &&
      `${countOf(moreVotes.length, "more vote")} after that`,
  ].filter((want) => typeof want === "string");
  const awaited = player.wait !== null && !table.pause;
  const rank = [awaited, wants.length > 0, true].indexOf(true);
  const deadline = deadlineOf(table, player) ?? Number.MAX_SAFE_INTEGER;
  return { ...loaded, seat, wants, rank, deadline };
}

function lineOf(listing: Listing, number: number): Text {
  const { table, game, wants, rank } = listing;
  const words = [statusOf(listing), ...wants.map((want) => `**${want}**`)].join(
    " · ",
  );
  const link = channelLink(table.channelId, table.guildId);
  return `${rank === 0 ? "▶️" : "▫️"} **${number}** ${link} ${tableName(listing)}, ${game.name}: ${withNames(words, namesAt(table))}`;
}

/** Each button carries the number of its table's line. */
function buttonsOf(
  context: Context,
  { table, seat }: Listing,
  number: number,
): Button[] {
  const numbered = (label: string): Text => `${number} · ${label}`;
  const { id } = table;
  if (seat !== null && hasLostChannel(table)) {
    const quit = table.hostId === context.caller.userId ? "End it" : "Leave it";
    const move = button(
      numbered("Move here"),
      paceIds.rescue(id, "move"),
      "primary",
    );
    return [
      ...(table.guildId === context.place.guildId ? [move] : []),
      button(numbered(quit), paceIds.rescue(id, "end"), "danger"),
    ];
  }
  if (
    seat === null ||
    table.status === "lobby" ||
    !context.tables.mayReach(table)
  )
    return [
      {
        label: numbered("Go there"),
        url: channelLink(table.channelId, table.guildId),
      },
    ];
  const tone = playerIn(table, seat).wait ? "primary" : "plain";
  return [
    button(numbered("Play"), playIds.play(id), tone),
    ...votesOwed(table, seat)
      .slice(0, 1)
      .flatMap((vote) => [
        button(
          numbered("Vote yes"),
          paceIds.vote(id, vote.id, "yes"),
          "success",
        ),
        button(numbered("Vote no"), paceIds.vote(id, vote.id, "no"), "danger"),
      ]),
  ];
}

async function listGames(context: Context, page: number): Promise<Reply> {
  const entries = (await tablesOfUser(context))
    .map((loaded) => listingOf(loaded, context.caller.userId))
    .sort(
      (a, b) =>
        a.rank - b.rank ||
        a.deadline - b.deadline ||
        a.table.createdAt - b.table.createdAt,
    )
    .map((listing, index) => ({
      line: lineOf(listing, index + 1),
      buttons: buttonsOf(context, listing, index + 1),
    }));
  const pages = paginate(
    entries,
    BUTTONS_ON_PAGE,
    ({ buttons }) => buttons.length,
  );
  const shown = pages[page % pages.length];
  if (!shown) return { text: "You aren't at any table. /game new opens one." };
  return {
    embeds: [{ title: "Your tables", lines: shown.map(({ line }) => line) }],
    rows: [
      shown.flatMap(({ buttons }) => buttons),
      pages.length > 1 ? [button("More", listIds.games(page + 1))] : [],
    ],
  };
}

export const myGames: Feature = [
  command({
    path: "games",
    description: "All your tables, those waiting for you first",
    heading: "Play",
    anywhere: true,
    run: (context) => listGames(context, 0),
  }),
  control(listIds.games, (context, [page]) => listGames(context, page)),
];
