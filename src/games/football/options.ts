import { z } from "zod";
import type { OptionForm, Options } from "../../engine/options.ts";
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

export const OPTION_FORMS: readonly OptionForm[] = [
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
