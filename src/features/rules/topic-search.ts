import MiniSearch from "minisearch";
import type { Game } from "../../engine/game.ts";
import { plainText } from "../../engine/text.ts";
import type { Topic } from "../../engine/wording.ts";
import { wordsIn } from "../../engine/words.ts";
import { keywordsOf, topicsOf } from "./hosting-topics.ts";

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
    topicsOf(game).map(({ id, title, lines }, index) => ({
      id: index,
      title,
      keywords: keywordsOf(game, id).join(" "),
      text: lines.join(" "),
      game: game.name,
    })),
  );
  indexes.set(game, index);
  return index;
}

/** What is left of some words for comparing them. */
function gistOf(text: string): string {
  return wordsIn(plainText(text, []))
    .filter((word) => !FILLER.has(word))
    .map(stem)
    .join();
}

/** One game's topics, those that the words name outright first. `spelled` counts the words that it knows as typed. */
function searchIn(
  game: Game,
  typed: string,
): { found: FoundTopic[]; spelled: number; most: number } {
  const topics = topicsOf(game);
  const gist = gistOf(typed);
  const named = [
    ...topics.filter(
      ({ title }) =>
        wordsIn(plainText(title, [])).join() === wordsIn(typed).join(),
    ),
    ...topics.filter(
      ({ id, title }) =>
        gist !== "" &&
        [title, ...keywordsOf(game, id)].some((name) => gistOf(name) === gist),
    ),
  ];
  const results = indexOf(game).search(typed);
  const spelled = results.flatMap(({ terms, queryTerms }) =>
    queryTerms.filter((word) => terms.includes(word)),
  );
  const others =
    gist === "" ? topics : results.flatMap(({ id }) => topics[id] ?? []);
  return {
    found: [...new Set([...named, ...others])].map((topic) => ({
      game,
      topic,
    })),
    spelled: new Set(spelled).size,
    most: Math.max(0, ...results.map(({ queryTerms }) => queryTerms.length)),
  };
}

/**
 * Topics by any of their words, or a near miss, the best first. An earlier game comes first unless
 * a later one knows more of the words. With nothing to go on, it gives them all.
 */
export function searchTopics(
  games: readonly Game[],
  typed: string,
): FoundTopic[] {
  const found = games
    .map((game) => searchIn(game, typed))
    .sort((a, b) => b.spelled - a.spelled || b.most - a.most)
    .flatMap((each) => each.found);
  // Every game has the topics about hosting, and once is enough.
  return found.filter(
    (each) => found.find(({ topic }) => topic === each.topic) === each,
  );
}
