import { z } from "zod";
import { required } from "../../engine/result.ts";
import type { Outcome } from "../../engine/rules.ts";
import type { Ending, Finisher } from "../../store/results.ts";
import type { Tenure } from "../../store/seats.ts";
import type { Change } from "../change.ts";
import type { Deal } from "../deals/deal.ts";
import { countVerdicts } from "../deals/verdicts.ts";
import { viewOf } from "../seating.ts";
import { NOVICE, rateField } from "./rating.ts";
import { covers } from "./tenures.ts";

/** One person's result, as it is stored. A field added here needs a default. */
export const resultSchema = z.object({
  format: z.literal(1),
  won: z.boolean(),
  /** They began the game, and did not see it out. */
  left: z.boolean(),
  /** Their place for the ratings, if this game rated them. */
  rank: z.number().nullable(),
  tallies: z.record(z.string(), z.number()),
  kept: z.number(),
  broken: z.number(),
  defaulted: z.number(),
});
export type PersonalResult = z.infer<typeof resultSchema>;

/** `null` for somebody who only filled in for a while. */
function resultOf(
  tenures: readonly Tenure[],
  outcome: Outcome,
  deals: readonly Deal[],
  rated: boolean,
): PersonalResult | null {
  const first = tenures.find(({ after }) => after === 0);
  const last = tenures.find(({ through }) => through === null);
  if (!first && !last) return null;
  // Leaving a lost game for a better seat is still leaving it.
  const seat = first && first.seat !== last?.seat ? undefined : last?.seat;
  const place =
    seat === undefined
      ? outcome.places.length + 1
      : required(outcome.places[seat], "place");
  const tallies = Object.entries(outcome.tallies).map(([id, bySeat]) => [
    id,
    seat === undefined ? 0 : required(bySeat[seat], "tally"),
  ]);
  // A promise stays with its seat, so it counts for whoever sat there when it was judged.
  const word = countVerdicts(deals, (by, entry) =>
    tenures.some((tenure) => tenure.seat === by && covers(tenure, entry)),
  );
  return {
    format: 1,
    won: seat !== undefined && outcome.winners.includes(seat),
    left: seat === undefined,
    rank: rated && first ? place : null,
    tallies: Object.fromEntries(tallies),
    ...word,
  };
}

/**
 * A game that began with a person in every seat rates those who began it, and whoever left comes
 * last. So leaving neither escapes a loss nor robs the others of a rated game.
 */
export function finishersOf(
  tenures: readonly Tenure[],
  outcome: Outcome,
  deals: readonly Deal[],
): Finisher[] {
  const founders = tenures.filter(({ after }) => after === 0);
  const rated =
    founders.length === outcome.places.length &&
    founders.filter(({ userId }) => userId !== null).length > 1;
  const names = new Map(
    tenures.flatMap(({ userId, name }) =>
      userId === null || name === null ? [] : [[userId, name]],
    ),
  );
  return [...names].flatMap(([userId, name]) => {
    const theirs = tenures.filter((tenure) => tenure.userId === userId);
    const result = resultOf(theirs, outcome, deals, rated);
    return result
      ? { userId, name, rank: result.rank, data: JSON.stringify(result) }
      : [];
  });
}

/** Only the change that makes a game's last move has one. A game that is ended early scores nothing. */
export function endingOf(change: Change): Ending | undefined {
  const { table, game, entries, now } = change;
  if (table.status !== "over" || !entries.some(({ kind }) => kind === "move"))
    return undefined;
  const outcome = game.rules.outcome(viewOf(change, null));
  if (!outcome) return undefined;
  return {
    game: game.id,
    endedAt: now,
    novice: NOVICE,
    finishers: (tenures) => finishersOf(tenures, outcome, table.deals),
    rate: rateField,
  };
}
