import {
  pictureHeight,
  roomAbove,
  sentencesOf,
  textHeight,
} from "../../discord/render/height.ts";
import { withNames } from "../../discord/render/markdown.ts";
import {
  type Button,
  button,
  MOST_OPTIONS,
  menu,
  type Reply,
  type Screen,
  type ScreenEmbed,
} from "../../discord/render/screen.ts";
import type { Context } from "../../discord/routing/context.ts";
import type { Args } from "../../discord/routing/custom-id.ts";
import {
  control,
  type Feature,
  onlyLooks,
} from "../../discord/routing/feature.ts";
import { refuse, required } from "../../engine/result.ts";
import { nameOf, type Text } from "../../engine/text.ts";
import { textOf } from "../../tables/model/holders.ts";
import type { Line } from "../../tables/model/posts.ts";
import { type LoadedTable, namesAt, viewOf } from "../../tables/model/seats.ts";
import type { LookBack } from "../../tables/records/recap.ts";
import { betrayalsAt } from "../../tables/records/recap.ts";
import {
  type Frame,
  frameAt,
  RANKS,
  type RankedLine,
  storyOfFrame,
  tableAt,
} from "../../tables/records/replay.ts";
import { historyIds } from "./ids.ts";

/** Begins a stop in the menu that is an entry of the log, and not the number of a frame. */
const BY_ENTRY = "e";

/** A frame, ready to be shown. */
interface Moment {
  readonly number: number;
  readonly frame: Frame;
  /** The number of the last frame, and its turn. */
  readonly last: number;
  readonly lastTurn: number;
  /** The table as it stood then. */
  readonly then: LoadedTable;
  /** Every seat's own view. */
  readonly views: readonly unknown[];
  readonly story: readonly Pick<RankedLine, "text" | "rank">[];
  readonly turningPoints: readonly { frame: number; text: Text }[];
  readonly betrayals: readonly Line[];
}

function momentOf(
  loaded: LoadedTable,
  frames: readonly Frame[],
  looked: LookBack,
  number: number,
): Moment {
  const { table } = loaded;
  const frame = required(frames[number], "frame");
  const then = tableAt(loaded, frame);
  // The message is filled in with the names of that moment, so each line's are fixed first.
  const fixed = (line: Line): Text =>
    withNames(textOf(table, line), namesAt(table));
  const turningPoints = looked.turningPoints.map((point) => ({
    frame: frameAt(frames, point.entry),
    text: fixed(point),
  }));
  return {
    number,
    frame,
    last: frames.length - 1,
    lastTurn: frames.at(-1)?.turn ?? 0,
    then,
    views: table.players.map((_, seat) => viewOf(then, seat)),
    story: [
      ...turningPoints
        .filter((point) => point.frame === number)
        .map(({ text }) => ({ text: `★ ${text}`, rank: RANKS.turningPoint })),
      ...storyOfFrame(loaded, frame).map((line) => ({
        ...line,
        text: fixed(line),
      })),
    ],
    turningPoints,
    betrayals: betrayalsAt(loaded).map(({ text, entry }) => ({
      text: withNames(text, namesAt(table)),
      entry,
    })),
  };
}

function titleOf({ frame, lastTurn }: Moment): Text {
  return frame.turn === 0 ? "The start" : `Turn ${frame.turn} of ${lastTurn}`;
}

function stepButtons({ then, number, last, turningPoints }: Moment): Button[] {
  const { id } = then.table;
  const link = (to: number, by: Args<typeof historyIds.replay>[2]): string =>
    to < 0 || to > last
      ? historyIds.recap(id, 0)
      : historyIds.replay(id, to, by);
  const point =
    turningPoints.find((each) => each.frame > number) ?? turningPoints[0];
  return [
    button("◀", link(number - 1, "back")),
    ...(last > 0 ? [button("▶", link(number + 1, "on"), "primary")] : []),
    ...(point ? [button("★", link(point.frame, "point"))] : []),
    button("Details", link(number, "details")),
  ];
}

/** The line or, if it is too tall, its first and last sentences, or else its first: a move and how it went. */
function shortened(
  line: Text,
  room: number,
  names: readonly string[],
): Text | undefined {
  const [first, ...others] = sentencesOf(line);
  return [line, [first, others.at(-1)].join(" "), first].find(
    (text = "") => textHeight([text], names) <= room,
  );
}

