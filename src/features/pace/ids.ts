import { z } from "zod";
import { arg, customIds } from "../../discord/routing/custom-id.ts";

export const paceIds = customIds({
  vote: z.tuple([arg.id, arg.number, arg.yesOrNo]),
  rescue: z.tuple([arg.id, z.enum(["move", "end"])]),
});
