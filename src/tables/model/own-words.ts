import type { PromiseType } from "../../engine/promises.ts";
import type { GameEvent } from "../../engine/rules.ts";
import { verbatim } from "../../engine/text.ts";

// A promise that somebody typed. Its code is its words in quotation marks, which no game's code has.

export function inOwnWords(typed: string, authorId: string): string {
  return `“${verbatim(typed, authorId)}”`;
}

export function isInOwnWords(code: string): boolean {
  return code.startsWith("“");
}

/** No event or move bears on it: the person to whom it was made judges it. */
export function ownWordsType(
  code: string,
): PromiseType<unknown, unknown, GameEvent> {
  return {
    words: code,
    mine: `I promise to ${code}`,
    yours: `you promise to ${code}`,
    occasion: "",
    isTested: () => true,
    judge: () => null,
    brokenBy: () => false,
    worth: () => 0,
  };
}
