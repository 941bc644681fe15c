import { z } from "zod";
import { required } from "../../engine/result.ts";
import type { Outcome } from "../../engine/rules.ts";
import type { Seat, Viewer } from "../../engine/seat.ts";
import type { RatingRules, StoredResult } from "../../store/ratings.ts";
import type { Amendment, Ending } from "../../store/results.ts";
import type { Change } from "../model/change.ts";
import {
  distinctHolders,
  type Holder,
  holderAt,
  isSameHolder,
} from "../model/holders.ts";
import { lastingReputationOf, reputationSchema } from "../model/reputation.ts";
import { hasVanished, playerIn, viewOf } from "../model/seats.ts";
import type { Table } from "../model/table.ts";
import { type Contender, duelsAmong, ratingFrom } from "./rating.ts";

const UNRATED_REASONS = [
  "chosen",
  "computers",
  "substitute",
  "abandoned",
] as const;
type UnratedReason = (typeof UNRATED_REASONS)[number];

/** A game was abandoned early if a seat stood empty from before this share of its turns. */
const EARLY = 1 / 3;

/** One person's result, as it is stored. A field added here needs a default. */
export const resultSchema = z.object({
  format: z.literal(1),
  /** As they were called in that game. */
  name: z.string().nullable().default(null),
  won: z.boolean(),
  /** They began the game, and did not see it out. */
  left: z.boolean(),
  /** Their place for the ratings, if they began a rated game. */
  rank: z.number().nullable(),
  /** Whether the game could raise their rating. Earlier releases did not say. */
  mayGain: z.boolean().nullable().default(null),
  /** Why the game did not rate them, if it did not. Earlier releases did not say. */
  unrated: z.enum(UNRATED_REASONS).nullable().default(null),
  tallies: z.record(z.string(), z.number()),
  ...reputationSchema.shape,
});
export type PersonalResult = z.infer<typeof resultSchema>;

/** Those who began the game, by seat. */
function foundersOf(table: Table): Holder[] {
  return table.players.map((_, seat) => holderAt(table, seat, 0));
}

/** Whoever began the game and did not see it out comes last. */
function placeOf(outcome: Outcome, seat: Viewer): number {
  return seat === null
    ? outcome.places.length + 1
    : required(outcome.places[seat], "place");
}

/** Whether whoever began the game in this seat was still playing it at the end. */
function wasSeenOut(table: Table, seat: Seat): boolean {
  const { userId, computer } = playerIn(table, seat);
  return computer === null && holderAt(table, seat, 0).userId === userId;
}

/** Nobody gains by a computer's play, or from a game that they lost to a seat which changed hands. */
function mayGain(table: Table, outcome: Outcome, seat: Viewer): boolean {
  if (seat === null || !wasSeenOut(table, seat)) return false;
  return (
    outcome.winners.includes(seat) ||
    outcome.places.every(
      (place, other) =>
        wasSeenOut(table, other) || place > placeOf(outcome, seat),
    )
  );
}

/** Why the game rates nobody, or nobody but those who walked out of it. */
function whyUnrated(table: Table, turns: number): UnratedReason | null {
  if (!table.rated) return "chosen";
  if (foundersOf(table).some(({ isPerson }) => !isPerson)) return "computers";
  return (table.abandonedOnTurn ?? Infinity) <= turns * EARLY
    ? "abandoned"
    : null;
}

