import {
  LINE_HEIGHT,
  pagesOf,
  roomAbove,
} from "../../discord/render/height.ts";
import {
  button,
  chunks,
  MOST_OPTIONS,
  menu,
  type Reply,
  type Row,
  type Screen,
} from "../../discord/render/screen.ts";
import { searchOption } from "../../discord/routing/command-options.ts";
import type { Context } from "../../discord/routing/context.ts";
import {
  command,
  control,
  type Feature,
  onlyLooks,
} from "../../discord/routing/feature.ts";
import type { Game } from "../../engine/game.ts";
import { type Result, refuse } from "../../engine/result.ts";
import { plainText, type Text, verbatim } from "../../engine/text.ts";
import type { Topic } from "../../engine/wording.ts";
import { decisionsOf } from "../../tables/model/questions.ts";
import { type LoadedTable, seatOf, viewOf } from "../../tables/model/seats.ts";
import { pageButtons, playButton } from "../screens/buttons.ts";
import { topicsOf } from "./hosting-topics.ts";
import { FIRST_TOPIC, NO_TABLE, rulesIds } from "./ids.ts";
import { type FoundTopic, searchTopics } from "./topic-search.ts";

// In a button, these take the place of a topic.
const AID = "_aid";
const CONTENTS = "_all";

const NO_SUCH_GAME = "I don't host that game. /help lists the ones I do.";

/** A game's rules, perhaps as they are read from one of its tables. */
interface Book {
  readonly game: Game;
  readonly from: LoadedTable | null;
}

/** A table's own game has its box. */
function bookOf(game: Game, found: Result<LoadedTable> | null): Book {
  return found?.ok && found.value.game.id === game.id
    ? { game: found.value.game, from: found.value }
    : { game, from: null };
}

function link({ game, from }: Book, topicId: string, page = 0): string {
  return rulesIds.topic(game.id, from?.table.id ?? NO_TABLE, topicId, page);
}

function aidOf({ game, from }: Book): Topic | undefined {
  const aid = from?.table.play && game.wording.aid?.(viewOf(from, null));
  return aid ? { ...aid, id: AID } : undefined;
}

function contentsScreen(context: Context, book: Book): Screen {
  const { game } = book;
  const menus = chunks(topicsOf(game), MOST_OPTIONS).map((part, index) =>
    menu(
      `${part[0]?.title} … ${part.at(-1)?.title}`,
      link(book, CONTENTS, index + 1),
      part.map(({ id, title }) => ({ value: id, label: title })),
    ),
  );
  const others = context.services.games
    .filter(({ id }) => id !== game.id)
    .map(({ id, name }) =>
      button(name, rulesIds.topic(id, NO_TABLE, FIRST_TOPIC, 0)),
    );
  const lines = ["Pick a topic, or give /rules any word or card."];
  return {
    embeds: [{ title: game.name, lines, colour: game.colour }],
    rows: [...menus, others],
  };
}

function topicScreen(
  context: Context,
  book: Book,
  topicId: string | undefined,
  wanted: number = 0,
): Screen {
  if (topicId === CONTENTS) return contentsScreen(context, book);
  const { game, from } = book;
  const aid = aidOf(book);
  const topics = [...(aid ? [aid] : []), ...topicsOf(game)];
  const topic = topics.find(({ id }) => id === topicId) ?? topics[0];
  if (!topic) return contentsScreen(context, book);
  const isPlaying =
    from?.table.status === "playing" &&
    seatOf(from.table, context.caller.userId) !== null;
  const rowsAt = (page: number, pages: number): Row[] => [
    pageButtons(page, pages, (to) => link(book, topic.id, to)),
    [
      ...(isPlaying ? [playButton(from.table.id)] : []),
      ...(aid && topic !== aid ? [button("In brief", link(book, AID))] : []),
      button("Topics", link(book, CONTENTS)),
    ],
  ];
  const title = from ? topic.title : `${game.name}: ${topic.title}`;

  const pagesAbove = (rows: readonly Row[]): Text[][] =>
    pagesOf(topic.lines, roomAbove(rows) - (from ? 1.5 : 3) * LINE_HEIGHT, []);
  const whole = pagesAbove(rowsAt(0, 1));
  const pages = whole.length > 1 ? pagesAbove(rowsAt(0, 2)) : whole;
  const page = Math.min(wanted, pages.length - 1);
  return {
    embeds: [{ title, lines: pages[page] ?? [], colour: game.colour }],
    rows: rowsAt(page, pages.length),
  };
}

