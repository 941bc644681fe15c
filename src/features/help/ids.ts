import { z } from "zod";
import { customIds } from "../../discord/routing/custom-id.ts";

export const helpIds = customIds({
  /** Back to the first page, or a menu of headings or of commands. */
  help: z.tuple([z.enum(["top", "heading", "command"])]),
});
