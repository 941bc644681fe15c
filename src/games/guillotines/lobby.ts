import type { Lobby, LobbyNotes, Options } from "../../engine/options.ts";
import { countOf } from "../../engine/text.ts";
import { BILLIONAIRE_IDS, BILLIONAIRES } from "./content/billionaires.ts";
import { STARTING_REBELS } from "./house-rules.ts";
import { billionaireEmoji, needsText } from "./wording/names.ts";

const LEVELS = [
  "Buy, Invest and Exchange",
  "Crises and Revolution",
  "Roles and the Bunker",
  "Bribes and policies",
];

function lobbyNotes({ level, cheating }: Options, seats: number): LobbyNotes {
  const lines = [
    `Level ${level}: ${LEVELS.slice(0, Number(level)).join("; ")}.`,
  ];
  const rebels = Number(level) >= 2 ? (STARTING_REBELS[seats] ?? 0) : 0;
  if (rebels > 0)
    lines.push(
      `${seats} players start with ${countOf(rebels, "Rebel")} already gathered.`,
    );
  if (cheating) lines.push("Cheating is allowed. Getting caught is not.");
  return { lines };
}

export const lobby: Lobby = {
  minSeats: 2,
  maxSeats: BILLIONAIRE_IDS.length,
  options: [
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
  ],
  cast: {
    noun: "billionaire",
    characters: BILLIONAIRE_IDS.map((id) => ({
      id,
      name: BILLIONAIRES[id].name,
      emoji: billionaireEmoji(id),
      detail: `Needs ${needsText({ billionaire: id, assets: [] })}`,
    })),
  },
  notes: lobbyNotes,
};
