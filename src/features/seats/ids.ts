import { z } from "zod";
import { arg, customIds } from "../../discord/routing/custom-id.ts";

export const seatIds = customIds({
  seat: z.tuple([arg.id, arg.number, arg.yesOrNo]),
  /** Confirms leaving a game that has begun. */
  quit: z.tuple([arg.id]),
  end: z.tuple([arg.id, z.enum(["now", "vote"])]),
  /** A moderator's menu of tables to end. */
  moderate: z.tuple([]),
  cancel: z.tuple([]),
  /** How many days away. 0 ends an absence. */
  away: z.tuple([arg.number]),
  /** Puts the seats of somebody who is away on autopilot. */
  standIn: z.tuple([]),
});