/** As much of the story as fits in `room` pixels, still in order. */
function fitStory(
  { story, then }: Moment,
  room: number,
): { lines: Text[]; isWhole: boolean } {
  const names = namesAt(then.table);
  const kept = new Map<object, Text>();
  for (const line of story.toSorted((a, b) => a.rank - b.rank)) {
    const left = room - textHeight([...kept.values()], names);
    const text = shortened(line.text, left, names);
    if (text) kept.set(line, text);
  }
  return {
    lines: story.flatMap((line) => kept.get(line) ?? []),
    isWhole: story.every((line) => kept.get(line) === line.text),
  };
}

/** The table, every seat's own position and the whole story of the turn, in words. */
function embedsOf(moment: Moment): ScreenEmbed[] {
  const { then, views, story } = moment;
  const { wording } = then.game;
  const sections = views.map((view, seat) => {
    const { title, lines } = wording.hand(view);
    return { title: `${nameOf(seat)} · ${title}`, lines };
  });
  return [
    wording.table(viewOf(then, null)),
    { sections },
    { title: titleOf(moment), lines: story.map(({ text }) => text) },
  ];
}

function detailsScreen(moment: Moment): Screen {
  const { then, number, last, turningPoints, betrayals } = moment;
  const { id } = then.table;
  const moments = [
    ...turningPoints.map(({ frame, text }) => ({
      at: frame,
      text: `★ ${text}`,
    })),
    ...betrayals.map(({ entry, text }) => ({
      at: `${BY_ENTRY}${entry}`,
      text: `🗡️ ${text}`,
    })),
  ];
  const stops = [
    { at: 0, text: "The start" },
    ...moments.slice(0, MOST_OPTIONS - 2),
    { at: last, text: "The end" },
  ];
  return {
    embeds: embedsOf(moment),
    rows: [
      menu(
        "Jump to…",
        historyIds.replay(id, number, "jump"),
        stops.map((stop, index) => ({
          value: `${stop.at}-${index}`,
          label: stop.text,
        })),
      ),
      [
        button("Back", historyIds.replay(id, number, "back"), "primary"),
        button("Recap", historyIds.recap(id, 0)),
      ],
    ],
  };
}

function stepScreen(moment: Moment, textMode: boolean): Screen {
  const { then, views, number, turningPoints } = moment;
  const { pictures, wording } = then.game;
  const rows = [stepButtons(moment)];
  if (textMode || !pictures) return { embeds: embedsOf(moment), rows };

  const table = viewOf(then, null);
  const picture = pictures.faceUp?.(table, views) ?? pictures.table(table);
  const hands = (pictures.faceUp ? [] : views).map(
    (view, seat) =>
      `${nameOf(seat)} · ${wording.handCaption(view, undefined).join(" · ")}`,
  );
  const help =
    number === 0 && turningPoints.length > 0
      ? ["▶ plays a turn, and ★ jumps to the next turning point."]
      : [];
  // The picture shares its embed with the words, which leaves a line for the heading.
  const room =
    roomAbove(rows) -
    pictureHeight(picture) -
    textHeight([...help, ...hands], namesAt(then.table));
  const { lines, isWhole } = fitStory(moment, room);
  const heading = `**${titleOf(moment)}**${isWhole ? "" : " · more in Details"}`;
  return {
    rows,
    illustrated: {
      picture: () => picture,
      embeds: () => [{ lines: [heading, ...lines, ...hands, ...help] }],
      inWords: () => embedsOf(moment),
    },
  };
}

async function showStep(
  context: Context,
  [tableId, from, by]: Args<typeof historyIds.replay>,
  [stop = ""]: readonly string[],
): Promise<Reply> {
  const loaded = await context.tables.withId(tableId);
  if (!loaded.ok) return loaded;
  const { replays } = context.services;
  const frames = await replays.frames(loaded.value);
  if (!frames.ok) return frames;
  const at = by === "jump" ? Number(/\d{1,6}/.exec(stop) ?? from) : from;
  const number = stop.startsWith(BY_ENTRY) ? frameAt(frames.value, at) : at;
  if (!frames.value[number]) return refuse("The game did not last that long.");
  const looked = await replays.lookBack(loaded.value);
  const moment = momentOf(loaded.value, frames.value, looked, number);
  context.reply.about = moment.then;
  if (by === "details") return detailsScreen(moment);
  const { textMode } = await context.caller.profile();
  return stepScreen(moment, textMode);
}

export const replay: Feature = [
  onlyLooks(control(historyIds.replay, showStep)),
];
