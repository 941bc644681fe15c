import type { PromiseType, Verdict } from "../../../engine/promises.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Event } from "../events.ts";
import type { Move } from "../moves.ts";
import type { View } from "../view.ts";

export type GuillotinesPromise = PromiseType<View, Move, Event>;

export function keptIf(condition: boolean): Verdict {
  return condition ? "kept" : "broken";
}

/** What a promise is worth to the viewer: `toMaker` if it is their own. */
export function worthOf(
  by: Seat,
  toMaker: number,
  toOthers: (view: View) => number,
): (view: View) => number {
  return (view) => (view.own?.seat === by ? toMaker : toOthers(view));
}
