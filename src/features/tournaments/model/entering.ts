import type { z } from "zod";
import type { Game } from "../../../engine/game.ts";
import type { Random } from "../../../engine/random.ts";
import { done, ok, type Result, refuse } from "../../../engine/result.ts";
import { FORGOTTEN_NAME } from "../../../tables/model/holders.ts";
import { LIMITS } from "../../../tables/model/limits.ts";
import { newId, type Venue } from "../../../tables/model/lobby.ts";
import type { NamedPerson } from "../../../tables/model/person.ts";
import {
  type Entrant,
  entrantOf,
  everybodyDrawn,
  matchOf,
  stillIn,
  type Tournament,
  tournamentSchema,
} from "./tournament.ts";

// Opening a tournament, and what entrants can do to it.

export type TournamentVenue = Venue & Pick<Tournament, "isPrivate">;

export type Programme = Pick<
  Tournament,
  | "name"
  | "organiserId"
  | "options"
  | "turnMs"
  | "tableSize"
  | "roundCount"
  | "roundMs"
  | "startsAt"
  | "hasFinal"
>;

export const OVER = "This event is over. /event standings shows how it went.";

export function newTournament(
  game: Game,
  venue: TournamentVenue,
  programme: Programme,
  now: number,
  chance: Random,
): Tournament {
  return tournamentSchema.parse({
    format: 1,
    id: newId(chance),
    ...venue,
    ...programme,
    game: game.id,
    box: game.box.hash,
    status: "entering",
    entrants: [],
    entrantsIssued: 0,
    rounds: [],
    creditedTo: now,
    sheet: null,
    bulletins: [],
    bulletinsIssued: 0,
  } satisfies z.input<typeof tournamentSchema>);
}

export function isFinished({ status }: Tournament): boolean {
  return status === "closing" || status === "over";
}

export function signUp(
  tournament: Tournament,
  { userId, name }: NamedPerson,
): Result<Entrant> {
  if (isFinished(tournament)) return refuse(OVER);
  const known = entrantOf(tournament, userId);
  if (known && known.status !== "withdrawn") return ok(known);
  if (known?.removed)
    return refuse("An organiser has removed you from this event.");
  if (stillIn(tournament).length >= LIMITS.entrants)
    return refuse(
      `This event is full, with ${LIMITS.entrants} entrants. Try again if somebody withdraws.`,
    );
  const entrant: Entrant = known ?? {
    number: ++tournament.entrantsIssued,
    userId,
    name,
    status: "playing",
    removed: false,
  };
  // The list's order is the substitutes' queue, in which somebody who changes their mind keeps their place.
  if (!known) tournament.entrants.push(entrant);
  const hasTable =
    matchOf(tournament, entrant)?.unseated.includes(entrant.number) === false;
  entrant.name = name;
  entrant.status =
    tournament.status === "entering" || hasTable ? "playing" : "substitute";
  return ok(entrant);
}

/** Forgets those who withdrew without ever having a table. Once play has begun, that waits for a draw. */
export function dropWithdrawn(tournament: Tournament): void {
  const drawn = everybodyDrawn(tournament);
  tournament.entrants = tournament.entrants.filter(
    ({ number, status, removed }) =>
      status !== "withdrawn" || removed || drawn.has(number),
  );
}

function dropOut(tournament: Tournament, entrant: Entrant): void {
  entrant.status = "withdrawn";
  if (tournament.status === "entering") dropWithdrawn(tournament);
}

export function withdraw(
  tournament: Tournament,
  userId: string,
): Result<Entrant> {
  if (isFinished(tournament)) return refuse(OVER);
  const entrant = entrantOf(tournament, userId);
  if (!entrant) return refuse("You aren't signed up.");
  dropOut(tournament, entrant);
  return ok(entrant);
}

/** Leaves nothing of the person, nor the name that they typed as its organiser. */
export function forgetPerson(
  tournament: Tournament,
  userId: string,
): Result<null> {
  if (tournament.organiserId === userId)
    Object.assign(tournament, { organiserId: null, name: "Event" });
  tournament.notices = tournament.notices.filter(
    (notice) => notice.userId !== userId,
  );
  const entrant = entrantOf(tournament, userId);
  if (entrant) {
    dropOut(tournament, entrant);
    Object.assign(entrant, { userId: null, name: FORGOTTEN_NAME });
  }
  return done;
}
