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
import type { LineUpKind } from "./content/cards.ts";

const FEWEST_LAPS = 3;
const MOST_LAPS = 12;
const USUAL_LAPS = 6;

/** House rule: a quick game has this many laps, whatever `laps` says, and these cards dealt free. */
export const QUICK_LAPS = 2;
export const QUICK_DEAL: Readonly<Record<LineUpKind, number>> = {
  goalkeeper: 1,
  defender: 3,
  midfielder: 3,
  forward: 1,
  manager: 1,
};

const OPTION_FORMS: readonly OptionForm[] = [
  {
    name: "laps",
    description: "How many laps of the board the game lasts",
    default: USUAL_LAPS,
    values: Array.from({ length: MOST_LAPS - FEWEST_LAPS + 1 }, (_, extra) => ({
      value: FEWEST_LAPS + extra,
      label: `${FEWEST_LAPS + extra} laps`,
    })),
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

const settingsSchema = z.object({
  laps: z.int().min(FEWEST_LAPS).max(MOST_LAPS).default(USUAL_LAPS),
  quick: z.boolean().default(false),
});

export function readOptions(options: Options): z.infer<typeof settingsSchema> {
  const { laps, quick } = settingsSchema.parse(options);
  return { laps: quick ? QUICK_LAPS : laps, quick };
}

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
