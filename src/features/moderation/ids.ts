import { z } from "zod";
import { snowflakeSchema } from "../../discord/routing/command-options.ts";
import { arg, customIds } from "../../discord/routing/custom-id.ts";

export const moderationIds = customIds({
  setup: z.tuple([z.enum(["channels", "role", "threads", "inline", "box"])]),
  /** The member, and for how many days. 0 is until they are unbanned. */
  ban: z.tuple([snowflakeSchema, arg.number]),
  unban: z.tuple([snowflakeSchema]),
  /** The season's number, and its name. */
  season: z.tuple([arg.number, arg.picks]),
  /** The table, and whether the moderator has been asked if they are sure. */
  void: z.tuple([arg.id, arg.yesOrNo]),
  /** How many acts back from the newest. */
  acts: z.tuple([arg.number]),
});
