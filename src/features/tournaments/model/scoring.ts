import { required } from "../../../engine/result.ts";
import { sumOf } from "../../../engine/sum.ts";
import type { Text } from "../../../engine/text.ts";
import {
  gameInPlay,
  hasVanished,
  type LoadedTable,
  viewOf,
} from "../../../tables/model/seats.ts";
import {
  type Entrant,
  entrantNumbered,
  everybodyDrawn,
  everyMatch,
  type Match,
  type Score,
  type Tournament,
} from "./tournament.ts";

const FIRST_PLACE = 100;

export const SCORING: readonly Text[] = [
  `A table's first scores ${FIRST_PLACE}, its last 0, the rest evenly between. Equals share. If all lose, or you leave, you score 0.`,
  "Ties go to wins, then to the mean score of the rivals met.",
];

/** By the share of the table that they beat, with an equal counted as half. */
export function pointsFor(place: number, places: readonly number[]): number {
  const beaten = places.filter((other) => other > place).length;
  const equals = places.filter((other) => other === place).length - 1;
  return Math.round(
    (FIRST_PLACE * (beaten + equals / 2)) / (places.length - 1),
  );
}

/** The seat in which the entrant saw the game out, or -1. */
export function finishingSeat(
  { table }: LoadedTable,
  { userId }: Entrant,
): number {
  return table.players.findIndex(
    (player) =>
      userId !== null && player.userId === userId && !hasVanished(player),
  );
}

/**
 * A game that was stopped is placed as it stood, and has no winner. It scores nothing if nobody had
 * moved, and nothing for whoever stopped it.
 */
export function scoresOf(
  tournament: Tournament,
  match: Match,
  loaded: LoadedTable,
): Score[] {
  const { rules } = loaded.game;
  const view = viewOf(loaded, null);
  const outcome = rules.outcome(view);
  if (!outcome && !gameInPlay(loaded.table).personMoved) return [];
  const places = outcome?.places ?? rules.standings(view);
  return match.entrants.map((entrant) => {
    const seat = finishingSeat(loaded, entrantNumbered(tournament, entrant));
    const counts = outcome
      ? outcome.winners.length > 0
      : entrant !== tournament.endedBy;
    const scores = seat !== -1 && counts;
    return {
      entrant,
      points: scores ? pointsFor(required(places[seat], "place"), places) : 0,
      won: outcome?.winners.includes(seat) ?? false,
    };
  });
}

/** A line of the standings. Equals share a place. */
export interface Placing {
  readonly entrant: Entrant;
  readonly place: number;
  readonly points: number;
  readonly wins: number;
  /** The mean points of those whom they have met. */
  readonly rivals: number;
}

type Merit = Pick<Placing, "points" | "wins" | "rivals">;

function byMerit(one: Merit, other: Merit): number {
  return (
    other.points - one.points ||
    other.wins - one.wins ||
    other.rivals - one.rivals
  );
}

/** Everybody who has been drawn for a table and not removed, by the games that are over. */
export function standingsOf(tournament: Tournament): Placing[] {
  const drawn = everybodyDrawn(tournament);
  const games = new Map<number, (Score & { rivals: number[] })[]>();
  for (const { scores } of everyMatch(tournament))
    for (const score of scores ?? []) {
      const rivals = (scores ?? [])
        .filter((other) => other !== score)
        .map(({ entrant }) => entrant);
      games.set(score.entrant, [
        ...(games.get(score.entrant) ?? []),
        { ...score, rivals },
      ]);
    }
  const pointsOf = (number: number): number =>
    sumOf(games.get(number) ?? [], ({ points }) => points);
  const merits = tournament.entrants
    .filter(({ number, removed }) => drawn.has(number) && !removed)
    .map((entrant) => {
      const own = games.get(entrant.number) ?? [];
      const met = own.flatMap(({ rivals }) => rivals);
      return {
        entrant,
        points: pointsOf(entrant.number),
        wins: own.filter(({ won }) => won).length,
        rivals: sumOf(met, pointsOf) / Math.max(1, met.length),
      };
    })
    .sort(byMerit);
  return merits.map((merit) => ({
    ...merit,
    place: 1 + merits.findIndex((other) => byMerit(merit, other) === 0),
  }));
}

/** Nobody wins an event in which nothing was scored, or from which everybody withdrew with no game won. It is called off. */
export function winnersOf(standings: readonly Placing[]): Entrant[] {
  const wasContested = standings.some(
    ({ entrant, wins }) => wins > 0 || entrant.status !== "withdrawn",
  );
  return standings.flatMap(({ entrant, place, points }) =>
    wasContested && place === 1 && points > 0 ? entrant : [],
  );
}
