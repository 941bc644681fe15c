import type { Obligation } from "../../../engine/computer.ts";
import type { Decision } from "../../../engine/decision.ts";
import { UNBREAKABLE } from "../../../engine/personalities.ts";
import type { Promised } from "../../../engine/promises.ts";
import type { Seat } from "../../../engine/seat.ts";
import { sumOf } from "../../../engine/sum.ts";
import { everyWalk } from "../../../engine/walk.ts";
import { AUDIT, SCAM } from "../content/cards.ts";
import type { Move } from "../moves.ts";
import { readPromise } from "../promises/codes.ts";
import { spendsChance } from "../promises/spans.ts";
import type { GuillotinesPromise } from "../promises/types.ts";
import { stepsOf } from "../steps/index.ts";
import { ownOf, type View } from "../view.ts";
import { dealing } from "./dealing.ts";
import type { Idea } from "./idea.ts";
import { bestBy } from "./idea.ts";
import { mayPropose } from "./panic.ts";
import type { Style } from "./style.ts";

/** A move that a person would be asked to confirm is the last resort. */
function everyLegalMove(view: View, decision: Decision): Idea[] {
  return [...everyWalk(stepsOf(view, decision))]
    .map(({ end }) => ({ move: end.result, merit: end.confirm ? -1 : 0 }))
    .filter(({ move }) => move.type !== "propose" || mayPropose(view));
}

/** Putting off a promised deed is a small fault, since the Round may end before another turn. */
const PUTTING_OFF = 0.3;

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

/**
 * The ideas, each less the price of what it goes against. Those that go against more than the best
 * one does are left out, so that a search breaks no promise that the rules of thumb would keep.
 */
export function weighingPromises(
  view: View,
  decision: Decision,
  ideas: readonly Idea[],
  promises: readonly Obligation[],
): readonly Idea[] {
  if (promises.length === 0) return ideas;
  const owed = promises.map((promised) => ({
    type: readPromise(view.box, promised),
    price: promised.price ?? UNBREAKABLE,
  }));
  const keepsAll = ({ move }: Idea): boolean =>
    !owed.some(({ type }) => type.brokenBy(view, move));
  const options = ideas.some(keepsAll)
    ? ideas
    : [...ideas, ...everyLegalMove(view, decision).filter(keepsAll)];
  const priced = options.map(({ move, merit }) => {
    const cost = sumOf(
      owed,
      ({ type, price }) => price * faultIn(type, view, move),
    );
    return { move, merit: merit - cost, cost };
  });
  const most = bestBy(priced, ({ merit }) => merit)?.cost ?? 0;
  return priced.filter(({ cost }) => cost <= most);
}

/** It keeps a truce in spirit too, and takes revenge by every means. */
export function sidesTaken(
  promises: readonly Promised[],
): Pick<Style, "allies" | "enemies"> {
  const owed = (fits: (code: string, to: Seat) => boolean): Seat[] =>
    promises.flatMap(({ to, code }) =>
      to !== null && fits(code, to) ? to : [],
    );
  return {
    allies: owed((code) => code.split("@")[0] === "spare"),
    enemies: owed((code, to) => code === dealing.revenge(to)),
  };
}

export function priceOfBreaking(
  view: View,
  move: Move,
  promises: readonly Obligation[],
): number {
  return sumOf(promises, (promised) =>
    readPromise(view.box, promised).brokenBy(view, move)
      ? (promised.price ?? UNBREAKABLE)
      : 0,
  );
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
