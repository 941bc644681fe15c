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
import { countOf } from "../../engine/text.ts";
import { BILLIONAIRE_IDS } from "./content/billionaires.ts";
import type { Box } from "./content/box.ts";
import { lengthOf } from "./content/box.ts";
import { likelyTurns } from "./likely-turns.ts";
import { tableOptionsSchema } from "./rules/setup.ts";
import { billionaireEmoji, needsText } from "./wording/names.ts";

const LEVELS = [
  "Buy, Invest and Exchange",
  "Crises and Revolution",
  "Roles and the Bunker",
  "Bribes and policies",
];

const FEWEST_PLAYERS = 2;

/** Days in the pace benchmark, over its turns. */
const HOURS_A_TURN = 7;

function likelyHours(
  options: Options,
  seats: number,
  turnMs: number | null,
): Range {
  const { level, quick } = tableOptionsSchema.parse(options);
  return hoursFor(likelyTurns(quick, level, seats), turnMs, HOURS_A_TURN);
}

function lobbyNotes(
  box: Box,
  options: Options,
  seated: number,
  turnMs: number | null,
): LobbyNotes {
  const { level, cheating, quick } = tableOptionsSchema.parse(options);
  const seats = Math.max(seated, FEWEST_PLAYERS);
  const { assets, rebels, lastRound } = lengthOf({ box, quick }, seats);
  const time = (isQuick: boolean): Text =>
    writeHours(likelyHours({ ...options, quick: isQuick }, seats, turnMs));
  const lines = [
    `Level ${level}${level > 1 ? " adds" : ":"} ${LEVELS[level - 1]}.`,
  ];
  if (lastRound !== null)
    lines.push(
      `A quick game: ${assets} Assets each to start, and the richest wins after Round ${lastRound}.`,
    );
  if (level >= 2 && rebels > 0)
    lines.push(
      `${seats} players start with ${countOf(rebels, "Rebel")} already gathered.`,
    );
  if (cheating) lines.push("Cheating is allowed. Getting caught is not.");
  // The figures were measured with our box, and another may play much longer or shorter.
  const expect = `With ${seats} playing, ${box.own ? "the built-in box takes" : "expect"}`;
  if (quick) return { lines: [...lines, `${expect} ${time(true)}.`] };
  lines.push(`${expect} ${time(false)}, or more if you block every leader.`);
  if (!isPlayedOverDays(turnMs)) return { lines };
  return {
    lines: [...lines, `A quick game has a sure end, and takes ${time(true)}.`],
    suggestion: {
      label: "Make it quick",
      options: { ...options, quick: true },
    },
  };
}

const OPTION_FORMS: readonly OptionForm[] = [
  {
    name: "level",
    description: "Each level adds rules to the last. New players start at 1",
    default: 1,
    values: LEVELS.map((adds, index) => ({
      value: index + 1,
      label: `Level ${index + 1}: ${adds}`,
    })),
  },
  {
    name: "cheating",
    description: "Let players palm cards and accuse each other",
    default: false,
    values: [
      { value: false, label: "No cheating" },
      { value: true, label: "Cheating allowed" },
    ],
  },
  {
    name: "quick",
    description: "A shorter game",
    default: false,
    values: [
      { value: false, label: "Full game" },
      { value: true, label: "Quick game" },
    ],
  },
];

export function lobbyFor(box: Box): Lobby {
  const characters = BILLIONAIRE_IDS.map((id) => ({
    id,
    name: box.billionaires[id].name,
    emoji: billionaireEmoji(box, id),
    detail: `Needs ${needsText(box, { billionaire: id, assets: [] })}`,
  }));
  return {
    minSeats: FEWEST_PLAYERS,
    maxSeats: characters.length,
    options: OPTION_FORMS,
    cast: { noun: "billionaire", characters },
    notes: (...table) => lobbyNotes(box, ...table),
    likelyHours,
  };
}
