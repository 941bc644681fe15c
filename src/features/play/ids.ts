import { z } from "zod";
import { arg, customIds, stepArgs } from "../../discord/routing/custom-id.ts";

export const playIds = customIds({
  play: z.tuple([arg.id]),
  /** The table, its position when posted, and a group of moves. */
  quick: z.tuple([arg.id, arg.number, arg.id]),
  move: stepArgs,
  /** A menu whose values are `move` ids. */
  candidate: z.tuple([]),
  /** More…, and its menu of decisions. */
  questions: z.tuple([arg.id]),
  /** The table, and the decision and picks that Back returns to. */
  details: z.tuple([arg.id, arg.id, arg.picks]),
  table: z.tuple([arg.id]),
  undo: z.tuple([arg.id, arg.id]),
  suggest: z.tuple([arg.id]),
});