/** Opens at what the reader is being asked, or else at the table's rules in brief. */
function tableRules(context: Context, loaded: LoadedTable): Screen {
  const { table, game } = loaded;
  const seat = seatOf(table, context.caller.userId);
  const asked = (seat === null ? [] : decisionsOf(loaded, seat)).find(
    ({ urgency }) => urgency !== "optional",
  );
  const topicId = asked && game.wording.topicOf?.(viewOf(loaded, seat), asked);
  return topicScreen(context, { game, from: loaded }, topicId);
}

function suggestionOf({ game, topic }: FoundTopic): {
  name: string;
  value: string;
} {
  return {
    name: `${plainText(topic.title, [])} (${game.name})`,
    value: `${game.id}/${topic.id}`,
  };
}

/** A suggestion may come back by its name or its value. The game in this channel comes first. */
function topicsMatching(
  { services }: Context,
  here: Result<LoadedTable> | null,
  typed: string,
): FoundTopic[] {
  const own = here?.ok ? [here.value.game] : [];
  const games = [
    ...own,
    ...services.games.filter(({ id }) => id !== own[0]?.id),
  ];
  const chosen = searchTopics(games, "").filter((found) =>
    Object.values(suggestionOf(found)).includes(typed.trim()),
  );
  return chosen.length > 0 ? chosen : searchTopics(games, typed);
}

/** The rules can be read even where the table cannot. */
function tableHere(context: Context): Promise<Result<LoadedTable> | null> {
  return context.tables.here().catch(() => null);
}

async function showRules(context: Context, typed: string): Promise<Reply> {
  const here = await tableHere(context);
  if (here?.ok && typed.trim() === "") return tableRules(context, here.value);
  const [found] = topicsMatching(context, here, typed);
  return found
    ? topicScreen(context, bookOf(found.game, here), found.topic.id)
    : refuse(
        `The rules say nothing of “${verbatim(typed)}”. /rules alone leads to every topic.`,
      );
}

async function openTopic(
  context: Context,
  gameId: string,
  tableId: string,
  topicId: string | undefined,
  page: number,
): Promise<Reply> {
  const game = context.services.games.find(({ id }) => id === gameId);
  if (!game) return refuse(NO_SUCH_GAME);
  const table =
    tableId === NO_TABLE ? null : await context.tables.withId(tableId);
  return topicScreen(context, bookOf(game, table), topicId, page);
}

export const rules: Feature = [
  command({
    path: "rules",
    description: "How to play, or what any card, Role or policy does",
    heading: "Learn",
    anywhere: true,
    options: {
      topic: searchOption("What to look up"),
    },
    run: (context, { topic = "" }) => showRules(context, topic),
    suggest: async (context, typed) =>
      topicsMatching(context, await tableHere(context), typed).map(
        suggestionOf,
      ),
  }),
  onlyLooks(
    control(
      rulesIds.topic,
      (context, [gameId, tableId, topicId, page], [chosen]) =>
        openTopic(
          context,
          gameId,
          tableId,
          chosen ?? topicId,
          chosen ? 0 : page,
        ),
    ),
  ),
  control(rulesIds.tableRules, async (context, [tableId]) => {
    const loaded = await context.tables.withId(tableId);
    return loaded.ok ? tableRules(context, loaded.value) : loaded;
  }),
];
