import type { Promised, PromiseSpan } from "../../engine/promises.ts";
import type { Seat } from "../../engine/seat.ts";
import type { SideName } from "./deal.ts";
import { isInOwnWords } from "./own-words.ts";
import { rivalsOf } from "./promises.ts";
import type { LoadedTable } from "./seats.ts";
import { viewOf } from "./seats.ts";

// What a deal could say in the present position.

/** One side of a deal that is being made: what `from` gives `to`, or wants of them. */
export interface Side {
  readonly name: SideName;
  readonly from: Seat;
  readonly to: Seat | null;
  readonly threat?: boolean;
}

/** Any rival will do as the promiser of what is asked of the whole table. */
export function promisedOn({ name, from, to }: Side, code: string): Promised {
  return name === "gives"
    ? { by: from, to, code }
    : { by: to ?? (from === 0 ? 1 : 0), to: from, code };
}

/** Each for its usual time, with what matters most first. What is asked of the whole table must suit any one of them. */
export function termsFor(loaded: LoadedTable, side: Side): readonly string[] {
  const { name, from, to, threat } = side;
  const { promises } = loaded.game;
  const view = viewOf(loaded, null);
  if (!promises) return [];
  if (name === "gives" && !threat) return promises.list(view, from, to);
  if (name === "gives")
    return to === null ? [] : (promises.threats?.(view, from, to) ?? []);
  const takers = to === null ? rivalsOf(loaded.table, from) : [to];
  const [first = [], ...others] = takers.map((by) =>
    promises.list(view, by, from),
  );
  return first.filter((code) => others.every((each) => each.includes(code)));
}

/** The times for which the term could be made. */
export function spansFor(
  loaded: LoadedTable,
  side: Side,
  code: string,
): readonly PromiseSpan[] {
  if (isInOwnWords(code)) return [];
  const view = viewOf(loaded, null);
  return loaded.game.promises?.spans?.(view, promisedOn(side, code)) ?? [];
}

/** Whether the code is one of `termsFor`, for any time that it could be made for. */
export function isPossibleTerm(
  loaded: LoadedTable,
  side: Side,
  code: string,
): boolean {
  const listed = termsFor(loaded, side);
  if (listed.includes(code)) return true;
  const timesOf = (term: string): string[] =>
    spansFor(loaded, side, term).map((span) => span.code);
  const times = timesOf(code);
  return (
    times.includes(code) &&
    listed.some((each) => timesOf(each).some((time) => times.includes(time)))
  );
}
