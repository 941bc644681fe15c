import { IANAZone } from "luxon";
import { z } from "zod";

const minuteOfDay = z.number().int().min(0).max(1439);

/** When and where to call someone. Each of their tables keeps a copy, to work out its clocks. */
export const habitsSchema = z.object({
  zone: z
    .string()
    .refine((zone) => IANAZone.create(zone).isValid)
    .nullable(),
  quiet: z.object({ from: minuteOfDay, to: minuteOfDay }).nullable(),
  dm: z.boolean(),
});
export type Habits = z.infer<typeof habitsSchema>;

export const profileSchema = z.object({
  format: z.literal(1),
  habits: habitsSchema,
  askedTime: z.boolean(),
  hints: z.boolean(),
  /** Panels give the whole position in words, for a screen reader. */
  textMode: z.boolean().default(false),
  /** "game/hint" for each hint that they have been shown and have acted on. */
  hintsSeen: z.array(z.string()),
});
export type Profile = z.infer<typeof profileSchema>;

export const DEFAULT_HABITS: Habits = {
  zone: null,
  quiet: { from: 23 * 60, to: 8 * 60 },
  dm: false,
};

export const NEW_PROFILE: Profile = {
  format: 1,
  habits: DEFAULT_HABITS,
  askedTime: false,
  hints: true,
  textMode: false,
  hintsSeen: [],
};

export interface Person {
  readonly userId: string;
  readonly name: string;
  readonly habits: Habits;
}
