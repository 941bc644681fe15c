import type { AwaitedDecision } from "../../src/engine/decision.ts";
import { required } from "../../src/engine/result.ts";
import { finish } from "../../src/engine/steps.ts";
import { stakeIdeas } from "../../src/games/guillotines/computer/bribes.ts";
import { bestMove } from "../../src/games/guillotines/computer/idea.ts";
import { computerWith } from "../../src/games/guillotines/computer/index.ts";
import {
  NORMAL,
  type Style,
} from "../../src/games/guillotines/computer/style.ts";
import { chosenInAdvance } from "../../src/games/guillotines/fallback.ts";
import { guillotines } from "../../src/games/guillotines/index.ts";
import type { Move } from "../../src/games/guillotines/moves.ts";
import { without } from "../../src/games/guillotines/rules/hand.ts";
import { ownOf, type View } from "../../src/games/guillotines/view.ts";

export type Choose = typeof guillotines.computer.choose;

export const normal: Choose = guillotines.computer.choose;

const LONG_LASTING = { strength: 1, rounds: 6, fading: 10 };

/** `normal` as it was in edition 1's day. It stands for people who block every leader. */
export const BLOCKER: Style = {
  spite: (_, rivals) => ({ ...LONG_LASTING, strength: 1 / rivals }),
  alarm: 2,
  allies: [],
  enemies: [],
  fear: LONG_LASTING,
  celebrityFear: 0,
  progress: [0, 0.8, 1.6, 2.5, 3.6, 6],
  spare: 0.2,
  firstSpare: 0,
  shortage: { any: 0, each: 0 },
  restocked: 0.4,
  audit: 0.08,
  patience: 0.62,
  disturbed: 0,
  secondChoice: 0,
  exposed: 0.3,
  idling: 0.06,
  boughtBack: 0.3,
  pointInMarket: 0.03,
  planted: 2,
  pointInEnvelope: 0.06,
  policy: 0.6,
  repression: 1.5,
  draft: 0.4,
  celebrity: (rebelShare) => 0.1 + 2.5 * rebelShare ** 3,
};

export const blocker: Choose = computerWith(BLOCKER).choose;

/** The game with `first` in the place of `easy`, and `rest` in that of `normal`. */
export function playedBy(
  rest: Choose,
  first: Choose = rest,
): typeof guillotines {
  const choose: Choose = (view, decision, thinking) =>
    (thinking.strength === "easy" ? first : rest)(view, decision, {
      ...thinking,
      strength: "normal",
    });
  return { ...guillotines, computer: { ...guillotines.computer, choose } };
}

const HUNTING: Style = { ...NORMAL, celebrity: () => 10, repression: 0 };
const FOR_EVER = { strength: 1, rounds: Infinity, fading: 1 };

/** With the Celebrity it blocks every leader, and leaves the last Crisis for somebody else to find. */
const STALLING: Style = {
  ...HUNTING,
  spite: (_, rivals) => ({ ...FOR_EVER, strength: 1 / rivals }),
  alarm: 2,
  fear: { ...FOR_EVER, strength: 3 },
};

function hunter(looking: Style, holding: Style): Choose {
  const [looks, holds] = [looking, holding].map(computerWith);
  return (view, ...rest) =>
    (ownOf(view).role === "celebrity" ? holds : looks).choose(view, ...rest);
}

/** Each takes and keeps the Celebrity whenever it can, and never represses the Rebels. */
export const CELEBRITY_HUNTERS: Record<string, Choose> = {
  Redrafts: hunter({ ...HUNTING, draft: 2 }, HUNTING),
  Stalls: hunter(HUNTING, STALLING),
};

const ROUTINE_ORDERS = new Map(
  required(guillotines.orders, "orders").flatMap(({ id, routine, steps }) => {
    const given = routine && finish(steps(), routine);
    return given?.ok ? [[id, given.value.result] as const] : [];
  }),
);

/** The answer of somebody who has tapped "Keep it moving", if it needs no visit. */
export function answerUnasked(
  view: View,
  decision: AwaitedDecision,
): Move | null {
  return (
    chosenInAdvance(view, decision) ??
    ROUTINE_ORDERS.get(decision.order ?? "")?.follow(view, decision) ??
    null
  );
}

/** Taps "Keep it moving", and answers for the next Bribe as it fills its envelope, on what it knows then. */
export function keepingItMoving(otherwise: Choose): Choose {
  return (view, decision, thinking) => {
    if (decision.urgency !== "awaited") return null;
    const move =
      answerUnasked(view, decision) ?? otherwise(view, decision, thinking);
    if (move?.type !== "envelope") return move;
    const own = ownOf(view);
    const envelope = [
      ...required(without(own.envelope, move.take), "envelope"),
      ...move.put,
    ];
    if (envelope.length === 0 || move.put.length + move.take.length === 0)
      return move;
    const stake = bestMove(
      stakeIdeas({ ...view, own: { ...own, envelope }, style: NORMAL }),
    );
    return stake.type === "stake" ? { ...move, intent: stake.stake } : move;
  };
}
