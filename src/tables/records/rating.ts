import { sumOf } from "../../engine/sum.ts";
import type { Duel, RatingRow, Rivalry } from "../../store/ratings.ts";

// A game is rated as a duel between each pair of its players, by Elo's formula. So that a rating
// cannot be farmed, there is a limit to what anybody can take from one rival in a season.

const FIRST_RATING = 1000;
/** It takes this many different rivals to be on the leaderboard. A ring of three accounts has only two. */
export const RIVALS_TO_RANK = 3;
/** The most that one duel can be worth. */
const STAKE = 12;
/** A person can lose this much to one rival for each rival that they have met, up to `WIDEST_LIMIT`. */
const LIMIT_FOR_EACH_RIVAL = 12;
const WIDEST_LIMIT = 60;

/** Somebody who began a rated game. */
export interface Contender {
  /** `null` if they had been forgotten before it ended. */
  readonly userId: string | null;
  /** Lower is better, and equals share one. */
  readonly rank: number;
  readonly left: boolean;
  /** Which way the game may move their rating. */
  readonly moves: "either" | "down" | "neither";
}

export function ratingFrom(
  own: readonly Rivalry[],
): Pick<RatingRow, "points" | "rivals"> {
  return {
    points: Math.round(FIRST_RATING + pointsIn(own)),
    rivals: rivalsIn(own),
  };
}

/** All who have been forgotten count as one. Anybody who was first met after them may be that one again. */
function rivalsIn(own: readonly Rivalry[]): number {
  const count = (some: readonly Rivalry[]): number =>
    new Set(some.map(({ rivalId }) => rivalId)).size;
  const forgotten = own.filter(({ rivalId }) => rivalId === null);
  const goneAt = Math.max(...forgotten.map(({ last }) => last));
  return Math.max(
    count(own.filter(({ rivalId }) => rivalId !== null)),
    count(own.filter(({ first }) => first <= goneAt)),
  );
}

function pointsIn(duels: readonly Duel[]): number {
  return sumOf(duels, ({ points }) => points);
}

/** A contender, with their rivalries before this game. */
interface Seasoned extends Contender {
  readonly past: readonly Rivalry[];
}

/**
 * What `one` has taken from `other`, less what they have given back. Somebody whose games all came
 * after one with a forgotten rival may be that rival again, so what was taken from those counts too.
 */
function taken(one: Seasoned, other: Seasoned): number {
  const since = Math.min(...other.past.map(({ first }) => first));
  return pointsIn(
    one.past.filter(({ rivalId, points, first }) =>
      rivalId === null ? points > 0 && first < since : rivalId === other.userId,
    ),
  );
}

/** The share of a duel's worth that the winner gets. It falls to nothing as they near the limit. */
function shareFor(
  winner: Seasoned,
  loser: Seasoned,
  field: readonly Contender[],
): number {
  const met = new Set([
    ...loser.past.map(({ rivalId }) => rivalId),
    ...field.map(({ userId }) => userId),
  ]);
  met.delete(loser.userId);
  const limit = Math.min(WIDEST_LIMIT, LIMIT_FOR_EACH_RIVAL * met.size);
  const share = 1 - taken(winner, loser) / limit;
  return Math.max(0, Math.min(1, share));
}

function pointsAgainst(
  one: Seasoned,
  other: Seasoned,
  field: readonly Contender[],
): number {
  if (one.left && other.left) return 0;
  const score = (1 + Math.sign(other.rank - one.rank)) / 2;
  const expected =
    1 / (1 + 10 ** ((pointsIn(other.past) - pointsIn(one.past)) / 400));
  const worth = STAKE * (score - expected);
  // Leaving costs in full, however often they have lost to this rival.
  if (one.left) return worth;
  return (
    worth *
    (worth > 0 ? shareFor(one, other, field) : shareFor(other, one, field))
  );
}

/** What each contender takes from each of the others, given their rivalries `before` the game. */
export function duelsAmong(
  field: readonly Contender[],
  before: readonly Rivalry[],
): Duel[] {
  const seasoned = field.map((contender) => ({
    ...contender,
    past: before.filter(({ userId }) => userId === contender.userId),
  }));
  return seasoned.flatMap((one) => {
    const { userId, moves } = one;
    if (userId === null || moves === "neither") return [];
    const duels = seasoned
      .filter((other) => other !== one)
      .map((other) => ({
        userId,
        rivalId: other.userId,
        points: pointsAgainst(one, other, field),
      }));
    return moves === "down" && pointsIn(duels) > 0
      ? duels.map((duel) => ({ ...duel, points: 0 }))
      : duels;
  });
}
