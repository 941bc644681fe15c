import type { Context } from "../../../discord/routing/context.ts";
import type { Headline } from "../../../engine/news.ts";
import { addressedTo } from "../../../engine/news.ts";
import type { GameEvent } from "../../../engine/rules.ts";
import { maySee } from "../../../engine/rules.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Text } from "../../../engine/text.ts";
import { isSmallPrint, nameOf } from "../../../engine/text.ts";
import { isTableTalk } from "../../../tables/announce/offers.ts";
import { textOf, wasAmong } from "../../../tables/model/holders.ts";
import type { Entry } from "../../../tables/model/log.ts";
import { eventsIn } from "../../../tables/model/log.ts";
import type { LoadedTable } from "../../../tables/model/seats.ts";
import { viewOf } from "../../../tables/model/seats.ts";

/** Past this many lines, ordinary turns are folded away. */
const USUAL_LINES = 6;

// After a very long absence, even what is vital must fit in one message.
const MOST_LINES = 20;
const MOST_ENTRIES_READ = 400;

export interface NewsLine extends Omit<Headline, "forAll"> {
  /** It is never left out. */
  readonly vital: boolean;
  /** It tells of the move that the reader made. */
  readonly isOwn?: boolean;
}

type Note = Extract<Entry, { kind: "note" }>;

function noteFor({ table }: LoadedTable, seat: Seat, note: Note): NewsLine[] {
  const { text, only, touches = [], number } = note;
  if (isSmallPrint(text) || (only && !wasAmong(table, seat, only, number)))
    return [];
  const vital =
    only !== undefined || touches.includes(seat) || text.includes(nameOf(seat));
  return [{ text, vital }];
}

/** The reader's own move is one line, and what came of it for others follows. */
function withOwnMoveFirst(
  lines: readonly NewsLine[],
  seat: Seat,
  isFresh: boolean,
): NewsLine[] {
  const own = lines.filter(({ by }) => by === seat);
  const text = [
    ...(isFresh ? ["✅"] : []),
    ...own.map((line) => line.text),
  ].join(" ");
  return [
    ...(own.length > 0 ? [{ text, vital: true, isOwn: true }] : []),
    ...lines.filter(({ by }) => by !== seat),
  ];
}

/**
 * These entries of the log, as the seat's holder may know them. `receipt` names the move that they
 * have just made, and stands in for it if the game has no words for it.
 */
export function newsIn(
  loaded: LoadedTable,
  seat: Seat,
  entries: readonly Entry[],
  receipt?: Text,
): NewsLine[] {
  const { table, game } = loaded;
  const view = viewOf(loaded, seat);
  const headlineOf = (event: GameEvent, entry: Entry): Headline | null => {
    if (game.wording.headline) return game.wording.headline(event, view);
    const text = game.wording.narrate(event);
    const by = entry.kind === "move" ? entry.seat : undefined;
    return text === null ? null : { text, by };
  };
  const linesOf = (entry: Entry): NewsLine[] => {
    if (entry.kind === "note") return noteFor(loaded, seat, entry);
    const lines = eventsIn(game, entry)
      .filter((event) => maySee(seat, event))
      .flatMap((event) => headlineOf(event, entry) ?? [])
      .map(({ text, by, forAll }) => ({
        text: addressedTo(seat, text),
        by,
        vital: forAll || text.includes(nameOf(seat)),
      }));
    if (
      entry.kind !== "move" ||
      entry.seat !== seat ||
      entry.source !== "player"
    )
      return lines;
    const isTold = receipt === undefined || lines.some(({ by }) => by === seat);
    return withOwnMoveFirst(
      isTold ? lines : [{ text: receipt, by: seat, vital: true }, ...lines],
      seat,
      receipt !== undefined,
    );
  };
  return entries.flatMap((entry) =>
    linesOf(entry).map((line) => ({
      ...line,
      text: textOf(table, { text: line.text, entry: entry.number }),
    })),
  );
}

/** The log after entry `from`. `latest` are its last entries, which need not be read. */
export async function entriesSince(
  context: Context,
  { table }: LoadedTable,
  from: number,
  latest: readonly Entry[],
): Promise<Entry[]> {
  const before = (latest[0]?.number ?? table.entries + 1) - 1;
  const after = Math.max(from, before - MOST_ENTRIES_READ);
  return [
    ...(await context.services.tables.log(table.id, after, before)),
    ...latest,
  ];
}

/**
 * Keeps whatever is vital and each rival's latest turn, then the latest of the rest while there is
 * room. The others are left for Story to tell.
 */
export function foldNews(news: readonly NewsLine[]): {
  lines: Text[];
  isFolded: boolean;
} {
  const newestFirst = news.toReversed();
  // A standing order that is followed every turn is said once.
  const isRepeat = (line: NewsLine): boolean =>
    line.by === undefined &&
    newestFirst.find(({ text }) => text === line.text) !== line;
  const turns = newestFirst.filter(({ by }) => by !== undefined);
  const vital = newestFirst.filter((line) => line.vital && !isRepeat(line));
  const latestTurns = turns.filter(
    (line) => turns.find(({ by }) => by === line.by) === line,
  );
  const own = vital.filter(({ isOwn }) => isOwn);
  const kept = new Set([...own, ...latestTurns, ...vital].slice(0, MOST_LINES));
  // A quip makes no sense without the deed that it is about.
  const deeds = newestFirst.filter(({ text }) => !isTableTalk(text));
  for (const line of [...turns, ...deeds, ...newestFirst]) {
    if (kept.size < USUAL_LINES && !isRepeat(line)) kept.add(line);
  }
  return {
    lines: news.filter((line) => kept.has(line)).map(({ text }) => text),
    isFolded: news.some((line) => !kept.has(line) && !isRepeat(line)),
  };
}
