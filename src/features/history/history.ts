import { userMention } from "discord.js";
import {
  LINE_HEIGHT,
  pagesOf,
  roomAbove,
} from "../../discord/render/height.ts";
import { withNames } from "../../discord/render/markdown.ts";
import {
  type Button,
  button,
  type Reply,
  type Row,
} from "../../discord/render/screen.ts";
import { personOption } from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import type { Args } from "../../discord/routing/custom-id.ts";
import {
  command,
  control,
  type Feature,
  onlyLooks,
} from "../../discord/routing/feature.ts";
import { raceChart } from "../../engine/art/race-chart.ts";
import { refuse } from "../../engine/result.ts";
import { listOf, nameOf, type Text, timeOf } from "../../engine/text.ts";
import {
  distinctHolders,
  hasHeldSeat,
  holderName,
} from "../../tables/model/holders.ts";
import { tableName } from "../../tables/model/name.ts";
import { type LoadedTable, namesAt, viewOf } from "../../tables/model/seats.ts";
import type { FinishedTable } from "../../tables/runtime/tables.ts";
import { moderationIds } from "../moderation/ids.ts";
import { pageButtons, replayButton } from "../screens/buttons.ts";
import { tableCaption } from "../screens/table/table-embed.ts";
import { visiblePage } from "../screens/table-pages.ts";
import { historyIds } from "./ids.ts";

/** In a button, stands for no one player. */
const EVERYBODY = "_";

function playersOf({ table }: LoadedTable): Text {
  return listOf(distinctHolders(table).map(holderName));
}

function resultOf(loaded: LoadedTable): Text {
  const winners = loaded.game.rules.outcome(viewOf(loaded, null))?.winners;
  if (!winners) return "Ended early";
  if (winners.length === 0) return "Nobody won";
  return `🏆 ${listOf(winners.map(nameOf))} won`;
}

function linesOf(finished: FinishedTable, number: number): Text[] {
  const { table, game, endedAt } = finished;
  return [
    `**${number} · ${tableName(finished)}** · ${game.name}`,
    `${resultOf(finished)} · ${timeOf(endedAt)}`,
    playersOf(finished),
  ].map((line) => withNames(line, namesAt(table)));
}

/** `from` counts the server's finished games, or the player's, from the newest. */
async function listGames(
  context: Context,
  playerId: string,
  from: number,
): Promise<Reply> {
  const { guildId } = context.place;
  if (guildId === null) return refuse("/history works in a server.");
  const userId = playerId === EVERYBODY ? undefined : playerId;
  const found = context.services.tables.finishedIn({ guildId, userId }, from);
  const turn = (label: string, to: number): Button =>
    button(label, historyIds.history(playerId, to));
  const { shown, lines, passed, hasMore } = await visiblePage(
    found,
    async ({ table }) =>
      (userId === undefined || hasHeldSeat(table, userId)) &&
      (await context.tables.maySee(table)),
    linesOf,
    roomAbove([[turn("", 0)], [turn("", 0)]]) - 4 * LINE_HEIGHT,
  );

  const whose = userId === undefined ? "" : ` of ${userMention(userId)}'s`;
  const none =
    hasMore || from > 0
      ? "None of these is open to you."
      : `No finished games${whose} to show you here yet.`;
  return {
    text: shown.length > 0 ? `Finished games${whose}. Tap a number.` : none,
    embeds: [{ lines }],
    rows: [
      shown.map(({ table }, index) =>
        button(String(index + 1), historyIds.recap(table.id, 0), "primary"),
      ),
      [
        ...(from > 0 ? [turn("Newest", 0)] : []),
        ...(hasMore ? [turn("Older", from + passed)] : []),
      ],
    ],
  };
}

/** The first page has the result and the race, and the others what the recap tells. */
async function showRecap(
  context: Context,
  [tableId, wanted]: Args<typeof historyIds.recap>,
): Promise<Reply> {
  const found = await context.tables.withId(tableId);
  if (!found.ok) return found;
  const loaded = found.value;
  const { table } = loaded;
  if (table.status !== "over" || !table.play)
    return refuse("Only a game that has been played has a recap.");
  const { race, sections } = await context.services.replays.recap(loaded);
  const isVoid = await context.services.moderation.isVoid(table.id);
  const mayVoid = isVoid === false && context.caller.moderatesServer;
  const rowsAt = (page: number, count: number): Row[] => [
    [
      ...pageButtons(page, count, (to) => historyIds.recap(table.id, to)),
      replayButton(table.id),
    ],
    [
      button("Story and record", historyIds.record(table.id)),
      button("History", historyIds.history(EVERYBODY, 0)),
      ...(mayVoid ? [button("Void", moderationIds.void(table.id, "no"))] : []),
    ],
  ];
  const opening = [...tableCaption(loaded).lines, playersOf(loaded)];
  if (isVoid) opening.push("🚫 A moderator has voided this game.");
  const told = sections.flatMap(({ title, lines }) =>
    lines.map((line, index) => (index === 0 ? `**${title}**\n${line}` : line)),
  );
  const room = roomAbove(rowsAt(1, 3)) - 3 * LINE_HEIGHT;
  const pages = [opening, ...pagesOf(told, room, namesAt(table))];
  const page = Math.min(wanted, pages.length - 1);
  const title = `${tableName(loaded)} · recap ${page + 1}/${pages.length}`;
  const embeds = [{ title, lines: pages[page] ?? [] }];
  const rows = rowsAt(page, pages.length);
  if (page > 0 || !race) return { embeds, rows };
  const chart = raceChart(race);
  return {
    rows,
    illustrated: {
      picture: () => chart,
      embeds: () => embeds,
      inWords: () => [{ title, lines: [...opening, chart.alt] }],
    },
  };
}

export const history: Feature = [
  command({
    path: "history",
    description: "Finished games on this server, with recaps and replays",
    heading: "Your record",
    options: {
      player: personOption("Only this person's games"),
    },
    run: (context, { player = EVERYBODY }) => listGames(context, player, 0),
  }),
  control(historyIds.history, (context, [playerId, from]) =>
    listGames(context, playerId, from),
  ),
  onlyLooks(control(historyIds.recap, showRecap)),
];
