import {
  hoursFor,
  isPlayedOverDays,
  type Range,
  writeHours,
} from "../../engine/estimates.ts";
import type { Lobby, LobbyNotes, Options } from "../../engine/options.ts";
import type { Text } from "../../engine/text.ts";
import { OPTION_FORMS, readOptions } from "./options.ts";

/**
 * Fitted to the pace benchmark, in which four people answer in three waking hours. The range runs
 * from a brisk game with bidding orders to a slow one across the world without.
 */
const TURNS_A_LAP = 5.4;
const HOURS_A_TURN = 6;
const LIKELY = { least: 0.8, most: 1.3 };

function likelyTurns(options: Options, seats: number): number {
  return readOptions(options).laps * TURNS_A_LAP * seats;
}

function likelyHours(
  options: Options,
  seats: number,
  turnMs: number | null,
): Range {
  const turns = likelyTurns(options, seats);
  return hoursFor(
    [turns * LIKELY.least, turns * LIKELY.most],
    turnMs,
    HOURS_A_TURN,
  );
}

function notes(
  options: Options,
  seated: number,
  turnMs: number | null,
): LobbyNotes {
  const seats = Math.max(seated, lobby.minSeats);
  const length = (of: Options): Text =>
    `${writeHours(likelyHours(of, seats, turnMs))}, for about ${Math.round(likelyTurns(of, seats) / 5) * 5} turns`;
  const { laps, quick: isQuick } = readOptions(options);
  const lines = [
    isQuick
      ? `A quick game: ${laps} laps, with most of a team dealt to everyone.`
      : `A full game: ${laps} laps.`,
    `With ${seats} playing, expect ${length(options)}.`,
  ];
  if (!isPlayedOverDays(turnMs) || isQuick) return { lines };
  const quick = { ...options, quick: true };
  return {
    lines: [
      ...lines,
      `A quick game deals everyone most of a team, and takes ${length(quick)}.`,
    ],
    suggestion: { label: "Make it quick", options: quick },
  };
}

export const lobby: Lobby = {
  minSeats: 2,
  maxSeats: 6,
  options: OPTION_FORMS,
  notes,
  likelyHours,
};
