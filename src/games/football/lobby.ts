import type { Lobby, LobbyNotes, Options } from "../../engine/options.ts";
import { countOf } from "../../engine/text.ts";
import { OPTION_FORMS, readOptions } from "./options.ts";

const HOUR_MS = 3_600_000;
const SLOW_CLOCK_MS = 6 * HOUR_MS;

/** Both fitted to the pace benchmark, in which four people answer in three waking hours. */
const TURNS_A_LAP = 4.8;
const HOURS_A_TURN = 7;

/** Guesses: people take a third of a short clock, and a minute and a half when all are present. */
const SHARE_OF_CLOCK = 1 / 3;
const LIVE_HOURS_A_TURN = 1.5 / 60;

function expectedTurns(options: Options, seats: number): number {
  return Math.round((readOptions(options).laps * TURNS_A_LAP * seats) / 5) * 5;
}

function hoursATurn(turnMs: number | null): number {
  if (turnMs === null || turnMs >= SLOW_CLOCK_MS) return HOURS_A_TURN;
  const hours = (turnMs / HOUR_MS) * SHARE_OF_CLOCK;
  return turnMs < HOUR_MS ? Math.min(hours, LIVE_HOURS_A_TURN) : hours;
}

function duration(hours: number): string {
  if (hours >= 36) return countOf(Math.round(hours / 24), "day");
  return hours >= 1.5
    ? countOf(Math.round(hours), "hour")
    : countOf(Math.ceil(hours * 12) * 5, "minute");
}

function notes(
  options: Options,
  seated: number,
  turnMs: number | null,
): LobbyNotes {
  const seats = Math.max(seated, lobby.minSeats);
  const length = (of: Options): string => {
    const turns = expectedTurns(of, seats);
    return `${turns} turns, or roughly ${duration(turns * hoursATurn(turnMs))}`;
  };
  const { laps, quick: isQuick } = readOptions(options);
  const lines = [
    isQuick
      ? `A quick game: ${laps} laps, with most of a team dealt to everyone.`
      : `A full game: ${laps} laps.`,
    `With ${seats} playing, expect about ${length(options)}.`,
  ];
  const slow = turnMs === null || turnMs >= SLOW_CLOCK_MS;
  if (!slow || isQuick) return { lines };
  const quick = { ...options, quick: true };
  return {
    lines: [
      ...lines,
      `A quick game deals everyone most of a team, and takes about ${length(quick)}.`,
    ],
    suggestion: { label: "Make it quick", options: quick },
  };
}

export const lobby: Lobby = {
  minSeats: 2,
  maxSeats: 6,
  options: OPTION_FORMS,
  notes,
};
