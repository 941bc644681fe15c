import { IANAZone } from "luxon";
import { z } from "zod";

const minuteOfDay = z.number().int().min(0).max(1439);

/** When and where to ping somebody. Each of their tables keeps a copy, to work out its clocks. */
export const pingSettingsSchema = z.object({
  zone: z
    .string()
    .refine((zone) => IANAZone.create(zone).isValid)
    .nullable(),
  quiet: z.object({ from: minuteOfDay, to: minuteOfDay }).nullable(),
  dm: z.boolean(),
  /** Whether a DM may say that a secret offer waits. `null` until they have said. */
  secretDm: z.boolean().nullable().default(null),
});
export type PingSettings = z.infer<typeof pingSettingsSchema>;

export const DEFAULT_PING_SETTINGS: PingSettings = {
  zone: null,
  quiet: { from: 23 * 60, to: 8 * 60 },
  dm: false,
  secretDm: null,
};

/** What a person brings to any table that they join. */
export interface Person {
  readonly userId: string;
  readonly habits: PingSettings;
  readonly name: string;
  /** When their time away ends, or ended. */
  readonly awayUntil: number | null;
}

export type NamedPerson = Pick<Person, "userId" | "name">;

/** Somebody who asks for a thing, and what their server lets them do. */
export interface Asker {
  readonly userId: string;
  readonly moderator: boolean;
  readonly managesEvents?: boolean;
}
