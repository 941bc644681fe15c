import { LINE_HEIGHT, textHeight } from "../../../discord/render/height.ts";
import type { Screen, ScreenEmbed } from "../../../discord/render/screen.ts";
import type { Context } from "../../../discord/routing/context.ts";
import type { Picture } from "../../../engine/picture.ts";
import type { Seat } from "../../../engine/seat.ts";
import { smallPrint, type Text, verbatim } from "../../../engine/text.ts";
import type { Embed } from "../../../engine/wording.ts";
import {
  type LoadedTable,
  namesAt,
  playerIn,
  viewOf,
} from "../../../tables/model/seats.ts";
import { gameOverButtons } from "../buttons.ts";
import { positionInWords, tableCaption } from "../table/table-embed.ts";
import { foldNews, type NewsLine } from "./news.ts";
import { isMidMove, type PromptContents, promptFor } from "./prompt.ts";
import { routineOffer } from "./routine-offer.ts";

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

/** With more of a phone's lines to read than these, hints and offers wait for a quieter panel, and then the picture goes. */
const MOST_LINES = { withHint: 7, withPicture: 14 };

export function gameOverPanel(
  loaded: LoadedTable,
  story: readonly Text[],
): Screen {
  const { title, lines } = tableCaption(loaded);
  return {
    embeds: [{ title, lines: [...story, ...lines] }],
    rows: [gameOverButtons(loaded.table)],
  };
}

/**
 * A player's private view of the table, with only the choices that are legal now. A phone rests at
 * the bottom of a message, so the news, the question and the controls come last, and it is the
 * picture that may run off the top.
 */
export function panel(
  context: Context,
  loaded: LoadedTable,
  seat: Seat,
  contents: PanelContents & PanelExtras,
): Screen {
  const { table, game } = loaded;
  const { notice, refusal, hint, textMode } = contents;
  const { lines: told, isFolded } = foldNews(contents.news);
  const news = [
    ...(isFolded ? [smallPrint("**Story** has the rest.")] : []),
    ...told,
  ];
  if (table.status === "over") return gameOverPanel(loaded, news);

  const view = viewOf(loaded, seat);
  const fits = (lines: readonly Text[], most: number): boolean =>
    textHeight(lines, namesAt(table)) <= most * LINE_HEIGHT;
  const isQuiet = fits(news, MOST_LINES.withHint);
  const offersRoutine = isQuiet && contents.offersRoutine === true;
  const {
    lines: question,
    rows,
    decision,
  } = promptFor(context, loaded, seat, {
    ...contents,
    offersRoutine,
    hasStory: isFolded,
  });
  const { note } = playerIn(table, seat);
  const asides = [
    ...(note === null ? [] : [`📝 ${verbatim(note)}`]),
    ...(hint && isQuiet ? [hint] : []),
  ];
  const outcome = refusal === undefined ? notice : `🚫 ${refusal}`;
  const alerts = isMidMove(contents) ? [] : (game.wording.alerts?.(view) ?? []);
  const pressing = [
    ...news,
    ...alerts,
    ...(offersRoutine ? [routineOffer(loaded, seat)] : []),
    ...(outcome === undefined ? [] : [outcome]),
    ...question,
  ];
  const refused = refusal !== undefined;
  const unsaid = (embed: Embed): Embed => ({
    ...embed,
    lines: embed.lines.filter((line) => !pressing.includes(line)),
  });
  // A screen reader starts at the top.
  if (textMode)
    return {
      embeds: [
        { lines: [...pressing, ...asides] },
        ...positionInWords(loaded, seat).map(unsaid),
      ],
      rows,
      refused,
    };

  const inWords = (): ScreenEmbed[] => [
    game.wording.hand(view),
    { lines: [...asides, ...pressing] },
  ];
  const { pictures } = game;
  if (contents.wholeHand || !pictures)
    return { embeds: inWords(), rows, refused };
  const lines = [
    ...game.wording.handCaption(view, decision),
    ...asides,
    ...pressing,
  ];
  const picture = (): Picture | null =>
    fits(pressing, MOST_LINES.withPicture)
      ? pictures.hand(view, decision)
      : null;
  return {
    rows,
    refused,
    illustrated: { picture, embeds: () => [{}, { lines }], inWords },
  };
}
