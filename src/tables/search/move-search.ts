import { kindsOf, type Step } from "../../engine/steps.ts";
import { plainText, type Text } from "../../engine/text.ts";
import type { Walk } from "../../engine/walk.ts";
import type { Question } from "../model/questions.ts";
import { Explorer, interleave } from "./explorer.ts";
import { matchesAll, wordsIn } from "./words.ts";

export interface Found extends Walk<unknown> {
  readonly question: Question;
  /** Plain words. */
  readonly label: string;
  /** It has an amount that was typed, and no amount or item that was not. */
  readonly spelledOut: boolean;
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

/** Complete legal moves that match what was typed, spread over the kinds of action. */
export function searchMoves(
  questions: readonly Question[],
  search: Search,
): Findings {
  const { names, groups, most } = search;
  const unread = search.typed.split(/\s+/).filter((word) => word !== "");
  const explorer = new Explorer(names);
  const seen = new Set<string>();

  function* matches(question: Question, step: Step<unknown>): Generator<Found> {
    let misses = 0;
    for (const { picks, end, guesses, unread: left } of explorer.walks(
      () => step,
      {
        picks: [],
        unread,
        guesses: 0,
      },
    )) {
      const label = plainText(end.label, names);
      if (seen.has(label) || !matchesAll(wordsIn(left.join(" ")), label)) {
        if (++misses > MOST_MISSES) return;
        continue;
      }
      seen.add(label);
      yield {
        question,
        picks,
        end,
        label,
        spelledOut: guesses === 0 && left.length < unread.length,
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
  const moves: Found[] = [];
  for (const found of interleave(sources)) {
    if (moves.push(found) >= most) break;
  }
  return { moves, problem: explorer.problem };
}
