import { z } from "zod";
import { arg, customIds } from "../../discord/routing/custom-id.ts";

export const tournamentIds = customIds({
  event: z.tuple([arg.id, z.enum(["in", "out", "mine", "end"])]),
  /** The event, and a page. */
  standings: z.tuple([arg.id, arg.number]),
});
