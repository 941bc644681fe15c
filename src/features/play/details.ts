import type { Reply, Screen } from "../../discord/render/screen.ts";
import { button, menu } from "../../discord/render/screen.ts";
import { yesNoOption } from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import type { Feature } from "../../discord/routing/feature.ts";
import { command, control, replyTo } from "../../discord/routing/feature.ts";
import type { Result } from "../../engine/result.ts";
import { shareTable } from "../../tables/actions/requests.ts";
import type { LoadedTable } from "../../tables/model/seats.ts";
import { seatOf, viewOf } from "../../tables/model/seats.ts";
import { playButton, rulesButton, storyButton } from "../screens/buttons.ts";
import { NO_QUESTION } from "../screens/panel/prompt.ts";
import { positionInWords, tablePicture } from "../screens/table/table-embed.ts";
import { playIds } from "./ids.ts";

const WHOLE_TABLE = "_table";

/** The whole position in words, or a closer look at a part of it. `backId` leads back to a panel. */
export function tableScreen(
  context: Context,
  loaded: LoadedTable,
  detailId: string = WHOLE_TABLE,
  backId?: string,
): Screen {
  const { table, game } = loaded;
  const viewer = seatOf(table, context.caller.userId);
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
    menu("Look closer", playIds.table(table.id), options),
    [
      ...(playing ? [toPanel] : []),
      ...(table.status === "over" ? [storyButton(table.id)] : []),
      rulesButton(table.id),
    ],
  ];
  if (detail) return { embeds: [detail.embed], rows };
  const embeds = positionInWords(loaded, viewer);
  return {
    rows,
    illustrated: { picture: () => tablePicture(loaded), embeds: () => embeds },
  };
}

function showTable(
  context: Context,
  found: Result<LoadedTable>,
  detailId?: string,
  backId?: string,
): Reply {
  return found.ok ? tableScreen(context, found.value, detailId, backId) : found;
}

export const details: Feature = [
  command({
    path: "table",
    description: "Look at the table",
    heading: "Play",
    options: {
      share: yesNoOption("Post it again below the chat, for everybody"),
    },
    run: async (context, { share }) =>
      share
        ? replyTo(
            await context.tables.changeHere(shareTable),
            "The table is at the bottom of the channel again.",
          )
        : showTable(context, await context.tables.here()),
  }),
  control(playIds.table, async (context, [tableId], [detailId]) =>
    showTable(context, await context.tables.withId(tableId), detailId),
  ),
  control(playIds.details, async (context, [tableId, questionId, picks]) =>
    showTable(
      context,
      await context.tables.withId(tableId),
      WHOLE_TABLE,
      questionId === NO_QUESTION
        ? playIds.play(tableId)
        : playIds.move(tableId, questionId, "see", 0, picks),
    ),
  ),
];
