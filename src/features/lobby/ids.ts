import { z } from "zod";
import { arg, customIds } from "../../discord/routing/custom-id.ts";

export const lobbyIds = customIds({
  join: z.tuple([arg.id]),
  leave: z.tuple([arg.id]),
  start: z.tuple([arg.id]),
  cast: z.tuple([arg.id]),
  /** The table, and how many computers it should have. */
  computers: z.tuple([arg.id, arg.number]),
  suggested: z.tuple([arg.id]),
  hosting: z.tuple([arg.id, z.enum(["options", "seats"])]),
  option: z.tuple([arg.id, arg.id]),
  pace: z.tuple([arg.id]),
  strength: z.tuple([arg.id]),
  reserve: z.tuple([arg.id]),
  autoStart: z.tuple([arg.id, arg.yesOrNo]),
  suggestions: z.tuple([arg.id, arg.yesOrNo]),
  remove: z.tuple([arg.id]),
  rematch: z.tuple([arg.id]),
});
