import { z } from "zod";
import { randomFor } from "../../engine/random.ts";
import type { Change } from "../model/change.ts";
import { pingAgain } from "../model/clocks.ts";
import { type ClockCorrections, moment, tableSchema } from "../model/table.ts";
import { SECOND } from "../model/time.ts";

/** A clock that is corrected by less than this is not worth following. */
export const CLOCK_SLACK_MS = 30 * SECOND;

const fieldsSchema = z.record(z.string(), z.unknown());

/** Moves whatever the schema calls a moment, so that no field added later can be forgotten. */
export function movedInTime(
  schema: z.core.$ZodType,
  value: unknown,
  by: number,
): unknown {
  if (schema === moment) return Number(value) + by;
  if (
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodOptional
  )
    return value === null || value === undefined
      ? value
      : movedInTime(schema.unwrap(), value, by);
  if (schema instanceof z.ZodArray && Array.isArray(value))
    return value.map((item) => movedInTime(schema.element, item, by));
  if (schema instanceof z.ZodUnion) {
    const option = schema.options.find(
      (each) => z.safeParse(each, value).success,
    );
    return option ? movedInTime(option, value, by) : value;
  }
  if (!(schema instanceof z.ZodObject)) return value;
  return Object.fromEntries(
    Object.entries(fieldsSchema.parse(value)).map(([key, field]) => [
      key,
      movedInTime(schema.shape[key], field, by),
    ]),
  );
}

function followClock(change: Change, by: number): void {
  const { table } = change;
  const { createdAt, dueAt } = table;
  Object.assign(table, movedInTime(tableSchema, table, by), { dueAt });
  // Once the game has begun this is history, and times nothing.
  if (table.status !== "lobby") table.createdAt = createdAt;
}

/** What happened after the backup is still in the channel, so its numbers are never given out again. */
function reopen(change: Change): void {
  const { table, now } = change;
  // The time is part of it, so that a backup that is restored twice leaps differently.
  const leap = 1000 + randomFor(table.seed, "restore", now).below(89_000);
  table.posts += leap;
  table.publicIds += leap;
  if (table.play) table.play.position += leap;
  for (const player of table.players) {
    player.decisionsIssued += leap;
    pingAgain(table, player, now);
  }
  change.emit({ type: "tableRestored" });
}

export function followSetBack(
  change: Change,
  { setBack }: ClockCorrections,
): void {
  const { table } = change;
  const by = table.era.setBack - setBack;
  if (table.status === "over" || Math.abs(by) <= CLOCK_SLACK_MS) return;
  followClock(change, by);
  table.era.setBack = setBack;
  // Its message shows deadlines by the old clock.
  if (
    table.players.some(({ wait }) => wait) &&
    table.turnMs !== null &&
    !table.pause
  )
    change.emit({ type: "clockCorrected" });
}

export function followRestore(
  change: Change,
  { restores }: ClockCorrections,
): void {
  const { table } = change;
  if (table.status === "over" || table.era.restores >= restores) return;
  table.era.restores = restores;
  reopen(change);
}
