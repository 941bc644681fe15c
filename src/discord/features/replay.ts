import { nameOf, type Text } from "../../engine/text.ts";
import { textOf } from "../../tables/model/holders.ts";
import type { Line } from "../../tables/model/posts.ts";
import { type LoadedTable, namesAt, viewOf } from "../../tables/model/seats.ts";
import {
  type Frame,
  storyOfFrame,
  tableAt,
} from "../../tables/records/replay.ts";
import type { Context } from "../context.ts";
import { type Args, customId } from "../custom-id.ts";
import { control, type Feature } from "../feature.ts";
import {
  pagesOf,
  pictureHeight,
  roomAbove,
  textHeight,
} from "../render/height.ts";
import { withNames } from "../render/markdown.ts";
import {
  type Button,
  button,
  menu,
  type Reply,
  type Row,
  type Screen,
  type ScreenSheet,
} from "../screen.ts";

/** A frame, ready to be shown. */
interface Moment {
  readonly number: number;
  readonly frame: Frame;
  /** The table as it stood then. */
  readonly then: LoadedTable;
  /** Every seat's own view. */
  readonly views: readonly unknown[];
  readonly story: readonly Text[];
  readonly turningPoints: readonly { frame: number; text: Text }[];
}

function momentOf(loaded: LoadedTable, frame: Frame, number: number): Moment {
  const { table } = loaded;
  const then = tableAt(loaded, frame);
  // The message is filled in with the names of that moment, so each line's are fixed first.
  const fixed = (line: Line): Text =>
    withNames(textOf(table, line), namesAt(table));
  const turningPoints = frame.turningPoints.map((point) => ({
    frame: point.frame,
    text: fixed(point),
  }));
  return {
    number,
    frame,
    then,
    views: table.players.map((_, seat) => viewOf(then, seat)),
    story: [
      ...turningPoints
        .filter((point) => point.frame === number)
        .map(({ text }) => `★ ${text}`),
      ...storyOfFrame(loaded, frame).map(fixed),
    ],
    turningPoints,
  };
}

function titleOf({ frame }: Moment): Text {
  return frame.turn === 0
    ? "The start"
    : `Turn ${frame.turn} of ${frame.lastTurn}`;
}

/** A turn with a long story runs to several pages. */
function stepButtons(
  { then, number, frame, turningPoints }: Moment,
  page: number,
  pages: number,
): Button[] {
  const { id } = then.table;
  const link = (to: number, toPage: number, by: Args<"replay">[3]): string =>
    customId("replay", id, to, toPage, by);
  const recap = customId("recap", id, 0);
  const earlier = number > 0 ? link(number - 1, 0, "back") : recap;
  const later = number < frame.last ? link(number + 1, 0, "on") : recap;
  const point =
    turningPoints.find((each) => each.frame > number) ?? turningPoints[0];
  const back = button("◀", page > 0 ? link(number, page - 1, "back") : earlier);
  const on = button(
    "▶",
    page < pages - 1 ? link(number, page + 1, "on") : later,
    "primary",
  );
  return [
    back,
    ...(frame.last > 0 || pages > 1 ? [on] : []),
    ...(point ? [button("Next ★", link(point.frame, 0, "point"))] : []),
    button("Details", link(number, page, "details")),
  ];
}

/** The table and every seat's own position, in words. */
function positionSheets({ then, views }: Moment): ScreenSheet[] {
  const { wording } = then.game;
  const sections = views.map((view, seat) => {
    const { title, lines } = wording.hand(view);
    return { title: `${nameOf(seat)} · ${title}`, lines };
  });
  return [wording.table(viewOf(then, null)), { sections }];
}

function detailsScreen(moment: Moment, page: number): Screen {
  const { then, number, frame, story, turningPoints } = moment;
  const { id } = then.table;
  const stops = [
    { frame: 0, text: "The start" },
    ...turningPoints.map((point) => ({ ...point, text: `★ ${point.text}` })),
    { frame: frame.last, text: "The end" },
  ];
  return {
    sheets: [
      ...positionSheets(moment),
      { title: titleOf(moment), lines: story },
    ],
    rows: [
      menu(
        "Jump to…",
        customId("replay", id, number, 0, "jump"),
        stops.map((stop, index) => ({
          value: `${stop.frame}-${index}`,
          label: stop.text,
        })),
      ),
      [
        button("Back", customId("replay", id, number, page, "back"), "primary"),
        button("Recap", customId("recap", id, 0)),
      ],
    ],
  };
}

function stepScreen(moment: Moment, wanted: number, textMode: boolean): Screen {
  const { then, views, story } = moment;
  const { pictures, wording } = then.game;
  const inWords = (sheet: ScreenSheet, rows: readonly Row[]): Screen => ({
    sheets: [...positionSheets(moment), sheet],
    rows,
  });
  if (textMode || !pictures)
    return inWords({ title: titleOf(moment), lines: story }, [
      stepButtons(moment, 0, 1),
    ]);

  const table = viewOf(then, null);
  const picture = pictures.faceUp?.(table, views) ?? pictures.table(table);
  const hands = (pictures.faceUp ? [] : views).map(
    (view, seat) =>
      `${nameOf(seat)} · ${wording.handCaption(view, undefined).join(" · ")}`,
  );
  const names = namesAt(then.table);
  const room =
    roomAbove([stepButtons(moment, 0, 1)]) -
    pictureHeight(picture) -
    textHeight([titleOf(moment), ...hands], names);
  const pages = pagesOf(story, room, names);
  const page = Math.max(0, Math.min(wanted, pages.length - 1));
  const part = pages.length > 1 ? ` · part ${page + 1} of ${pages.length}` : "";
  const lines = [`**${titleOf(moment)}**${part}`, ...(pages[page] ?? [])];
  return {
    ...inWords({ lines }, [stepButtons(moment, page, pages.length)]),
    illustrated: {
      picture: () => picture,
      sheets: () => [{}, { lines: [...hands, ...lines] }],
    },
  };
}

async function showStep(
  context: Context,
  [tableId, from, page, by]: Args<"replay">,
  [stop = ""]: readonly string[],
): Promise<Reply> {
  const loaded = await context.table(tableId);
  if (!loaded.ok) return loaded;
  const { replays, preferences } = context.services;
  const number = by === "jump" ? Number(/^\d{1,6}/.exec(stop) ?? from) : from;
  const frame = await replays.frame(loaded.value, number);
  if (!frame.ok) return frame;
  const moment = momentOf(loaded.value, frame.value, number);
  context.subject = moment.then;
  if (by === "details") return detailsScreen(moment, page);
  const { textMode } = await preferences.profile(context.userId);
  return stepScreen(moment, page, textMode);
}

export const replay: Feature = {
  commands: [],
  controls: [control("replay", showStep)],
};
