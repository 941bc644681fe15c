import { z } from "zod";
import { arg, customIds } from "../../discord/routing/custom-id.ts";

export const listIds = customIds({
  games: z.tuple([arg.number]),
  /** A stage of the server's tables, and how many to pass from there. */
  tables: z.tuple([arg.number, arg.number]),
  askSeat: z.tuple([arg.id]),
});
