import { z } from "zod";

export const serverSetupSchema = z.object({
  format: z.literal(1),
  /** Where tables may open, with their threads. Empty means anywhere. */
  channelIds: z.array(z.string()),
  alwaysThread: z.boolean(),
  lobbyRoleId: z.string().nullable(),
});
export type ServerSetup = z.infer<typeof serverSetupSchema>;

export const DEFAULT_SETUP: ServerSetup = {
  format: 1,
  channelIds: [],
  alwaysThread: false,
  lobbyRoleId: null,
};
