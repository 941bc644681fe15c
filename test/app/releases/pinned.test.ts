import { describe, expect, test } from "vitest";
import { required } from "../../../src/engine/result.ts";
import { finish } from "../../../src/engine/steps.ts";
import { GAMES } from "../../../src/games/index.ts";
import { readCustomId } from "../../harness/custom-ids.ts";
import { isRetired, readPinned, releases } from "../../harness/releases.ts";

/**
 * The pinned words show that a pick or a code still means the same thing. Where only the wording
 * changes, put the old phrase and the new one here: the fixtures themselves are never edited.
 */
const REWORDED: readonly [old: string, now: string][] = [];

function reworded(words: string): string {
  return REWORDED.reduce((all, [old, now]) => all.replaceAll(old, now), words);
}

/** The first two releases pinned a promise as it follows "Ann promises to". Later ones pin it as Ann says it. */
function inFirstPerson(words: string, to: number): string {
  if (/^I\b/.test(words)) return words;
  return `I'll ${words}`
    .replace("I'll not", "I won't")
    .replace(`{seat:${to}}`, "you")
    .replace(" their envelope", "")
    .replace(/the (\w+) Market/, "$1")
    .replace("if they win the next Bribe", "should I win the Bribe");
}

function gameOf(id: string) {
  return required(
    GAMES.find((game) => game.id === id),
    id,
  );
}

describe.each(releases())("of release %s", (release) => {
  test("every posted id decodes as it did, or not at all if it is retired", () => {
    for (const { action, id, args } of readPinned(release, "presses"))
      expect(readCustomId(action, id), id).toEqual(isRetired(id) ? null : args);
  });

  test("every standing order reads as it did", () => {
    for (const { game, form, picks, words } of readPinned(release, "orders")) {
      const { steps } = required(
        gameOf(game).orders.find(({ id }) => id === form),
        form,
      );
      expect(finish(steps(), picks), `${form} ${picks}`).toMatchObject({
        value: { label: reworded(words) },
      });
    }
  });

  test("every pledge reads as it did", () => {
    for (const { game, by, to, code, occasion, words } of readPinned(
      release,
      "pledges",
    ))
      expect(gameOf(game).promises.read({ by, to, code }), code).toMatchObject({
        occasion,
        mine: inFirstPerson(reworded(words), to),
      });
  });
});
