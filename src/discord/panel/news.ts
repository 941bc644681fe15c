import type { Seat } from "../../engine/seat.ts";
import { smallPrint, type Text } from "../../engine/text.ts";
import { type Entry, storyOf } from "../../tables/model/log.ts";
import type { LoadedTable } from "../../tables/model/seats.ts";
import type { Context } from "../context.ts";
import { endOf, LINE_HEIGHT, textHeight } from "../render/height.ts";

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
  return entries.flatMap((entry, index) =>
    storyOf(loaded, [entry], seat).map((text) => ({
      text,
      essential:
        index === ownMove ||
        (entry.kind === "note" && entry.only !== undefined),
      sinceMove: ownMove !== -1 && index >= ownMove,
    })),
  );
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
  const kept: NewsLine[] = [];
  const keep = (lines: readonly NewsLine[], most: number): void => {
    for (const line of lines) {
      if (heightOf([...kept, line]) > most) return;
      kept.push(line);
    }
  };
  const essential = news.filter((line) => line.essential);
  // The player's own move comes first, from its first line, which says how it went.
  const ranked = [
    ...essential.filter((line) => line.sinceMove),
    ...essential.filter((line) => !line.sinceMove).toReversed(),
  ];
  const [first, ...others] = ranked;
  const mostEssential = Math.max(room - LINE_HEIGHT, LEAST_ROOM);
  // The receipt has said what the move was, and a story line ends with how it turned out.
  const result = first?.sinceMove
    ? { ...first, text: endOf(first.text, mostEssential, names) }
    : first;
  if (result) kept.push(result);
  keep(others, mostEssential);
  const lacksEssentials = kept.length < ranked.length;
  keep(news.filter((line) => !line.essential).toReversed(), room - LINE_HEIGHT);
  const shown = news
    .map((line) => (line === first && result ? result : line))
    .filter((line) => kept.includes(line));
  const isFull = heightOf(shown) + LINE_HEIGHT > room;
  if (isFull && !lacksEssentials) return shown;
  const sinceMove = news.at(-1)?.sinceMove ?? false;
  const text = smallPrint(
    shown.length > 0 ? "/log has the rest." : "/log has what you missed.",
  );
  return [...shown, { text, essential: false, sinceMove }];
}
