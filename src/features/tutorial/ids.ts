import { z } from "zod";
import { arg, customIds, stepArgs } from "../../discord/routing/custom-id.ts";
import { formInput } from "../deals/ids.ts";

export const tutorialIds = customIds({
  /** A game or "_". */
  tutorial: z.tuple([arg.id, z.enum(["resume", "list"])]),
  /** A game in place of the table, and "lesson~exercise". */
  lesson: stepArgs,
  /** The same, then a control of the deal form and its stored draft. */
  lessonDeal: z.tuple([arg.id, stepArgs.def.items[1], formInput, arg.picks]),
});
