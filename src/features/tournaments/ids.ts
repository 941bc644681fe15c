import { z } from "zod";
import { snowflakeSchema } from "../../discord/routing/command-options.ts";
import { arg, customIds } from "../../discord/routing/custom-id.ts";

export const tournamentIds = customIds({
  event: z.tuple([arg.id, z.enum(["in", "out", "mine"])]),
  /** An organiser's button. `close` asks before `end` does it. */
  organise: z.tuple([arg.id, z.enum(["close", "end", "move"])]),
  /** The event, and the entrant to remove. */
  expel: z.tuple([arg.id, snowflakeSchema]),
  /** The event, and a page. */
  standings: z.tuple([arg.id, arg.number]),
});
