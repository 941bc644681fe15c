import { z } from "zod";
import { arg, customIds } from "../../discord/routing/custom-id.ts";

export const privacyIds = customIds({
  /** Whether the person who clicks is sure. */
  forget: z.tuple([arg.yesOrNo]),
});
