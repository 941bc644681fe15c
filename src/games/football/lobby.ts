import { z } from "zod";
import {
  hoursFor,
  isPlayedOverDays,
  type Range,
  writeHours,
} from "../../engine/estimates.ts";
import type {
  Lobby,
  LobbyNotes,
  OptionForm,
  Options,
} from "../../engine/options.ts";
import type { Text } from "../../engine/text.ts";
import type { Box } from "./content/box.ts";
import type { LineUpKind } from "./content/cards.ts";
import { MOST_OWNERS } from "./content/cards.ts";
import { FEWEST_LAPS, MOST_LAPS } from "./content/format.ts";

/** House rule: a quick game has the box's quick laps, whatever `laps` says, and these cards dealt free. */
export const QUICK_DEAL: Readonly<Record<LineUpKind, number>> = {
  goalkeeper: 1,
  defender: 3,
  midfielder: 3,
  forward: 1,
  manager: 1,
};

function optionForms(box: Box): OptionForm[] {
  return [
    {
      name: "laps",
      description: "How many laps of the board the game lasts",
      default: box.contents.laps,
      values: Array.from(
        { length: MOST_LAPS - FEWEST_LAPS + 1 },
        (_, extra) => ({
          value: FEWEST_LAPS + extra,
          label: `${FEWEST_LAPS + extra} laps`,
        }),
      ),
    },
    {
      name: "quick",
      description: "A shorter game, with a head start for everyone",
      default: false,
      values: [
        { value: false, label: "Full game" },
        { value: true, label: "Quick game" },
      ],
    },
  ];
}

const FEWEST_OWNERS = 2;

const settingsSchema = z.object({
  laps: z.int().min(FEWEST_LAPS).max(MOST_LAPS).optional(),
  quick: z.boolean().default(false),
});

export function readOptions(
  box: Box,
  options: Options,
): { laps: number; quick: boolean } {
  const { laps = box.contents.laps, quick } = settingsSchema.parse(options);
  return { laps: quick ? box.contents.quickLaps : laps, quick };
}

/**
 * Fitted to the pace benchmark, in which four people answer in three waking hours. The range runs
 * from a brisk game with bidding orders to a slow one across the world without.
 */
const TURNS_A_SQUARE = 5.4 / 40;
const HOURS_A_TURN = 6;
const LIKELY = { least: 0.8, most: 1.3 };

function likelyTurns(box: Box, options: Options, seats: number): number {
  return (
    readOptions(box, options).laps * box.board.length * TURNS_A_SQUARE * seats
  );
}

function likelyHours(
  box: Box,
  options: Options,
  seats: number,
  turnMs: number | null,
): Range {
  const turns = likelyTurns(box, options, seats);
  return hoursFor(
    [turns * LIKELY.least, turns * LIKELY.most],
    turnMs,
    HOURS_A_TURN,
  );
}

function notes(
  box: Box,
  options: Options,
  seated: number,
  turnMs: number | null,
): LobbyNotes {
  const seats = Math.max(seated, FEWEST_OWNERS);
  const length = (of: Options): Text =>
    `${writeHours(likelyHours(box, of, seats, turnMs))}, for about ${Math.round(likelyTurns(box, of, seats) / 5) * 5} turns`;
  const { laps, quick: isQuick } = readOptions(box, options);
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

export function lobbyFor(box: Box): Lobby {
  return {
    minSeats: FEWEST_OWNERS,
    maxSeats: MOST_OWNERS,
    options: optionForms(box),
    notes: (...table) => notes(box, ...table),
    likelyHours: (...table) => likelyHours(box, ...table),
  };
}
