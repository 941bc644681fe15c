import { z } from "zod";
import { arg, customIds } from "../../discord/routing/custom-id.ts";

export const settingIds = customIds({
  hour: z.tuple([]),
  zone: z.tuple([]),
  secretDm: z.tuple([arg.yesOrNo]),
  /** Which switch, and whether to turn it on. */
  setting: z.tuple([arg.id, arg.yesOrNo]),
});
