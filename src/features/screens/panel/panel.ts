import {
  FRAME_HEIGHT,
  LINE_HEIGHT,
  MOST_PICTURE_HEIGHT,
  pictureHeight,
  rowsHeight,
  SCREEN_HEIGHT,
  textHeight,
} from "../../../discord/render/height.ts";
import { clip } from "../../../discord/render/markdown.ts";
import type {
  Row,
  Screen,
  ScreenEmbed,
} from "../../../discord/render/screen.ts";
import type { Context } from "../../../discord/routing/context.ts";
import type { Picture } from "../../../engine/picture.ts";
import type { Seat } from "../../../engine/seat.ts";
import { type Text, verbatim } from "../../../engine/text.ts";
import {
  type LoadedTable,
  namesAt,
  playerIn,
  viewOf,
} from "../../../tables/model/seats.ts";
import { gameOverButtons } from "../buttons.ts";
import { positionInWords, tableCaption } from "../table/table-embed.ts";
import { fitNews, type NewsLine } from "./news.ts";
import { type PromptContents, promptFor } from "./prompt.ts";

/** What an action at the panel has to show. */
export interface PanelContents extends PromptContents {
  /** What was just done, if it was not a move. */
  readonly notice?: Text | undefined;
  /** Shows all that the seat holds in words, in place of the picture. */
  readonly wholeHand?: boolean;
  /** Why what was asked for was not done. */
  readonly refusal?: Text | undefined;
}

interface PanelExtras {
  readonly news: readonly NewsLine[];
  readonly hint?: Text | undefined;
  readonly textMode: boolean;
}

/** Room for news where the panel need not fit one screen. */
const AMPLE_ROOM = SCREEN_HEIGHT / 2;

/** A standing order is offered even if that shortens the story by this much. */
const EXCESS_FOR_ORDERS = 3 * LINE_HEIGHT;

const MEMO_LETTERS_IN_LINE = 30;

export function gameOverPanel(
  loaded: LoadedTable,
  story: readonly Text[],
): Screen {
  const { title, lines } = tableCaption(loaded);
  return {
    embeds: [{ title, lines: [...new Set([...story, ...lines])] }],
    rows: [gameOverButtons(loaded.table)],
  };
}

/** The owner's note, cut to `room` pixels. */
function memoLines(
  { table }: LoadedTable,
  seat: Seat,
  room = Infinity,
): Text[] {
  const { note } = playerIn(table, seat);
  const lines = Math.floor(room / LINE_HEIGHT);
  if (note === null || lines < 1) return [];
  return [`📝 ${verbatim(clip(note, lines * MEMO_LETTERS_IN_LINE))}`];
}

/** The news in order, with the receipt where the player's own move comes in it. */
function storyLines(
  news: readonly NewsLine[],
  { receipt }: PanelContents,
): Text[] {
  const texts = news.map(({ text }) => text);
  if (!receipt) return texts;
  const earlier = news.filter(({ sinceMove }) => !sinceMove).length;
  return texts.toSpliced(earlier, 0, `✅ ${receipt.label}`);
}

/**
 * A player's private view of the table, with only the choices that are legal now. A phone rests at
 * the bottom of a message, so the nearer a line is to the controls, the more it matters.
 */
export function panel(
  context: Context,
  loaded: LoadedTable,
  seat: Seat,
  contents: PanelContents & PanelExtras,
): Screen {
  const { table, game } = loaded;
  const { notice, refusal, hint, news, textMode } = contents;
  const names = namesAt(table);
  const story = (room: number): Text[] =>
    storyLines(fitNews(news, room, names), contents);
  if (table.status === "over") return gameOverPanel(loaded, story(AMPLE_ROOM));

  const view = viewOf(loaded, seat);
  const prompt = promptFor(context, loaded, seat, contents);
  const { lines, decision } = prompt;
  const outcome = refusal === undefined ? notice : `🚫 ${refusal}`;
  const last = outcome === undefined ? lines : [outcome, ...lines];
  const hints = hint === undefined ? [] : [hint];
  const refused = refusal !== undefined;
  const inWords = (): ScreenEmbed[] => [
    ...(textMode ? positionInWords(loaded, seat) : [game.wording.hand(view)]),
    {
      lines: [
        ...memoLines(loaded, seat),
        ...story(AMPLE_ROOM),
        ...hints,
        ...last,
      ],
    },
  ];
  const { pictures } = game;
  if (textMode || contents.wholeHand || !pictures)
    return { embeds: inWords(), rows: prompt.rows, refused };

  const caption = game.wording.handCaption(view, decision);
  const heightOf = (texts: readonly Text[]): number => textHeight(texts, names);
  const essential = news
    .filter((line) => line.essential)
    .map(({ text }) => text);
  const words =
    FRAME_HEIGHT + heightOf([...caption, ...storyLines([], contents), ...last]);
  // A note was read when the panel opened, so it can give way once a move is begun.
  const isOpening = !contents.focus && !contents.receipt;
  const leastMemo = isOpening ? LINE_HEIGHT : 0;
  const excessWith = (controls: readonly Row[]): number =>
    words +
    heightOf([...memoLines(loaded, seat, leastMemo), ...essential]) +
    MOST_PICTURE_HEIGHT +
    rowsHeight(controls, names) -
    SCREEN_HEIGHT;
  const isFull = excessWith(prompt.rows) > 0;
  const fewer = (isFull && prompt.fewerRows) || prompt.rows;
  const rows =
    (excessWith(fewer) > EXCESS_FOR_ORDERS && prompt.fewestRows) || fewer;
  const fixed = words + rowsHeight(rows, names);
  // What is put up for confirmation has been chosen already, so a long one needs no picture.
  const confirming = contents.focus?.cursor.step.kind === "finished";
  const picture = (): Picture | null =>
    confirming && isFull ? null : pictures.hand(view, decision);
  const embeds = (shown: Picture | null): ScreenEmbed[] => {
    const room = SCREEN_HEIGHT - fixed - pictureHeight(shown);
    // A hint is not spent until it has been shown, so it can give way to how a move went.
    const tips =
      essential.length === 0 || heightOf([...essential, ...hints]) <= room
        ? hints
        : [];
    const spare = room - heightOf([...essential, ...tips]);
    const note = memoLines(loaded, seat, Math.max(spare, leastMemo));
    const told = story(room - heightOf([...note, ...tips]));
    return [{}, { lines: [...caption, ...note, ...told, ...tips, ...last] }];
  };
  return { rows, refused, illustrated: { picture, embeds, inWords } };
}
