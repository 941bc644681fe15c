import { z } from "zod";
import { DEFAULT_PING_SETTINGS, pingSettingsSchema } from "../model/person.ts";
import { switchSchemas } from "./switches.ts";

export const profileSchema = z.object({
  format: z.literal(1),
  habits: pingSettingsSchema,
  askedTime: z.boolean(),
  askedSecretDm: z.boolean().default(false),
  ...switchSchemas,
  /** "game/hint" for each hint that they have been shown and have acted on. */
  hintsSeen: z.array(z.string()),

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

  hintsSeen: [],
});
