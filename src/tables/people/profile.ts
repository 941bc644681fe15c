import { z } from "zod";
import { DEFAULT_PING_SETTINGS, pingSettingsSchema } from "../model/person.ts";

export const profileSchema = z.object({
  format: z.literal(1),
  habits: pingSettingsSchema,
  askedTime: z.boolean(),
  askedSecretDm: z.boolean().default(false),
  hints: z.boolean(),
  /** Panels give the whole position in words, for a screen reader. */
  textMode: z.boolean().default(false),
  /** "game/hint" for each hint that they have been shown and have acted on. */
  hintsSeen: z.array(z.string()),
  /** Others may keep or offer them a seat. */
  invitations: z.boolean().default(true),
  /** By game: "lesson~exercise", where the tutorial goes on from. */
  lessons: z.record(z.string(), z.string()).default({}),
  awayUntil: z.number().nullable().default(null),
  dmChannelId: z.string().nullable().default(null),
});
export type Profile = z.infer<typeof profileSchema>;

export const NEW_PROFILE: Profile = profileSchema.parse({
  format: 1,
  habits: DEFAULT_PING_SETTINGS,
  askedTime: false,
  hints: true,
  hintsSeen: [],
});
