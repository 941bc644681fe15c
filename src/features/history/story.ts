import { textHeight } from "../../discord/render/height.ts";
import {
  type Button,
  button,
  type Reply,
} from "../../discord/render/screen.ts";
import { yesNoOption } from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import {
  command,
  control,
  type Feature,
  onlyLooks,
} from "../../discord/routing/feature.ts";
import { ok, type Result, refuse } from "../../engine/result.ts";
import {
  type LoadedTable,
  namesAt,
  seatInPlay,
  seatOf,
} from "../../tables/model/seats.ts";
import {
  type PageRequest,
  readStoryPage,
  sealPlace,
  unsealPlace,
} from "../../tables/model/story-pages.ts";
import { playButton } from "../screens/buttons.ts";
import { exportFile, storyFile } from "./files.ts";
import { historyIds } from "./ids.ts";

const NO_STORY = "Nothing has happened yet.";
/** What a phone's screen has for words, under a title and above a row of buttons. */
const PAGE_HEIGHT = 440;

/** A new lobby has no story yet, so the last game's can still be had. */
async function lastGameHere(context: Context): Promise<Result<LoadedTable>> {
  const here = await context.tables.here();
  if (!here.ok || here.value.table.play) return here;
  const last = await context.services.tables.readLastPlayed(
    context.place.channelId,
  );
  return last ? context.tables.withId(last.table.id) : here;
}

/** `at` is an entry of the log, or a sealed place in it. */
async function showLog(
  context: Context,
  found: Result<LoadedTable>,
  direction: PageRequest["direction"],
  at: number | string,
): Promise<Reply> {
  if (!found.ok) return found;
  const { table } = found.value;
  const place = typeof at === "string" ? unsealPlace(table, at) : ok(at);
  if (!place.ok) return place;
  const page = await readStoryPage(
    found.value,
    {
      viewer: seatOf(table, context.caller.userId),
      direction,
      at: place.value,
      fits: (lines) => textHeight(lines, namesAt(table)) <= PAGE_HEIGHT,
    },
    (after, through) => context.services.tables.log(table.id, after, through),
  );
  if (page.lines.length === 0) return { text: NO_STORY };
  const turn = (label: string, way: typeof direction): Button[] => {
    const next = page[way];
    return next === null
      ? []
      : [button(label, historyIds.page(table.id, way, sealPlace(table, next)))];
  };
  return {
    embeds: [
      {
        title: table.status === "over" ? "The whole story" : "The story so far",
        lines: page.lines,
      },
    ],
    rows: [
      [
        ...turn("Earlier", "earlier"),
        ...turn("Later", "later"),
        ...(seatInPlay(table, context.caller.userId).ok
          ? [playButton(table.id)]
          : []),
      ],
    ],
  };
}

async function attachLog(
  context: Context,
  found: Result<LoadedTable>,
): Promise<Reply> {
  if (!found.ok) return found;
  const loaded = found.value;
  const { table } = loaded;
  if (!table.play) return { text: NO_STORY };
  if (!context.place.mayAttachFiles)
    return refuse(
      "I need the Attach Files permission here for that. /log alone shows the story page by page.",
    );
  const log = await context.services.tables.log(table.id, 0, table.entries);
  const records = exportFile(loaded, log);
  return {
    text: `The whole story, as far as you may know it${records.length > 0 ? ", and the record, with which `plutocrat verify` checks every shuffle and roll" : ""}.`,
    uploads: [
      await storyFile(loaded, log, seatOf(table, context.caller.userId)),
      ...records,
    ],
  };
}

export const story: Feature = [
  command({
    path: "log",
    description: "Read what has happened in this game",
    heading: "Play",
    options: {
      file: yesNoOption("Attach the whole story as a text file"),
    },
    run: async (context, { file }) =>
      file
        ? attachLog(context, await lastGameHere(context))
        : showLog(context, await lastGameHere(context), "earlier", Infinity),
  }),

  control(historyIds.record, async (context, [tableId]) =>
    attachLog(context, await context.tables.withId(tableId)),
  ),
  control(historyIds.log, async (context, [tableId, where]) => {
    const found = await context.tables.withId(tableId);
    if (!found.ok || where === "end")
      return showLog(context, found, "earlier", Infinity);
    const reader = found.value.table.players.find(
      ({ userId }) => userId === context.caller.userId,
    );
    return showLog(
      context,
      found,
      "later",
      where === "news" ? (reader?.newsFrom ?? 0) : 0,
    );
  }),
  onlyLooks(
    control(historyIds.page, async (context, [tableId, direction, place]) =>
      showLog(context, await context.tables.withId(tableId), direction, place),
    ),
  ),
];
