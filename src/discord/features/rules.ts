import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { refuse } from "../../engine/result.ts";
import { verbatim } from "../../engine/text.ts";
import type { Topic } from "../../engine/wording.ts";
import { matchesAll, wordsIn } from "../../tables/search/words.ts";
import { searchOption, typedSchema } from "../command-options.ts";
import type { Context } from "../context.ts";
import { customId } from "../custom-id.ts";
import { control, type Feature, withOptions } from "../feature.ts";
import {
  button,
  chunks,
  MOST_OPTIONS,
  menu,
  type Reply,
  type Screen,
} from "../screen.ts";

interface Page {
  readonly game: Game;
  readonly topic: Topic;
  readonly name: string;
  readonly value: string;
}

function topicScreen(
  context: Context,
  game: Game,
  topicId: string | undefined,
): Screen {
  const { topics } = game.wording;
  const topic = topics.find(({ id }) => id === topicId) ?? topics[0];
  const menus = chunks(topics, MOST_OPTIONS).map((part, index) =>
    menu(
      `${part[0]?.title} … ${part.at(-1)?.title}`,
      customId("rules", game.id, index + 1),
      part.map(({ id, title }) => ({ value: id, label: title })),
    ),
  );
  const others = context.services.games
    .filter((other) => other !== game)
    .map(({ id, name }) => button(name, customId("rules", id, 0)));
  return {
    sheets: [
      {
        title: `${game.name}: ${topic?.title}`,
        lines: topic?.lines ?? [],
        colour: game.colour,
      },
    ],
    rows: [...menus, others],
  };
}

/** The game in this channel comes first. */
async function gamesFor(context: Context): Promise<Game[]> {
  const here = await context.tableHere().catch(() => null);
  return [
    ...new Set([
      ...(here?.ok ? [here.value.game] : []),
      ...context.services.games,
    ]),
  ];
}

/** Topics with the words in their title, or failing that in their text. */
function pagesMatching(games: readonly Game[], typed: string): Page[] {
  const pages = games.flatMap((game) =>
    game.wording.topics.map((topic) => ({
      game,
      topic,
      name: `${topic.title} (${game.name})`,
      value: `${game.id}/${topic.id}`,
    })),
  );
  const words = wordsIn(typed);
  const tests: ((page: Page) => boolean)[] = [
    ({ value, name }) => typed === value || typed === name,
    ({ topic }) => wordsIn(topic.title).join() === words.join(),
    ({ topic }) => matchesAll(words, topic.title),
    ({ name }) => matchesAll(words, name),
    ({ topic }) => matchesAll(words, topic.lines.join(" ")),
  ];
  return [...new Set(tests.flatMap((test) => pages.filter(test)))];
}

async function showRules(context: Context, typed: string): Promise<Reply> {
  const [page] = pagesMatching(await gamesFor(context), typed.trim());
  return page
    ? topicScreen(context, page.game, page.topic.id)
    : refuse(
        `The rules say nothing of “${verbatim(typed)}”. /rules alone lists every topic.`,
      );
}

export const rules: Feature = {
  commands: [
    {
      path: "rules",
      description: "How to play, or what any card, Role or policy does",
      anywhere: true,
      options: [searchOption("topic", "What to look up")],
      run: withOptions(
        z.object({ topic: typedSchema.default("") }),
        (context, { topic }) => showRules(context, topic),
      ),
      suggest: async (context, typed) =>
        pagesMatching(await gamesFor(context), typed.trim()).map(
          ({ name, value }) => ({ name, value }),
        ),
    },
  ],
  controls: [
    control("rules", async (context, [gameId], [topicId]) => {
      const game = context.services.games.find(({ id }) => id === gameId);
      return game
        ? topicScreen(context, game, topicId)
        : refuse("I don't host that game. /help lists the ones I do.");
    }),
  ],
};
