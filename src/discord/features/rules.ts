import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { refuse } from "../../engine/result.ts";
import { verbatim } from "../../engine/text.ts";
import type { Topic } from "../../engine/wording.ts";
import { matchesAll, wordsIn } from "../../tables/play/words.ts";
import type { Call } from "../call.ts";
import { searchOption, typedSchema } from "../command-options.ts";
import { customId } from "../custom-id.ts";
import {
  control,
  type Feature,
  type Reply,
  type Screen,
  withOptions,
} from "../feature.ts";
import {
  button,
  buttonRows,
  chunks,
  MOST_OPTIONS,
  MOST_ROWS,
  menu,
} from "../render/components.ts";
import { embedOf } from "../render/embeds.ts";

interface Page {
  readonly game: Game;
  readonly topic: Topic;
  readonly name: string;
  readonly value: string;
}

function topicScreen(
  call: Call,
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
  const others = call.services.games
    .filter((other) => other !== game)
    .map(({ id, name }) => button(name, customId("rules", id, 0)));
  return {
    embeds: [
      embedOf(
        {
          title: `${game.name}: ${topic?.title}`,
          lines: topic?.lines ?? [],
          sections: [],
        },
        [],
        game.colour,
      ),
    ],
    components: [...menus, ...buttonRows(others)].slice(0, MOST_ROWS),
  };
}

/** The game in this channel comes first. */
async function gamesFor(call: Call): Promise<Game[]> {
  const here = await call.tableHere().catch(() => null);
  return [
    ...new Set([
      ...(here?.ok ? [here.value.game] : []),
      ...call.services.games,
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

async function showRules(call: Call, typed: string): Promise<Reply> {
  const [page] = pagesMatching(await gamesFor(call), typed.trim());
  return page
    ? topicScreen(call, page.game, page.topic.id)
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
        (call, { topic }) => showRules(call, topic),
      ),
      suggest: async (call, typed) =>
        pagesMatching(await gamesFor(call), typed.trim()).map(
          ({ name, value }) => ({ name, value }),
        ),
    },
  ],
  controls: [
    control("rules", async (call, [gameId], [topicId]) => {
      const game = call.services.games.find(({ id }) => id === gameId);
      return game
        ? topicScreen(call, game, topicId)
        : refuse("I don't host that game. /help lists the ones I do.");
    }),
  ],
};
