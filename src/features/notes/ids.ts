import { z } from "zod";
import { arg, customIds } from "../../discord/routing/custom-id.ts";

export const noteIds = customIds({
  note: z.tuple([arg.id, z.enum(["see", "edit", "typed", "erase"])]),
});
