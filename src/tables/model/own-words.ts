import type { PromiseType } from "../../engine/promises.ts";
import type { Result } from "../../engine/result.ts";
import { done, refuse } from "../../engine/result.ts";
import type { GameEvent } from "../../engine/rules.ts";
import type { Text } from "../../engine/text.ts";
import { verbatim } from "../../engine/text.ts";
import { LIMITS } from "./limits.ts";

// A promise that somebody typed. Its code is its words in quotation marks, which no game's code has.

export function inOwnWords(typed: string, authorId: string): string {
  return `“${verbatim(typed, authorId)}”`;
}

export function isInOwnWords(code: string): boolean {
  return code.startsWith("“");
}

/** What was typed, without its quotation marks. */
export function typedIn(code: string): Text {
  return code.slice(1, -1);
}

/** No event or move bears on it: the person to whom it was made judges it. */
export function ownWordsType(
  code: string,
): PromiseType<unknown, unknown, GameEvent> {
  return {
    mine: code,
    yours: `you promise ${code}`,
    occasion: "",
    isTested: () => true,
    judge: () => null,
    brokenBy: () => false,
    worth: () => 0,
  };
}

export function oneLine(typed: string): string {
  return typed.replace(/\s+/g, " ").trim();
}

export function checkTyped(texts: readonly string[]): Result<null> {
  return texts.some((text) => [...text].length > LIMITS.noteLength)
    ? refuse(`A promise or a note can have ${LIMITS.noteLength} characters.`)
    : done;
}
