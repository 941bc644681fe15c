import { z } from "zod";
import { customIds } from "../../discord/routing/custom-id.ts";

export const moderationIds = customIds({
  setup: z.tuple([z.enum(["channels", "role", "threads", "inline"])]),
});
