import { z } from "zod";
import { markdown } from "../../discord/render/markdown.ts";
import {
  type Button,
  button,
  menu,
  type Reply,
} from "../../discord/render/screen.ts";
import { yesNoOption } from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import { customId } from "../../discord/routing/custom-id.ts";
import {
  control,
  type Feature,
  replyTo,
  withOptions,
} from "../../discord/routing/feature.ts";
import { ok, type Result, refuse } from "../../engine/result.ts";
import { shareTable } from "../../tables/actions/requests.ts";
import {
  type LoadedTable,
  namesAt,
  seatInPlay,
  seatOf,
  viewOf,
} from "../../tables/model/seats.ts";
import {
  type PageRequest,
  readStoryPage,
  sealPlace,
  unsealPlace,
} from "../../tables/model/story-pages.ts";
import { FIRST_PAGE, playButton, rulesButton } from "../screens/buttons.ts";
import { NO_QUESTION } from "../screens/panel/prompt.ts";
import { positionInWords, tablePicture } from "../screens/table/table-embed.ts";
import { exportFile, storyFile } from "./files.ts";

const WHOLE_TABLE = "_table";
const NO_STORY = "Nothing has happened yet.";
const LOG_PAGE_LENGTH = 2500;

/** The whole position in words, or a closer look at a part of it. `backId` leads back to a panel. */
function showTable(
  context: Context,
  found: Result<LoadedTable>,
  detailId: string = WHOLE_TABLE,
  backId?: string,
): Reply {
  if (!found.ok) return found;
  const loaded = found.value;
  const { table, game } = loaded;
  const viewer = seatOf(table, context.userId);
  const details = table.play
    ? game.wording.details(viewOf(loaded, viewer))
    : [];
  const detail = details.find(({ id }) => id === detailId);
  const options = [
    ...(detail ? [{ value: WHOLE_TABLE, label: "The table" }] : []),
    ...details
      .filter((other) => other !== detail)
      .map(({ id, embed }) => ({ value: id, label: embed.title })),
  ];
  const playing = viewer !== null && table.status === "playing";
  const toPanel = backId
    ? button("Back", backId, "primary")
    : playButton(table.id);
  const rows = [
    menu("Look closer", customId("table", table.id), options),
    [...(playing ? [toPanel] : []), rulesButton(table.id)],
  ];
  if (detail) return { embeds: [detail.embed], rows };
  const embeds = positionInWords(loaded, viewer);
  return {
    rows,
    illustrated: { picture: () => tablePicture(loaded), embeds: () => embeds },
  };
}

/** A new lobby has no story yet, so the last game's can still be had. */
async function lastGameHere(context: Context): Promise<Result<LoadedTable>> {
  const here = await context.tableHere();
  if (!here.ok || here.value.table.play) return here;
  const last = await context.services.tables.readLastPlayed(context.channelId);
  return last ? context.table(last.table.id) : here;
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
      viewer: seatOf(table, context.userId),
      direction,
      at: place.value,
      fits: (lines) =>
        markdown(lines.join("\n"), namesAt(table)).length <= LOG_PAGE_LENGTH,
    },
    (after, through) => context.services.tables.log(table.id, after, through),
  );
  if (page.lines.length === 0) return { text: NO_STORY };
  const turn = (label: string, way: typeof direction): Button[] => {
    const next = page[way];
    return next === null
      ? []
      : [
          button(
            label,
            customId("page", table.id, way, sealPlace(table, next)),
          ),
        ];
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
        ...(seatInPlay(table, context.userId).ok ? [playButton(table.id)] : []),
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
  if (!context.mayAttachFiles)
    return refuse(
      "I need the Attach Files permission here for that. /log alone shows the story page by page.",
    );
  const log = await context.services.tables.log(table.id, 0, table.entries);
  const records = exportFile(loaded, log);
  return {
    text: `The whole story, as far as you may know it${records.length > 0 ? ", and the record, with which `plutocrat verify` checks every shuffle and roll" : ""}.`,
    uploads: [
      storyFile(loaded, log, seatOf(table, context.userId)),
      ...records,
    ],
  };
}

export const lookUps: Feature = [
  {
    path: "table",
    description: "Look at the table",
    options: [
      yesNoOption("share", "Post it again below the chat, for everybody"),
    ],
    run: withOptions(
      z.object({ share: z.boolean().optional() }),
      async (context, { share }) =>
        share
          ? replyTo(
              await context.changeHere(shareTable),
              "The table is at the bottom of the channel again.",
            )
          : showTable(context, await context.tableHere()),
    ),
  },
  {
    path: "log",
    description: "Read what has happened in this game",
    options: [yesNoOption("file", "Attach the whole story as a text file")],
    run: withOptions(
      z.object({ file: z.boolean().optional() }),
      async (context, { file }) =>
        file
          ? attachLog(context, await lastGameHere(context))
          : showLog(context, await lastGameHere(context), "earlier", Infinity),
    ),
  },
  control("table", async (context, [tableId], [detailId]) =>
    showTable(context, await context.table(tableId), detailId),
  ),
  control("details", async (context, [tableId, questionId, picks]) =>
    showTable(
      context,
      await context.table(tableId),
      WHOLE_TABLE,
      questionId === NO_QUESTION
        ? customId("play", tableId)
        : customId("move", tableId, questionId, "see", 0, picks),
    ),
  ),
  control("record", async (context, [tableId]) =>
    attachLog(context, await context.table(tableId)),
  ),
  control("log", async (context, [tableId, back]) =>
    back === FIRST_PAGE
      ? showLog(context, await context.table(tableId), "later", 0)
      : showLog(context, await context.table(tableId), "earlier", Infinity),
  ),
  control("page", async (context, [tableId, direction, place]) =>
    showLog(context, await context.table(tableId), direction, place),
  ),
];
