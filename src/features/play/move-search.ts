import { kindsOf, type Step } from "../../engine/steps.ts";
import { plainText, type Text } from "../../engine/text.ts";
import type { Walk } from "../../engine/walk.ts";
import { matchesAll, wordsIn } from "../../engine/words.ts";
import type { Question } from "../../tables/model/questions.ts";
import { Explorer, interleave } from "./explorer.ts";

export interface Found extends Walk<unknown> {
  readonly question: Question;
  /** Plain words. */
  readonly label: string;
  /** The words say all that there is to say about the move. */
  readonly named: boolean;
}

export interface Findings {
  readonly moves: readonly Found[];
  /** Why an amount that was typed cannot be used. */
  readonly problem: Text | null;
}

export interface Search {
  readonly typed: string;
  readonly names: readonly string[];
  /** Only these groups of moves. */
  readonly groups?: readonly string[] | undefined;
  readonly most: number;
}

/** Trades have millions of moves, so a search gives up on a kind of action after this many misses. */
const MOST_MISSES = 400;

/** Words that people put between the ones that matter, whichever the label has. */
const JOINING_WORDS: ReadonlySet<string> = new Set(
  "a an and at for from in into my of on onto plus the to with your".split(" "),
);

function keyWords(words: readonly string[]): string[] {
  return words.filter((word) => !JOINING_WORDS.has(word));
}

function sameWords(typed: readonly string[], label: string): boolean {
  return (
    typed.length > 0 &&
    keyWords(wordsIn(label)).sort().join() === typed.toSorted().join()
  );
}

/**
 * How loosely the words fit a move, or -1 if not at all. 0: all are in its label. 1: all but
 * joining words are. 2: the rest are on the buttons and menus that lead to it.
 */
function looseness(
  words: readonly string[],
  label: string,
  route: string,
): number {
  if (matchesAll(words, label)) return 0;
  const key = keyWords(words);
  if (key.length === 0) return -1;
  if (matchesAll(key, label)) return 1;
  return matchesAll(key, `${label} ${route}`) ? 2 : -1;
}

interface Match extends Found {
  readonly looseness: number;
}

/** Complete legal moves that match what was typed, spread over the kinds of action. */
export function searchMoves(
  questions: readonly Question[],
  search: Search,
): Findings {
  const { names, groups, most } = search;
  const unread = search.typed.split(/\s+/).filter((word) => word !== "");
  const explorer = new Explorer(names);
  const seen = new Set<string>();

  const typedKey = keyWords(wordsIn(search.typed));
  let tightest = Number.POSITIVE_INFINITY;

  function* matches(question: Question, step: Step<unknown>): Generator<Match> {
    const { urgency, title } = question.decision;
    // A question that is not awaited is reached by a button with its title.
    const opener = urgency === "awaited" ? "" : plainText(title, names);
    const start = { picks: [], unread, labels: [], guesses: 0 };
    let misses = 0;
    for (const walk of explorer.walks(() => step, start)) {
      const { picks, end, guesses, unread: left } = walk;
      const label = plainText(end.label, names);
      const route = plainText(walk.labels.join(" "), names);
      const labelled = sameWords(typedKey, label) || sameWords(typedKey, route);
      const fit = labelled
        ? 0
        : looseness(wordsIn(left.join(" ")), label, `${opener} ${route}`);
      if (seen.has(label) || fit === -1 || fit > tightest) {
        if (++misses > MOST_MISSES) return;
        continue;
      }
      seen.add(label);
      tightest = fit;
      // It has an amount that was typed, and no amount or item that was not.
      const spelledOut = guesses === 0 && left.length < unread.length;
      yield {
        question,
        picks,
        end,
        label,
        named: labelled || spelledOut,
        looseness: fit,
      };
    }
  }

  const sought = unread.length > 0 || groups !== undefined;
  const sources = questions
    .filter(
      ({ decision }) =>
        sought || !(decision.urgency === "optional" && decision.onlyWhenSought),
    )
    .flatMap((question) =>
      kindsOf(question.firstStep())
        .filter(({ group }) => !groups || (group && groups.includes(group.id)))
        .map(({ step }) => matches(question, step)),
    );
  let moves: Match[] = [];
  for (const found of interleave(sources)) {
    if (found.looseness < (moves[0]?.looseness ?? 0)) moves = [];
    if (moves.push(found) >= most) break;
  }
  return { moves, problem: explorer.problem };
}
