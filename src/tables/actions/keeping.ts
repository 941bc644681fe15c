import { isDeepStrictEqual } from "node:util";
import type { Decision } from "../../engine/decision.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Step } from "../../engine/steps.ts";
import { everyWalk } from "../../engine/walk.ts";
import { promisesOf, typeOfPromise } from "../model/promises.ts";
import { type LoadedTable, viewOf } from "../model/seats.ts";

/** There can be thousands of ways to make one kind of move, and a promise seldom tells them apart. */
const MOST_TRIED_OF_A_KIND = 100;

function* someMoves(first: Step<unknown>): Generator<unknown> {
  const kinds =
    first.kind === "one" ? first.choices.map(({ next }) => next()) : [first];
  for (const kind of kinds) {
    let tried = 0;
    for (const { end } of everyWalk(kind)) {
      yield end.result;
      if (++tried === MOST_TRIED_OF_A_KIND) break;
    }
  }
}

function fieldsInCommon(one: unknown, other: unknown): number {
  const fields = new Map(Object.entries(Object(other)));
  return Object.entries(Object(one)).filter(([name, value]) =>
    isDeepStrictEqual(value, fields.get(name)),
  ).length;
}

/**
 * For a move that is made on somebody's behalf: `intended` itself, unless another legal move serves
 * their promises better. Of those, it is the one most like `intended`.
 */
export function keepingPromises(
  loaded: LoadedTable,
  seat: Seat,
  decision: Decision,
  intended: unknown,
): unknown {
  const { table, game } = loaded;
  const terms = promisesOf(table, seat).map((each) =>
    typeOfPromise(game, each),
  );
  if (terms.length === 0) return intended;
  const view = viewOf(loaded, seat);
  const rate = (move: unknown) => ({
    move,
    broken: terms.filter((term) => term.brokenBy(view, move)).length,
    kept: terms.filter((term) => term.keptBy?.(view, move)).length,
    likeness: fieldsInCommon(intended, move),
  });
  const [best] = [intended, ...someMoves(game.rules.steps(view, decision))]
    .map(rate)
    .sort(
      (a, b) =>
        a.broken - b.broken || b.kept - a.kept || b.likeness - a.likeness,
    );
  return best?.move;
}

/** No order makes such a move: its player is asked. A secret promise cannot stop one, since who is awaited is public. */
export function breaksOpenWord(
  loaded: LoadedTable,
  seat: Seat,
  move: unknown,
): boolean {
  const { table, game } = loaded;
  const deals = table.deals.filter(({ secret }) => !secret);
  return promisesOf({ ...table, deals }, seat).some((promised) =>
    typeOfPromise(game, promised).brokenBy(viewOf(loaded, seat), move),
  );
}
