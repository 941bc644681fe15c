import { type Random, shuffled, tableRandom } from "../../../engine/random.ts";
import { newId } from "../../../tables/model/lobby.ts";
import type { PingSettings } from "../../../tables/model/person.ts";
import { type LoadedTable, userIdsAt } from "../../../tables/model/seats.ts";
import type { Table } from "../../../tables/model/table.ts";
import { offsetMinutes } from "../../../tables/people/time-zones.ts";
import { dropWithdrawn } from "./entering.ts";
import { finishingSeat, scoresOf, standingsOf, winnersOf } from "./scoring.ts";
import { seatByHours, seatByStanding, tableSizes } from "./seating.ts";
import {
  addBulletin,
  currentMatches,
  type Entrant,
  entrantNumbered,
  entrantOf,
  entrantsWho,
  everyMatch,
  hasLostItsChannel,
  type LoadedTournament,
  type Match,
  matchOf,
  stillIn,
  type Tournament,
  tell,
} from "./tournament.ts";

// How a tournament moves from one round to the next.

const ABSENT = "Your game ended while the computer was playing your seat";
const UNSEATED = "You no longer have a seat in your game";

/** The middle of their quiet hours, in minutes after midnight UTC. Without any, it is 03:30 their time. */
export function nightOf(
  { zone, quiet }: PingSettings,
  now: number,
): number | null {
  if (zone === null) return null;
  const local = quiet
    ? quiet.from + ((quiet.to - quiet.from + 1440) % 1440) / 2
    : 210;
  return (local - offsetMinutes(zone, now) + 1440) % 1440;
}

export function isRoundDue(tournament: Tournament, now: number): boolean {
  const { status, startsAt } = tournament;
  if (hasLostItsChannel(tournament) && status !== "closing") return false;
  if (status === "entering") return startsAt !== null && startsAt <= now;
  return (
    status !== "over" &&
    currentMatches(tournament).every(({ scores }) => scores !== null)
  );
}

function draw(
  { tournament, game }: LoadedTournament,
  nights: ReadonlyMap<number, number | null>,
): number[][] {
  const { id, rounds, roundCount, tableSize, hasFinal } = tournament;
  const people = shuffled(
    entrantsWho(tournament, "playing"),
    tableRandom(id, 0),
  ).map(({ number }) => ({ number, night: nights.get(number) ?? null }));
  const sizes = tableSizes(people.length, tableSize, game.lobby);
  const byHours = seatByHours(people, sizes);
  if (rounds.length === 0) return byHours;
  const standings = standingsOf(tournament);
  const placeOf = (number: number): number =>
    standings.find(({ entrant }) => entrant.number === number)?.place ??
    standings.length + 1;
  const ranked = byHours.flat().sort((a, b) => placeOf(a) - placeOf(b));
  const earlier = everyMatch(tournament).map(({ entrants }) => entrants);
  const roundsAfter = roundCount - rounds.length - 1;
  if (!hasFinal) return seatByStanding(ranked, sizes, earlier, roundsAfter);
  if (roundsAfter > 0)
    return seatByStanding(ranked, sizes, earlier, roundsAfter - 1);
  const leaders = ranked.splice(0, sizes.shift());
  return [leaders, ...seatByStanding(ranked, sizes, earlier, 0)];
}

/** Ends the tournament, and tells each entrant where they stand. */
function finish(tournament: Tournament): void {
  tournament.status = "over";
  const standings = standingsOf(tournament);
  const winners = winnersOf(standings);
  if (winners.length > 0) addBulletin(tournament, "standings");
  const placed = new Set(standings.map(({ entrant }) => entrant));
  const unplaced = tournament.entrants.filter(
    (each) => !placed.has(each) && !each.removed,
  );
  if (winners.length === 0) {
    for (const { userId } of [...placed, ...unplaced])
      tell(tournament, userId, "It is called off, with no winner.");
    return;
  }
  for (const { entrant, place } of standings)
    tell(
      tournament,
      entrant.userId,
      winners.includes(entrant)
        ? "👑 You win!"
        : `You are number ${place} of ${placed.size}.`,
    );
  for (const { userId } of unplaced)
    tell(tournament, userId, "It ended before there was a seat for you.");
}

/** Draws the next round, or ends the tournament if there is none. `nights` are by entrant. */
export function beginRound(
  loaded: LoadedTournament,
  nights: ReadonlyMap<number, number | null>,
  chance: Random,
): void {
  const { tournament } = loaded;
  const { rounds, roundCount, status } = tournament;
  const isFirst = rounds.length === 0;
  dropWithdrawn(tournament);
  const field = stillIn(tournament);
  if (status === "entering" && field.length === 0)
    tell(
      tournament,
      tournament.organiserId,
      "Nobody had signed up by its start, so it is called off.",
    );
  if (
    status === "closing" ||
    rounds.length >= roundCount ||
    field.length < (isFirst ? 1 : 2)
  ) {
    finish(tournament);
    return;
  }
  if (!isFirst) addBulletin(tournament, "standings");
  for (const entrant of field) entrant.status = "playing";
  const matches = draw(loaded, nights).map((entrants) => ({
    tableId: newId(chance),
    entrants,
    threadAsked: false,
    channelId: null,
    opened: false,
    unseated: [],
    offeredTo: [],
    scores: null,
  }));
  rounds.push({ matches, endsAt: null });
  tournament.status = "playing";
}

/** Takes in what has happened at a table: where it is, who has come and gone, and how it ended. */
export function followTable(
  tournament: Tournament,
  match: Match,
  loaded: LoadedTable,
): void {
  for (const { userId } of loaded.table.players) {
    const entrant = entrantOf(tournament, userId);
    if (!entrant || matchOf(tournament, entrant)) continue;
    if (entrant.status === "substitute") entrant.status = "playing";
    match.entrants.push(entrant.number);
  }
  if (match.scores) return;
  const isOver = loaded.table.status === "over";
  match.channelId = loaded.table.channelId;
  if (isOver) match.scores = scoresOf(tournament, match, loaded);
  for (const number of match.entrants) {
    const entrant = entrantNumbered(tournament, number);
    const isAtTable = userIdsAt(loaded.table).some(
      (id) => id === entrant.userId,
    );
    const keepsSeat = isOver
      ? finishingSeat(loaded, entrant) !== -1
      : isAtTable;
    // Only once, since they may sign up again.
    if (keepsSeat || match.unseated.includes(number)) continue;
    match.unseated.push(number);
    if (entrant.status !== "withdrawn")
      tell(
        tournament,
        entrant.userId,
        `${isAtTable ? ABSENT : UNSEATED}, so you score 0 for it and are withdrawn. While rounds remain, **Sign up** brings you back.`,
      );
    entrant.status = "withdrawn";
  }
}

/** The first in the queue who has no table this round, and no offer from this one or open at another. */
export function nextSubstitute(
  tournament: Tournament,
  match: Match,
  tables: readonly Table[],
): Entrant | undefined {
  const taken = tables.flatMap(({ invitations, players }) =>
    [...invitations, ...players].map(({ userId }) => userId),
  );
  return entrantsWho(tournament, "substitute").find(
    (entrant) =>
      !matchOf(tournament, entrant) &&
      !match.offeredTo.includes(entrant.number) &&
      !taken.includes(entrant.userId),
  );
}
