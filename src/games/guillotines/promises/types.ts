import type { PromiseType, Verdict, Voices } from "../../../engine/promises.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Text } from "../../../engine/text.ts";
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

export function will(deed: Text): Voices {
  return { mine: `I'll ${deed}`, yours: `you ${deed}` };
}

export function wont(deed: Text): Voices {
  return { mine: `I won't ${deed}`, yours: `you don't ${deed}` };
}

/** For a deed that is done to whoever the promise is made to. `say` is given their pronoun. */
export function toHearer(
  say: (hearer: { them: Text; their: Text }) => Voices,
): Voices {
  return {
    mine: say({ them: "you", their: "your" }).mine,
    yours: say({ them: "me", their: "my" }).yours,
  };
}

const OR = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** "A, B or C" */
export function anyOf(items: readonly Text[]): Text {
  return OR.format(items);
}
