import {
  endOf,
  LINE_HEIGHT,
  textHeight,
} from "../../../discord/render/height.ts";
import type { Context } from "../../../discord/routing/context.ts";
import type { Seat } from "../../../engine/seat.ts";
import { isSmallPrint, smallPrint, type Text } from "../../../engine/text.ts";
import { type Entry, storyOf } from "../../../tables/model/log.ts";
import type { LoadedTable } from "../../../tables/model/seats.ts";

const MOST_ENTRIES_READ = 200;

/** However full the panel is, there is this much room for the lines that matter most. */
const LEAST_ROOM = 3 * LINE_HEIGHT;

export interface NewsLine {
  readonly text: Text;
  /** It tells how the player's own move went, or is a private note that the channel never shows. */
  readonly essential: boolean;
  /** It came with the player's own move, or after it. */
  readonly sinceMove: boolean;
}

/** What has happened since log entry `seen`, as the seat may know it. `latest` need not be read. */
export async function newsSince(
  context: Context,
  loaded: LoadedTable,
  seat: Seat,
  seen: number,
  latest: readonly Entry[],
): Promise<NewsLine[]> {
  const { table } = loaded;
  const before = (latest[0]?.number ?? table.entries + 1) - 1;
  const from = Math.max(seen, before - MOST_ENTRIES_READ);
  const entries = [
    ...(await context.services.tables.log(table.id, from, before)),
    ...latest,
  ];
  const ownMove = entries.findLastIndex(
    (entry) =>
      entry.kind === "move" && entry.seat === seat && entry.source === "player",
  );
  return entries.flatMap((entry, index) => {
    const isOwn = index === ownMove;
    // What only the mover is told of a public move repeats the receipt.
    const open = isOwn ? storyOf(loaded, [entry], null) : [];
    const isPrivateNote = entry.kind === "note" && entry.only !== undefined;
    const told = storyOf(loaded, [entry], seat).filter(
      (text) => !isSmallPrint(text),
    );
    return told.map((text) => ({
      text,
      essential:
        isPrivateNote || (isOwn && (open.length === 0 || open.includes(text))),
      sinceMove: ownMove !== -1 && index >= ownMove,
    }));
  });
}

/** The essential lines, and then the latest of the others, as far as they fit in `room` pixels. */
export function fitNews(
  news: readonly NewsLine[],
  room: number,
  names: readonly string[],
): NewsLine[] {
  const heightOf = (lines: readonly NewsLine[]): number =>
    textHeight(
      lines.map(({ text }) => text),
      names,
    );
  if (heightOf(news) <= room) return [...news];
  const kept = new Map<NewsLine, Text>();
  const keep = (lines: readonly NewsLine[], most: number): void => {
    for (const line of lines) {
      const left = most - textHeight([...kept.values()], names);
      // The receipt has said what the move was, so a long line can lose its beginning.
      const text =
        line.essential && line.sinceMove
          ? endOf(line.text, left, names)
          : line.text;
      const mustShow = line.essential && kept.size === 0;
      if (!mustShow && textHeight([text], names) > left) return;
      kept.set(line, text);
    }
  };
  const essential = news.filter((line) => line.essential);
  keep(
    [
      ...essential.filter((line) => line.sinceMove),
      ...essential.filter((line) => !line.sinceMove).toReversed(),
    ],
    Math.max(room - LINE_HEIGHT, LEAST_ROOM),
  );
  const lacksEssentials = kept.size < essential.length;
  keep(news.filter((line) => !line.essential).toReversed(), room - LINE_HEIGHT);
  const shown = news.flatMap((line) => {
    const text = kept.get(line);
    return text === undefined ? [] : { ...line, text };
  });
  const isFull = heightOf(shown) + LINE_HEIGHT > room;
  if (isFull && !lacksEssentials) return shown;
  const sinceMove = news.at(-1)?.sinceMove ?? false;
  const text = smallPrint(
    shown.length > 0 ? "/log has the rest." : "/log has what you missed.",
  );
  return [...shown, { text, essential: false, sinceMove }];
}
