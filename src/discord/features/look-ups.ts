import { z } from "zod";
import { done, type Result, refuse } from "../../engine/result.ts";
import { plainText } from "../../engine/text.ts";
import { pauseReason } from "../../tables/life/pausing.ts";
import { storyOf } from "../../tables/log.ts";
import { type Hosted, namesAt, seatOf, viewOf } from "../../tables/seating.ts";
import type { Call } from "../call.ts";
import { yesNoOption } from "../command-options.ts";
import { customId } from "../custom-id.ts";
import {
  control,
  type Feature,
  type Reply,
  told,
  withOptions,
} from "../feature.ts";
import { recordFile, storyFile } from "../public/recap-files.ts";
import { tableIllustration, tableSheet } from "../public/table-sheet.ts";
import { button, buttonRows, menu } from "../render/components.ts";
import { embedOf } from "../render/embeds.ts";
import { markdown, paginate } from "../render/markdown.ts";

const WHOLE_TABLE = "_table";
const NO_STORY = "Nothing has happened yet.";
const LOG_PAGE_LENGTH = 2500;

function showTable(
  call: Call,
  found: Result<Hosted>,
  detailId: string = WHOLE_TABLE,
): Reply {
  if (!found.ok) return found;
  const hosted = found.value;
  const { table, game } = hosted;
  const names = namesAt(table);
  const details = table.play
    ? game.wording.details(viewOf(hosted, seatOf(table, call.userId)))
    : [];
  const detail = details.find(({ id }) => id === detailId);
  const options = [
    ...(detail ? [{ value: WHOLE_TABLE, label: "The table" }] : []),
    ...details
      .filter((other) => other !== detail)
      .map(({ id, sheet }) => ({
        value: id,
        label: plainText(sheet.title, names),
      })),
  ];
  return {
    embeds: [embedOf(detail?.sheet ?? tableSheet(hosted), names, game.colour)],
    components:
      options.length > 0
        ? [menu("Look closer", customId("table", table.id), options)]
        : [],
    illustration: detail ? undefined : tableIllustration(hosted),
  };
}

async function shareTable(call: Call): Promise<Reply> {
  const shared = await call.changeHere((change) => {
    if (change.table.paused === "unreachable")
      return refuse(pauseReason("unreachable"));
    change.show("fresh");
    return done;
  });
  return told(shared, "The table is at the foot of the channel again.");
}

/** `back` counts pages from the latest. */
async function showLog(
  call: Call,
  found: Result<Hosted>,
  back: number,
): Promise<Reply> {
  if (!found.ok) return found;
  const { table, game } = found.value;
  const names = namesAt(table);
  const entries = await call.services.host.log(table.id, 0, table.entries);
  const story = storyOf(game, entries, seatOf(table, call.userId));
  const pages = paginate(story.toReversed(), LOG_PAGE_LENGTH, (line) =>
    markdown(line, names),
  );
  const page = Math.min(back, pages.length - 1);
  const lines = pages[page]?.toReversed();
  if (!lines) return { text: NO_STORY };
  const title = `The story so far (${pages.length - page} of ${pages.length})`;
  return {
    embeds: [embedOf({ title, lines, sections: [] }, names, game.colour)],
    components: buttonRows([
      ...(page < pages.length - 1
        ? [button("Earlier", customId("log", table.id, page + 1))]
        : []),
      ...(page > 0
        ? [button("Later", customId("log", table.id, page - 1))]
        : []),
    ]),
  };
}

async function attachLog(call: Call): Promise<Reply> {
  const found = await call.tableHere();
  if (!found.ok) return found;
  const hosted = found.value;
  const { table } = hosted;
  if (table.entries === 0) return { text: NO_STORY };
  if (!call.mayAttachFiles)
    return refuse(
      "I need the Attach Files permission here for that. /log alone shows the story page by page.",
    );
  const log = await call.services.host.log(table.id, 0, table.entries);
  const records = recordFile(hosted, log);
  return {
    text: `The whole story, as far as you may know it${records.length > 0 ? ", and the record of the dice" : ""}.`,
    uploads: [storyFile(hosted, log, seatOf(table, call.userId)), ...records],
  };
}

export const lookUps: Feature = {
  commands: [
    {
      path: "table",
      description: "Look at the table",
      options: [
        yesNoOption("share", "Post it again below the chat, for everybody"),
      ],
      run: withOptions(
        z.object({ share: z.boolean().optional() }),
        async (call, { share }) =>
          share ? shareTable(call) : showTable(call, await call.tableHere()),
      ),
    },
    {
      path: "log",
      description: "Read what has happened in this game",
      options: [yesNoOption("file", "Attach the whole story as a text file")],
      run: withOptions(
        z.object({ file: z.boolean().optional() }),
        async (call, { file }) =>
          file ? attachLog(call) : showLog(call, await call.tableHere(), 0),
      ),
    },
  ],
  controls: [
    control("table", async (call, [tableId], [detailId]) =>
      showTable(call, await call.table(tableId), detailId),
    ),
    control("log", async (call, [tableId, back]) =>
      showLog(call, await call.table(tableId), back),
    ),
  ],
};
