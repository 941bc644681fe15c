import { z } from "zod";
import type { PreferenceStore } from "../../store/preferences.ts";
import type { Person, PingSettings } from "../model/person.ts";
import { NEW_PROFILE, type Profile, profileSchema } from "./profile.ts";

const serverSetupSchema = z.object({
  format: z.literal(1),
  /** Where tables may open, with their threads. Empty means anywhere. */
  channelIds: z.array(z.string()),
  alwaysThread: z.boolean(),
  lobbyRoleId: z.string().nullable(),
});
export type ServerSetup = z.infer<typeof serverSetupSchema>;

const DEFAULT_SETUP: ServerSetup = {
  format: 1,
  channelIds: [],
  alwaysThread: false,
  lobbyRoleId: null,
};

/** What people and servers have chosen, apart from any one table. */
export class Preferences {
  constructor(
    private readonly store: PreferenceStore,
    /** Copies a person's new settings to their tables. */
    private readonly shareSettings: (
      userId: string,
      settings: PingSettings,
    ) => Promise<unknown>,
  ) {}

  async profile(userId: string): Promise<Profile> {
    const data = await this.store.profile(userId);
    return data === null ? NEW_PROFILE : profileSchema.parse(JSON.parse(data));
  }

  async person(userId: string, name: string): Promise<Person> {
    const { habits, awayUntil } = await this.profile(userId);
    return { userId, name, habits, awayUntil };
  }

  async updateProfile(
    userId: string,
    update: Partial<Profile>,
  ): Promise<Profile> {
    const profile = { ...(await this.profile(userId)), ...update };
    await this.store.saveProfile(userId, JSON.stringify(profile));
    return profile;
  }

  /** Takes effect at once at every table where they sit. */
  async updatePingSettings(
    userId: string,
    update: Partial<PingSettings>,
  ): Promise<Profile> {
    const habits = { ...(await this.profile(userId)).habits, ...update };
    const profile = await this.updateProfile(userId, { habits });
    await this.shareSettings(userId, habits);
    return profile;
  }

  async setup(guildId: string): Promise<ServerSetup> {
    const data = await this.store.server(guildId);
    return data === null
      ? DEFAULT_SETUP
      : serverSetupSchema.parse(JSON.parse(data));
  }

  async updateSetup(
    guildId: string,
    update: Partial<ServerSetup>,
  ): Promise<ServerSetup> {
    const setup = { ...(await this.setup(guildId)), ...update };
    await this.store.saveServer(guildId, JSON.stringify(setup));
    return setup;
  }
}
