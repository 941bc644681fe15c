import { channelLink } from "discord.js";
import { LINE_HEIGHT, roomAbove } from "../../discord/render/height.ts";
import {
  type Button,
  button,
  menu,
  type Reply,
  type Row,
} from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import {
  command,
  control,
  type Feature,
  replyTo,
} from "../../discord/routing/feature.ts";
import { writeHours } from "../../engine/estimates.ts";
import { refuse, required } from "../../engine/result.ts";
import { countOf, type Text, timeOf } from "../../engine/text.ts";
import { askForSeat } from "../../tables/actions/requests.ts";
import { writePace } from "../../tables/model/durations.ts";
import { freeSeats } from "../../tables/model/lobby.ts";
import { tableName } from "../../tables/model/name.ts";
import { hasLostChannel } from "../../tables/model/pause.ts";
import { type LoadedTable, seatOf } from "../../tables/model/seats.ts";
import { STAGES, stageOf } from "../../tables/model/stage.ts";
import type { Table } from "../../tables/model/table.ts";
import { DAY } from "../../tables/model/time.ts";
import { lobbyIds } from "../lobby/ids.ts";
import { visiblePage } from "../screens/table-pages.ts";
import { seatIds } from "../seats/ids.ts";
import { listIds } from "./ids.ts";

const STALLED_AFTER_MS = 3 * DAY;

function lobbyLine(loaded: LoadedTable): Text {
  const { table, game } = loaded;
  const seats = Math.max(game.lobby.minSeats, table.players.length + 1);
  const hours = game.lobby.likelyHours(
    table.options,
    Math.min(seats, game.lobby.maxSeats),
    table.turnMs,
  );
  const free = freeSeats(loaded);
  return `${free > 0 ? `🪑 ${countOf(free, "free seat")}` : "Full"} · ${writePace(table.turnMs)} · ${writeHours(hours)}`;
}

/** What a moderator may want to know. A slow table has not stalled within one turn. */
function trouble({ pause, idleSince, turnMs }: Table, now: number): Text[] {
  if (pause) return ["⏸️ **paused**"];
  const patience = Math.max(STALLED_AFTER_MS, turnMs ?? 0);
  return idleSince !== null && now - idleSince > patience
    ? [`🕸️ **stalled** ${timeOf(idleSince)}`]
    : [];
}

function linesOf(
  context: Context,
  loaded: LoadedTable,
  number: number,
): Text[] {
  const { table, game } = loaded;
  const stage = stageOf(table);
  const running = [
    stage === STAGES.running
      ? `${table.players.length} playing`
      : "🙋 Needs a substitute",
    writePace(table.turnMs),
    ...(context.caller.moderator
      ? trouble(table, context.services.clock.now())
      : []),
  ];
  return [
    `**${number} · ${tableName(loaded)}**`,
    game.name,
    stage === STAGES.lobby ? lobbyLine(loaded) : running.join(" · "),
  ];
}

function buttonFor(
  context: Context,
  loaded: LoadedTable,
  number: number,
): Button {
  const { table } = loaded;
  const stage = stageOf(table);
  const isOutsider = seatOf(table, context.caller.userId) === null;
  if (isOutsider && !hasLostChannel(table)) {
    if (stage === STAGES.lobby && freeSeats(loaded) > 0)
      return button(`${number} Join`, lobbyIds.join(table.id), "primary");
    if (stage === STAGES.shortOfPlayers)
      return button(`${number} Ask in`, listIds.askSeat(table.id), "primary");
  }
  return {
    label: `${number} ${isOutsider ? "Watch" : "Go"}`,
    url: channelLink(table.channelId, table.guildId),
  };
}

function endMenu(context: Context, shown: readonly LoadedTable[]): Row[] {
  const options = shown.map((loaded, index) => ({
    value: loaded.table.id,
    label: `${index + 1} · ${tableName(loaded)}`,
  }));
  return context.caller.moderator
    ? [menu("End a table…", seatIds.moderate(), options)]
    : [];
}

async function listTables(
  context: Context,
  wanted: number,
  skip: number,
): Promise<Reply> {
  const from = Object.values(STAGES).find((each) => each === wanted) ?? 0;
  const turn = (label: string, stage: number, to: number): Button =>
    button(label, listIds.tables(stage, to));
  const row = [turn("", 0, 0)];
  const { shown, lines, passed, hasMore } = await visiblePage(
    context.services.tables.openIn(
      required(context.place.guildId, "server"),
      from,
      skip,
    ),
    ({ table }) => context.tables.maySee(table),
    (loaded, number) => linesOf(context, loaded, number),
    roomAbove([row, row, row, context.caller.moderator ? row : []]) -
      LINE_HEIGHT,
  );
  const isFirst = from === STAGES.lobby && skip === 0;
  const none =
    isFirst && !hasMore
      ? "No table is open that you can see. /game new opens one."
      : "There are none here that you can see.";
  const maySkip =
    hasMore &&
    !shown.some(({ table }) => stageOf(table) === STAGES.shortOfPlayers);
  return {
    text: shown.length > 0 ? "" : none,
    embeds: [{ lines }],
    rows: [
      shown.map((loaded, index) => buttonFor(context, loaded, index + 1)),
      ...endMenu(context, shown),
      [
        ...(isFirst ? [] : [turn("First", STAGES.lobby, 0)]),
        ...(hasMore ? [turn("More", from, skip + passed)] : []),
        ...(maySkip && from !== STAGES.shortOfPlayers
          ? [turn("Substitute", STAGES.shortOfPlayers, 0)]
          : []),
      ],
    ],
  };
}

async function askSeat(context: Context, tableId: string): Promise<Reply> {
  const found = await context.tables.listed(tableId);
  if (!found.ok) return found;
  const room = await context.caller.maySit(found.value.table.guildId);
  if (!room.ok) return room;
  return replyTo(
    await context.tables.change(tableId, (change) =>
      askForSeat(change, context.caller),
    ),
  );
}

export const serverTables: Feature = [
  command({
    path: "tables",
    description: "This server's tables: free seats, and games to watch",
    heading: "Start",
    run: (context) => listTables(context, STAGES.lobby, 0),
  }),
  control(listIds.tables, async (context, [stage, skip]) =>
    context.place.guildId === null
      ? refuse("/tables works in a server.")
      : listTables(context, stage, skip),
  ),
  control(listIds.askSeat, (context, [tableId]) => askSeat(context, tableId)),
];
