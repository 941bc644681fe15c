import MiniSearch from "minisearch";
import type { Game } from "../../engine/game.ts";
import { plainText } from "../../engine/text.ts";
import type { Topic } from "../../engine/wording.ts";
import { wordsIn } from "../../engine/words.ts";

export interface FoundTopic {
  readonly game: Game;
  readonly topic: Topic;
}

/** The words of a question that say nothing of what it is about. */
const FILLER = new Set(
  wordsIn(
    "a about am an and are at be can do does for happens how i if in is it me mean my of on or rule rules s the there this to what whats when who why with work works you",
  ),
);

/** Near enough for "ties" to find "tie", and "winning" "win". */
function stem(word: string): string {
  const root = word.replace(/(?<=..[^s])s$|(?<=...)(ing|ed)$/, "");
  return root.replace(/(?<=..)(\p{L})\1$|(?<=...)e$/u, "$1");
}

const indexes = new WeakMap<Game, MiniSearch>();

function indexOf(game: Game): MiniSearch {
  const known = indexes.get(game);
  if (known) return known;
  const index = new MiniSearch({
    fields: ["title", "keywords", "text", "game"],
    tokenize: (text) => wordsIn(plainText(text, [])),
    processTerm: (word) => (FILLER.has(word) ? null : stem(word)),
    searchOptions: {
      boost: { title: 6, keywords: 3, game: 0.1 },
      prefix: (word) => !/\d/.test(word),
      fuzzy: ({ length }) =>
        length < 4 ? false : Math.min(2, Math.floor(length / 3)),
    },
  });
  index.addAll(
    game.wording.topics.map(({ id, title, lines }, index) => ({
      id: index,
      title,
      keywords: game.wording.keywords?.[id]?.join(" "),
      text: lines.join(" "),
      game: game.name,
    })),
  );
  indexes.set(game, index);
  return index;
}

/**
 * Topics by any of their words, or a near miss, the best first: a whole title or keyword, then the most
 * words spelled right, then the earlier game. With nothing to go on, it gives them all.
 */
export function searchTopics(
  games: readonly Game[],
  typed: string,
): FoundTopic[] {
  const words = wordsIn(typed);
  const all = games.flatMap((game) =>
    game.wording.topics.map((topic) => ({ game, topic })),
  );
  const isTyped = (name: string): boolean =>
    wordsIn(plainText(name, [])).join() === words.join();
  const named = all.filter(({ game, topic }) =>
    [topic.title, ...(game.wording.keywords?.[topic.id] ?? [])].some(isTyped),
  );
  if (words.every((word) => FILLER.has(word)))
    return [...new Set([...named, ...all])];
  const ranked = games.flatMap((game) => {
    const results = indexOf(game).search(typed);
    const spelled = results.flatMap(({ terms, queryTerms }) =>
      queryTerms.filter((word) => terms.includes(word)),
    );
    const most = Math.max(
      ...results.map(({ queryTerms }) => queryTerms.length),
    );
    const found = results.flatMap(({ id }) =>
      all.filter(({ topic }) => topic === game.wording.topics[id]),
    );
    return { found, most, spelled: new Set(spelled).size };
  });
  ranked.sort((a, b) => b.spelled - a.spelled || b.most - a.most);
  return [...new Set([...named, ...ranked.flatMap(({ found }) => found)])];
}
