import { sumOf } from "../../engine/sum.ts";
import type { Board, RatingRow, RatingStore } from "../../store/ratings.ts";
import type { ResultStore } from "../../store/results.ts";
import type { Reputation } from "../model/reputation.ts";
import { RIVALS_TO_RANK } from "./rating.ts";
import { type PersonalResult, readResult } from "./results.ts";

const LEADERS_SHOWN = 10;
const RESULTS_WEIGHED = 2000;
export const PROMISES_TO_RANK = 3;

/** How somebody has kept the promises that the game judges. `name` is `null` if only the first release knew them. */
export interface WordKeeper {
  readonly userId: string;
  readonly name: string | null;
  readonly kept: number;
  readonly judged: number;
}

/** As if each had also kept one and broken one, so that 19 of 20 beats 3 of 3. */
function trust({ kept, judged }: WordKeeper): number {
  return (kept + 1) / (judged + 2);
}

/** A line of a leaderboard. Equals share a place. */
export interface Standing extends RatingRow {
  readonly place: number;
}

/** One person's results at one game on one server, added up. */
export interface LifetimeStats extends Reputation {
  readonly games: number;
  readonly wins: number;
  readonly left: number;
  /** By id. */
  readonly tallies: ReadonlyMap<string, number>;
  /** For each game that did not rate them, why not. `null` if it was not kept. */
  readonly unrated: readonly (PersonalResult["unrated"] | "voided")[];
  /** This season's. `null` until they finish a rated game. */
  readonly rating: RatingRow | null;
  /** `null` unless they are on the leaderboard. */
  readonly place: number | null;
}

function talliesOf(results: readonly PersonalResult[]): Map<string, number> {
  const totals = new Map<string, number>();
  for (const [id, count] of results.flatMap(({ tallies }) =>
    Object.entries(tallies),
  ))
    totals.set(id, (totals.get(id) ?? 0) + count);
  return totals;
}

/** Reads only one person's results or the top of an index, however many games a server has seen. */
export class Stats {
  constructor(
    private readonly store: ResultStore,
    private readonly ratings: RatingStore,
  ) {}

  async career(userId: string, board: Board): Promise<LifetimeStats> {
    const stored = await this.store.resultsOf(userId, board);
    const results = stored.flatMap(({ data, voided }) =>
      voided ? [] : readResult(data),
    );
    const unrated = results.filter(
      ({ rank, unrated }) => rank === null || unrated,
    );
    const total = (field: "won" | "left" | keyof Reputation): number =>
      sumOf(results, (result) => Number(result[field]));
    const rating = await this.ratings.ratingOf(userId, board);
    return {
      games: results.length,
      wins: total("won"),
      left: total("left"),
      kept: total("kept"),
      broken: total("broken"),
      defaulted: total("defaulted"),
      ownKept: total("ownKept"),
      ownBroken: total("ownBroken"),
      disputed: total("disputed"),
      walkedAway: total("walkedAway"),
      carriedOut: total("carriedOut"),
      bluffs: total("bluffs"),
      tallies: talliesOf(results),
      unrated: [
        ...unrated.map((result) => result.unrated),
        ...stored.flatMap(({ voided }) => (voided ? "voided" : [])),
      ],
      rating,
      place: rating && (await this.placeOf(rating, board)),
    };
  }

  private async placeOf(
    { rivals, points }: RatingRow,
    board: Board,
  ): Promise<number | null> {
    if (rivals < RIVALS_TO_RANK) return null;
    return 1 + (await this.ratings.countAbove(board, RIVALS_TO_RANK, points));
  }

  /** Those who mostly keep their word, from the latest results. */
  async wordKeepers(boards: readonly Board[]): Promise<WordKeeper[]> {
    const keepers = new Map<string, WordKeeper>();
    for (const board of boards) {
      for (const { userId, data } of await this.store.latest(
        board,
        RESULTS_WEIGHED,
      )) {
        const { name, kept, broken, defaulted, walkedAway } = readResult(data);
        const known = keepers.get(userId);
        keepers.set(userId, {
          userId,
          name: known?.name ?? name,
          kept: kept + (known?.kept ?? 0),
          judged: kept + broken + defaulted + walkedAway + (known?.judged ?? 0),
        });
      }
    }
    return [...keepers.values()]
      .filter(
        ({ kept, judged }) => kept > judged / 2 && judged >= PROMISES_TO_RANK,
      )
      .sort((a, b) => trust(b) - trust(a));
  }

  async leaderboard(board: Board): Promise<Standing[]> {
    const leaders = await this.ratings.leaders(
      board,
      RIVALS_TO_RANK,
      LEADERS_SHOWN,
    );
    return leaders.map((leader) => ({
      ...leader,
      place: 1 + leaders.findIndex(({ points }) => points === leader.points),
    }));
  }
}
