import { z } from "zod";
import { arg, customIds } from "../../discord/routing/custom-id.ts";

export const rulesIds = customIds({
  /** The game, the table that it is read from or "_", a topic, and a page or menu number. */
  topic: z.tuple([arg.id, arg.id, arg.id, arg.number]),
  tableRules: z.tuple([arg.id]),
});

/** In place of a table: the rules are not being read from one. */
export const NO_TABLE = "_";
/** In place of a topic: the game's first. */
export const FIRST_TOPIC = "_first";
