import { z } from "zod";
import { arg, customIds } from "../../discord/routing/custom-id.ts";

export const historyIds = customIds({
  /** The table, and where to open its story. `news` is where the reader last acted. */
  log: z.tuple([arg.id, z.enum(["start", "news", "end"])]),
  /** The table, which way to turn, and a sealed place in its log. */
  page: z.tuple([arg.id, z.enum(["earlier", "later"]), arg.id]),
  record: z.tuple([arg.id]),
  /** A player or "_", and how many games back from the newest. */
  history: z.tuple([arg.id, arg.number]),
  /** The table, and a page. */
  recap: z.tuple([arg.id, arg.number]),
  /** The table, a frame, and which control leads there. */
  replay: z.tuple([
    arg.id,
    arg.number,
    z.enum(["back", "on", "point", "jump", "details"]),
  ]),
});
