import type { Decision } from "../../../engine/decision.ts";
import type { Promised } from "../../../engine/promises.ts";
import { everyWalk } from "../../../engine/walk.ts";
import { AUDIT, SCAM } from "../content/cards.ts";
import type { Move } from "../moves.ts";
import { readPromise } from "../promises/codes.ts";
import { spendsChance } from "../promises/spans.ts";
import type { GuillotinesPromise } from "../promises/types.ts";
import { stepsOf } from "../steps/index.ts";
import { ownOf, type View } from "../view.ts";
import type { Idea } from "./idea.ts";
import { mayPropose } from "./panic.ts";

/** A move that a person would be asked to confirm is the last resort. */
function everyLegalMove(view: View, decision: Decision): Idea[] {
  return [...everyWalk(stepsOf(view, decision))]
    .map(({ end }) => ({ move: end.result, merit: end.confirm ? -1 : 0 }))
    .filter(({ move }) => move.type !== "propose" || mayPropose(view));
}

/** Putting off a promised deed is a small fault, since the Round may end before another turn. */
const PUTTING_OFF = 0.1;

function faultIn(promise: GuillotinesPromise, view: View, move: Move): number {
  if (promise.brokenBy(view, move)) return 1;
  if (promise.keptBy === undefined || promise.keptBy(view, move)) return 0;
  return spendsChance(move) || givesUpAttackCard(move) ? PUTTING_OFF : 0;
}

function givesUpAttackCard(move: Move): boolean {
  const cards = [
    ...(move.type === "envelope" ? move.put : []),
    ...("cards" in move ? move.cards : []),
  ];
  return cards.includes(AUDIT) || cards.includes(SCAM);
}

/** The ideas that go least against these promises or, if some do better still, other legal moves. */
export function keepingPromises(
  view: View,
  decision: Decision,
  ideas: readonly Idea[],
  promises: readonly Promised[],
): readonly Idea[] {
  if (promises.length === 0) return ideas;
  const types = promises.map((promised) => readPromise(view.box, promised));

  const faults = ({ move }: Idea): number =>
    types.reduce((sum, promise) => sum + faultIn(promise, view, move), 0);
  const fewest = (among: readonly Idea[]): number =>
    Math.min(...among.map(faults));

  let options = ideas;
  if (fewest(ideas) > 0) {
    const others = everyLegalMove(view, decision);
    if (fewest(others) < fewest(ideas)) options = others;
  }
  const least = fewest(options);
  return options.filter((idea) => faults(idea) === least);
}

/** A change of stake, if the one already sealed goes against a promise made since. */
export function promisedStake(
  view: View,
  promises: readonly Promised[],
): Move | null {
  const { stake } = ownOf(view);
  const breaks = (move: Move): boolean =>
    promises.some((promised) =>
      readPromise(view.box, promised).brokenBy(view, move),
    );
  const other: Move = {
    type: "stake",
    stake: stake === "keep" ? "raise" : "keep",
  };
  return stake !== null && breaks({ type: "stake", stake }) && !breaks(other)
    ? other
    : null;
}
