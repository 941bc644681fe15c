import { z } from "zod";
import type { Game } from "../../../engine/game.ts";
import { optionsSchema } from "../../../engine/options.ts";
import { required } from "../../../engine/result.ts";
import type { Text } from "../../../engine/text.ts";
import { LIMITS } from "../../../tables/model/limits.ts";
import { count, moment } from "../../../tables/model/table.ts";

// What players call an event, as it is stored. A field added here needs a default.

const entrantSchema = z.object({
  number: count,
  /** `null` once they have been forgotten. */
  userId: z.string().nullable(),
  name: z.string(),
  status: z.enum(["playing", "substitute", "withdrawn"]),
  /** An organiser has turned them out, so they cannot sign up again. */
  removed: z.boolean().default(false),
});

const scoreSchema = z.object({
  entrant: count,
  points: count,
  won: z.boolean(),
});

/** One table of one round. */
const matchSchema = z.object({
  /** Chosen before the table is opened, so that it cannot be opened twice. */
  tableId: z.string(),
  /** Those who were drawn to play, and any substitute who has taken a seat. */
  entrants: z.array(count),
  /** A thread has been asked for, so one may exist though `channelId` is `null`. */
  threadAsked: z.boolean(),
  channelId: z.string().nullable(),
  opened: z.boolean(),
  /** Those of `entrants` who have lost their seat, or never took it. */
  unseated: z.array(count).default([]),
  /** The substitutes who have been offered a seat here. */
  offeredTo: z.array(count),
  /** `null` until the game is over. */
  scores: z.array(scoreSchema).nullable(),
});

const roundSchema = z.object({
  matches: z.array(matchSchema),
  /** `null` until every table is open. */
  endsAt: moment.nullable(),
});

/** A message of its own that is yet to be posted. */
const bulletinSchema = z.object({
  number: count,
  /** An earlier release wrote `trouble`, which is now a notice to the organiser. */
  kind: z.enum(["standings", "trouble", "restored"]),
  /** How many rounds had been drawn when it was written. */
  round: count.default(LIMITS.rounds),
});

/** What one person has yet to be told. */
const noticeSchema = z.object({
  number: count,
  userId: z.string(),
  text: z.string(),
  /** It waits until then for their quiet hours to end. */
  notBefore: moment.nullable(),
});

/** Why the tournament cannot go on. */
const troubleSchema = z.object({
  since: moment,
  /** When its next table is tried again. `null` if its channel is lost, which only a move mends. */
  retryAt: moment.nullable(),
});

export const tournamentSchema = z.object({
  format: z.literal(1),
  id: z.string(),
  guildId: z.string(),
  channelId: z.string(),
  mayAttachFiles: z.boolean(),
  /** Its channel may be a private thread, whose tables people must be let into. */
  isPrivate: z.boolean().default(true),
  name: z.string(),
  /** `null` once they have been forgotten. */
  organiserId: z.string().nullable(),
  game: z.string(),
  /** The hash of the server's own box, or `null` for the built-in one. */
  box: z.string().nullable().default(null),
  rated: z.boolean().default(true),
  options: optionsSchema,
  turnMs: z.number(),
  tableSize: count,
  roundCount: count,
  roundMs: z.number(),
  /** In the last round the leaders share a table, even if they have met. */
  hasFinal: z.boolean().default(true),
  startsAt: moment.nullable(),
  /** How much later `startsAt` is than the organiser asked, because the bot was down then. */
  startPutOffMs: z.number().default(0),
  /** `closing`: ended early, with games still to be stopped and scored. */
  status: z.enum(["entering", "playing", "closing", "over"]),
  entrants: z.array(entrantSchema),
  entrantsIssued: count,
  /** The entrant who ended it early, if one did. */
  endedBy: count.nullable().default(null),
  trouble: troubleSchema.nullable().default(null),
  rounds: z.array(roundSchema),
  /** Downtime before this has been given back. */
  creditedTo: moment,
  /** As they were when it last caught up with them. `null` if it never has. */
  corrections: z
    .object({ setBack: z.number(), restores: count })
    .nullable()
    .default(null),
  /** The sheet's message, and a hash of what it shows. */
  sheet: z.object({ messageId: z.string(), shows: z.string() }).nullable(),
  /** How many times running Discord has refused to show the sheet. */
  sheetRefusals: count.default(0),
  bulletins: z.array(bulletinSchema),
  notices: z.array(noticeSchema).default([]),
  /** Numbers the notices too. */
  bulletinsIssued: count,
});

export type Tournament = z.infer<typeof tournamentSchema>;
export type Entrant = z.infer<typeof entrantSchema>;
export type Match = z.infer<typeof matchSchema>;
export type EntrantNotice = z.infer<typeof noticeSchema>;
export type Score = z.infer<typeof scoreSchema>;
export type Bulletin = z.infer<typeof bulletinSchema>;

/** A tournament with its game. */
export interface LoadedTournament {
  readonly tournament: Tournament;
  readonly game: Game;
}

export function entrantOf(
  { entrants }: Tournament,
  userId: string | null,
): Entrant | undefined {
  return entrants.find((each) => userId !== null && each.userId === userId);
}

export function entrantNumbered(
  { entrants }: Tournament,
  number: number,
): Entrant {
  return required(
    entrants.find((each) => each.number === number),
    "entrant",
  );
}

export function entrantsWho(
  { entrants }: Tournament,
  status: Entrant["status"],
): Entrant[] {
  return entrants.filter((each) => each.status === status);
}

export function everyMatch({ rounds }: Tournament): Match[] {
  return rounds.flatMap(({ matches }) => matches);
}

/** The tables of the latest round. */
export function currentMatches({ rounds }: Tournament): Match[] {
  return rounds.at(-1)?.matches ?? [];
}

export function matchOf(
  tournament: Tournament,
  { number }: Entrant,
): Match | undefined {
  return currentMatches(tournament).find(({ entrants }) =>
    entrants.includes(number),
  );
}

/** Whether they have a seat in a game of this round that is not over. */
export function isSeated(tournament: Tournament, entrant: Entrant): boolean {
  const match = matchOf(tournament, entrant);
  return match?.scores === null && !match.unseated.includes(entrant.number);
}

/** The name of a table of the latest round, and of its thread. */
export function matchName(tournament: Tournament, { tableId }: Match): string {
  const index = currentMatches(tournament).findIndex(
    (each) => each.tableId === tableId,
  );
  return `${tournament.name} · round ${tournament.rounds.length}, table ${index + 1}`;
}

export function addBulletin(
  tournament: Tournament,
  kind: Bulletin["kind"],
): void {
  const number = ++tournament.bulletinsIssued;
  tournament.bulletins.push({ number, kind, round: tournament.rounds.length });
}

/** Nobody is told once they have been forgotten. */
export function tell(
  tournament: Tournament,
  userId: string | null,
  text: Text,
): void {
  if (userId === null) return;
  const number = ++tournament.bulletinsIssued;
  tournament.notices.push({ number, userId, text, notBefore: null });
}

export function hasLostItsChannel({ trouble }: Tournament): boolean {
  return trouble?.retryAt === null;
}

/** Everybody who has been drawn for a table, by number. */
export function everybodyDrawn(tournament: Tournament): Set<number> {
  return new Set(everyMatch(tournament).flatMap(({ entrants }) => entrants));
}

/** Those who have not withdrawn. */
export function stillIn({ entrants }: Tournament): Entrant[] {
  return entrants.filter(({ status }) => status !== "withdrawn");
}
