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
  isSeated,
  type Tournament,
} from "./tournament.ts";

// What people can do to a tournament.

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
>;

const OVER = "This event is over. /event standings shows how it went.";

export function newTournament(
  game: Game,
  venue: Venue,
  programme: Programme,
  now: number,
  chance: Random,
): Tournament {
  return {
    format: 1,
    id: newId(chance),
    ...venue,
    ...programme,
    game: game.id,
    box: game.box.hash,
    rated: true,
    status: "entering",
    entrants: [],
    entrantsIssued: 0,
    fieldSize: 0,
    rounds: [],
    startPutOffMs: 0,
    creditedTo: now,
    corrections: null,
    sheet: null,
    bulletins: [],
    bulletinsIssued: 0,
  };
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
  const entered = tournament.entrants.filter(
    ({ status }) => status !== "withdrawn",
  );
  if (entered.length >= LIMITS.entrants)
    return refuse(
      `This event is full, with ${LIMITS.entrants} entrants. Try again if somebody withdraws.`,
    );
  const entrant: Entrant = {
    number: known?.number ?? ++tournament.entrantsIssued,
    userId,
    name,
    status: "playing",
  };
  if (tournament.status === "playing" && !isSeated(tournament, entrant))
    entrant.status = "substitute";
  // The list's order is the substitutes' queue.
  tournament.entrants = [
    ...tournament.entrants.filter((other) => other !== known),
    entrant,
  ];
  return ok(entrant);
}

/** Whoever has been drawn for a table stays in the standings. */
function dropOut(tournament: Tournament, entrant: Entrant): void {
  entrant.status = "withdrawn";
  const wasDrawn = tournament.rounds.some(({ matches }) =>
    matches.some(({ entrants }) => entrants.includes(entrant.number)),
  );
  if (!wasDrawn)
    tournament.entrants = tournament.entrants.filter(
      (other) => other !== entrant,
    );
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

export function startNow(tournament: Tournament, now: number): Result<null> {
  if (isFinished(tournament)) return refuse(OVER);
  if (tournament.status === "playing")
    return refuse("This event has started. /event standings shows the scores.");
  if (tournament.entrants.length === 0)
    return refuse("Nobody has signed up yet.");
  tournament.startsAt = now;
  return done;
}

export function endEarly(tournament: Tournament): Result<null> {
  if (isFinished(tournament)) return refuse(OVER);
  tournament.status = "closing";
  return done;
}

/** Leaves nothing of the person, nor the name that they typed as its organiser. */
export function forgetPerson(
  tournament: Tournament,
  userId: string,
): Result<null> {
  if (tournament.organiserId === userId)
    Object.assign(tournament, { organiserId: null, name: "Event" });
  const entrant = entrantOf(tournament, userId);
  if (entrant) {
    dropOut(tournament, entrant);
    Object.assign(entrant, { userId: null, name: FORGOTTEN_NAME });
  }
  return done;
}
