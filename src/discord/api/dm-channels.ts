import { type REST, RESTJSONErrorCodes, Routes } from "discord.js";
import type { Preferences } from "../../tables/people/preferences.ts";
import { createdSchema } from "../render/payload.ts";
import { hasCode } from "./errors.ts";

/** Keeps each person's DM channel in their profile, since Discord refuses a bot that opens many quickly. */
export class DmChannels {
  constructor(
    private readonly rest: REST,
    private readonly preferences: () => Preferences,
  ) {}

  async use<T>(
    userId: string,
    send: (channelId: string) => Promise<T>,
  ): Promise<T> {
    const { dmChannelId } = await this.preferences().profile(userId);
    try {
      if (dmChannelId !== null) return await send(dmChannelId);
    } catch (error) {
      // The database may have been another application's, whose channels this one cannot use.
      const { UnknownChannel, MissingAccess } = RESTJSONErrorCodes;
      if (!hasCode(error, UnknownChannel, MissingAccess)) throw error;
    }
    const { id } = createdSchema.parse(
      await this.rest.post(Routes.userChannels(), {
        body: { recipient_id: userId },
      }),
    );
    await this.preferences().updateProfile(userId, { dmChannelId: id });
    return send(id);
  }
}
