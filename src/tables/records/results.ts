import { z } from "zod";
import { required } from "../../engine/result.ts";
import type { Outcome } from "../../engine/rules.ts";
import type { Viewer } from "../../engine/seat.ts";
import type { Ending } from "../../store/results.ts";
import type { Change } from "../model/change.ts";
import {
  distinctHolders,
  type Holder,
  holderAt,
  isSameHolder,
} from "../model/holders.ts";
import { lastingReputationOf, reputationSchema } from "../model/reputation.ts";
import { viewOf } from "../model/seats.ts";
import type { Table } from "../model/table.ts";
import { NOVICE, rateField } from "./rating.ts";

/** One person's result, as it is stored. A field added here needs a default. */
export const resultSchema = z.object({
  format: z.literal(1),
  /** As they were called in that game. */
  name: z.string().nullable().default(null),
  won: z.boolean(),
  /** They began the game, and did not see it out. */
  left: z.boolean(),
  /** Their place for the ratings, if this game rated them. */
  rank: z.number().nullable(),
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

/** `null` for somebody who only filled in for a while. */
function resultOf(
  table: Table,
  holder: Holder,
  outcome: Outcome,
  rated: boolean,
): PersonalResult | null {
  const first = foundersOf(table).find((founder) =>
    isSameHolder(founder, holder),
  );
  const last = holder.through === null ? holder.seat : null;
  if (!first && last === null) return null;
  // Leaving a lost game for a better seat is still leaving it.
  const seat = first && first.seat !== last ? null : last;
  const tallies = Object.entries(outcome.tallies).map(([id, bySeat]) => [
    id,
    seat === null ? 0 : required(bySeat[seat], "tally"),
  ]);
  return {
    format: 1,
    name: holder.name,
    won: seat !== null && outcome.winners.includes(seat),
    left: seat === null,
    rank: rated && first ? placeOf(outcome, seat) : null,
    tallies: Object.fromEntries(tallies),
    ...lastingReputationOf(table, holder),
  };
}

/**
 * A game that began with a person in every seat rates those who began it. So neither leaving nor
 * being forgotten escapes a loss, or robs the others of a rated game.
 */
export function resultsOf(
  table: Table,
  outcome: Outcome,
): Pick<Ending, "finishers" | "forgottenRanks"> {
  const founders = foundersOf(table);
  const rated = founders.every(({ isPerson }) => isPerson);
  const finishers = distinctHolders(table).flatMap((holder) => {
    const { userId, name } = holder;
    const result = resultOf(table, holder, outcome, rated);
    return userId !== null && result
      ? { userId, name, rank: result.rank, data: JSON.stringify(result) }
      : [];
  });
  const forgotten = rated
    ? founders.filter(({ userId }) => userId === null)
    : [];
  return {
    finishers,
    forgottenRanks: forgotten.map(() => placeOf(outcome, null)),
  };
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
  const outcome = required(game.rules.outcome(viewOf(change, null)), "outcome");
  return {
    game: game.id,
    endedAt: now,
    novice: NOVICE,
    rate: rateField,
    ...resultsOf(table, outcome),
  };
}