/** `null` for somebody who only filled in for a while, unless they went back on their word. */
function resultOf(
  table: Table,
  holder: Holder,
  outcome: Outcome,
  reason: UnratedReason | null,
): PersonalResult | null {
  const first = foundersOf(table).find((founder) =>
    isSameHolder(founder, holder),
  );
  const last = holder.through === null ? holder.seat : null;
  const reputation = lastingReputationOf(table, holder);
  const isStained =
    reputation.broken + reputation.ownBroken + reputation.walkedAway > 0;
  if (!first && last === null && !isStained) return null;
  // Leaving a lost game for a better seat is still leaving it.
  const seat = first && first.seat !== last ? null : last;
  const tallies = Object.entries(outcome.tallies).map(([id, bySeat]) => [
    id,
    seat === null ? 0 : required(bySeat[seat], "tally"),
  ]);
  const isRatedGame = reason === null || reason === "abandoned";
  const walkedOut = seat === null || hasVanished(playerIn(table, seat));
  const unrated = isRatedGame && !first ? "substitute" : reason;
  return {
    format: 1,
    name: holder.name,
    won: seat !== null && outcome.winners.includes(seat),
    left: seat === null,
    rank: isRatedGame && first ? placeOf(outcome, seat) : null,
    mayGain: mayGain(table, outcome, seat),
    unrated: unrated === "abandoned" && walkedOut ? null : unrated,
    tallies: Object.fromEntries(tallies),
    ...reputation,
  };
}

const compiledResultSchema = z.compile(resultSchema);

export function readResult(data: string): PersonalResult {
  return compiledResultSchema.parse(JSON.parse(data));
}

function fieldOf(stored: readonly StoredResult[]): Contender[] {
  const results = stored.map(({ userId, data }) => ({
    userId,
    ...readResult(data),
  }));
  const nobodyLeft = results.every(({ left }) => !left);
  return results.flatMap(({ userId, rank, left, won, mayGain, unrated }) => {
    if (rank === null) return [];
    const moves = (mayGain ?? (won || nobodyLeft)) ? "either" : "down";
    return { userId, rank, left, moves: unrated ? "neither" : moves };
  });
}

/** So that being forgotten robs the others of no win, each of the `forgotten` counts as a newcomer who left. */
export function ratingRules(forgotten: number = 0): RatingRules {
  const leaver: Contender = {
    userId: null,
    rank: Infinity,
    left: true,
    moves: "neither",
  };
  const leavers = Array.from({ length: forgotten }, () => leaver);
  return {
    ratingFrom,
    duelsIn: (results, before) =>
      duelsAmong([...fieldOf(results), ...leavers], before),
  };
}

/** `turns`: how many the game took. */
export function resultsOf(
  table: Table,
  outcome: Outcome,
  turns: number,
): Pick<Ending, "finishers" | "rules"> {
  const reason = whyUnrated(table, turns);
  const finishers = distinctHolders(table).flatMap((holder) => {
    const { userId, name } = holder;
    const result = resultOf(table, holder, outcome, reason);
    return userId !== null && result
      ? { userId, name, rated: !result.unrated, data: JSON.stringify(result) }
      : [];
  });
  const forgotten = foundersOf(table).filter(({ userId }) => userId === null);
  return { finishers, rules: ratingRules(forgotten.length) };
}

/** Only the change that makes a game's last move has one. A game that is ended early scores nothing. */
export function endingOf(change: Change): Ending | undefined {
  const { table, game, events, now } = change;
  if (
    !events.some(
      (event) => event.type === "tableClosed" && event.why === "playedOut",
    )
  )
    return undefined;
  const view = viewOf(change, null);
  const outcome = required(game.rules.outcome(view), "outcome");
  const results = resultsOf(table, outcome, game.rules.turns(view));
  return { game: game.id, endedAt: now, ...results };
}

/** A promise that is judged after Game over changes results that have been written already. */
export function amendmentsOf({ table, events }: Change): Amendment[] {
  const isPostscript =
    table.status === "over" &&
    events.some(({ type }) => type === "promiseJudged") &&
    !events.some(({ type }) => type === "tableClosed");
  return (isPostscript ? distinctHolders(table) : []).flatMap((holder) => {
    const reputation = lastingReputationOf(table, holder);
    const amend = (data: string): string =>
      JSON.stringify({ ...readResult(data), ...reputation });
    return holder.userId === null ? [] : { userId: holder.userId, amend };
  });
}
