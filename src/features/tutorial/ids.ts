import { z } from "zod";
import { arg, customIds, stepArgs } from "../../discord/routing/custom-id.ts";

export const tutorialIds = customIds({
  /** A game or "_". */
  tutorial: z.tuple([arg.id, z.enum(["resume", "list"])]),
  /** A game in place of the table, and "lesson~exercise". */
  lesson: stepArgs,
});
